// Statistics for the guessing game: the result of each game, and a summary of several games.
#pragma once

#include <vector>

namespace arcade::guess {

/// One game of guessing: a secret number and the player's guesses at it.
struct SingleGame {
    int number = 1;            ///< The position of this game among those played, counted from 1.
    int secret = 0;            ///< The number that the player has to find.
    std::vector<int> guesses;  ///< The player's guesses, in the order they were made.

    /// Returns how many guesses the player has made.
    int tries() const { return static_cast<int>(guesses.size()); }

    /// Returns the sum of the distances between each guess and the secret.
    long long total_distance() const;

    /// Returns the average distance between a guess and the secret. The game must have at least one
    /// guess.
    double average_off() const { return static_cast<double>(total_distance()) / tries(); }
};

/// The totals for a series of finished games, and which of those games were the best.
struct Summary {
    std::vector<SingleGame> finished;  ///< The finished games, in the order they were played.
    int tries = 0;                     ///< The total number of guesses in all the games.
    int max_tries = 0;                 ///< The largest number of guesses that any one game took.

    /// The game numbers of the games that took the fewest guesses, in increasing order. There is
    /// more than one if games tie.
    std::vector<int> games_with_fewest_tries;

    /// The game numbers of the games whose guesses were closest to the secret on average, in
    /// increasing order. There is more than one if games tie.
    std::vector<int> games_with_closest_guesses;

    /// Returns how many games were finished.
    int games() const { return static_cast<int>(finished.size()); }

    /// Returns the game with the given number, which must be from 1 to games().
    const SingleGame& game(int game_number) const { return finished[game_number - 1]; }

    /// Returns true if game `game_number` took the fewest guesses of all the finished games, or
    /// tied for the fewest. Games are numbered from 1.
    bool has_fewest_tries(int game_number) const;

    /// Returns true if no other game's guesses were closer to the secret, on average, than the
    /// given game's.
    bool has_closest_guesses(int game_number) const;

    /// Returns the game numbers (counted from 1) of the games that were best in both ways: they
    /// took the fewest guesses, and their guesses were closest to the secret on average. May be
    /// empty.
    std::vector<int> best_on_both() const;
};

/// Returns a summary of the `finished` games, including the total number of guesses. The summary
/// names the games that took the fewest guesses, and those whose guesses were closest to the secret
/// on average. `finished` may be empty.
Summary summarise(const std::vector<SingleGame>& finished);

}  // namespace arcade::guess
