// An attempt at the guessing game, as it is stored in the player's history.
#pragma once

#include "logic/guess/game.hpp"
#include "tui/storage/ledger/scores.hpp"

namespace arcade::guess {

/// An entry in the player's history for the guessing game. It covers a whole match of several
/// games, or a single game if the player chose the "classic" rules.
struct GuessAttempt : Attempt {
    /// The result of one game in which the player found the secret number.
    struct Solved {
        /// How many guesses the player made, including the correct one.
        int tries;
        /// The average distance between a guess and the secret. It is nullopt in records from the
        /// first release, which did not store it.
        std::optional<double> average_off;
    };

    /// The name that identifies this game in the history.
    static constexpr std::string_view game_name = "guess";

    /// The values that determine which secret numbers the player has to find.
    struct Challenge {
        /// The highest number that a secret can be.
        int max = 0;
        /// How many games the match has. It is nullopt under the "classic" rules, which have no set
        /// number of games.
        std::optional<int> games;
        /// The random seed that generates the secret numbers for the player to guess. It is nullopt
        /// if the attempt's entry in the history file has no seed.
        std::optional<std::uint64_t> seed;
        /// Which of the seed's secret numbers the challenge starts with, counted from 1. One seed
        /// generates a whole sequence of secrets.
        int first_game = 1;
    };

    /// Creates the history entry for a new attempt at the guessing game, with no games solved yet.
    /// `challenge` says which secret numbers the player has to find. If it has a seed, the entry
    /// gets a `challenge_id`. Attempts at the same challenge have the same id, so a teacher can
    /// compare them.
    explicit GuessAttempt(const Challenge& challenge);

    /// Returns a copy of this history entry.
    std::unique_ptr<Attempt> clone() const override {
        return std::make_unique<GuessAttempt>(*this);
    }
    /// Returns "guess", the name that identifies this game in the history.
    std::string_view game() const override { return game_name; }
    /// Returns the result for ranking this attempt against others: the outcome "finished", with the
    /// total tries as the score. Returns an empty AttemptResult if the attempt is unfinished.
    AttemptResult current_result() const override;
    /// Returns the total number of guesses, such as "17 tries". It is "0 tries" until the attempt
    /// is finished.
    std::string result_in_words() const override;
    /// Returns a description of what the player had to guess. A match gives text such as "3 games,
    /// 1 to 100, seed 7", and a single game gives "Game 2, 1 to 100, seed 7". An attempt with no
    /// seed gives only the range, such as "1 to 100".
    std::string label() const override;
    /// Adds this attempt's settings, solved games and total tries to `record`, the JSON object that
    /// will be saved in the player's history.
    void write(nlohmann::ordered_json& record) const override;
    /// Returns an id for each secret number in this attempt, including any that the player has not
    /// reached. The history uses the ids to tell when a player meets the same secret again. Returns
    /// an empty list if the seed is unknown.
    std::vector<std::string> revealed_ids() const override;

    /// The highest number that a secret can be.
    int max = 0;
    /// How many games the match has. It is nullopt under the "classic" rules, which have no set
    /// number of games.
    std::optional<int> games;
    /// The seed from which the secrets are drawn. It is nullopt in records from release 1.0.
    std::optional<std::uint64_t> seed;
    /// Which of the seed's secret numbers this attempt starts with, counted from 1. One seed
    /// generates a whole sequence of secrets. For example, a player who finishes one game and says
    /// "yes" to "play again?" starts a new attempt at secret 2.
    int first_game = 1;
    /// The games that the player has solved so far, in order.
    std::vector<Solved> solved;
    /// The total number of tries in all the games. It is nullopt until the attempt is finished.
    std::optional<int> total_tries;
};

/// Returns the rules (`match` or `classic`) of the latest guessing game in `ledger`, the player's
/// history. Returns nullopt if there is no such game, or if it was recorded by release 1.0, whose
/// records have no seed.
std::optional<Rules> rules_last_played(const Ledger& ledger);

/// Returns the guessing game's scoring rules, which say how to read its games from a player's
/// history and add up the results.
ScoringRules scoring();

}  // namespace arcade::guess
