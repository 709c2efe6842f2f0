// Connects the rules of the guessing game to the robot and to the player's history. Both the full-
// screen and the headless front end play through this class.
#pragma once

#include "logic/guess/game.hpp"
#include "tui/games/guess/guess_attempt.hpp"
#include "tui/session/session.hpp"

namespace arcade::guess {

/// A guessing game that is being played. The Finch reacts to each guess, and each attempt is
/// recorded in the player's history.
class GuessInPlay {
public:
    /// Sets up a game with the session's next seed. Call start() to begin it.
    GuessInPlay(Session& session, const Settings& settings)
        : session_(session),
          seed_(session.seeds("guess").seed_for_new_game()),
          game_(settings, Random(seed_)) {}

    /// Starts the game, and returns the first events to show. Call this once, before any answer.
    Events start() { return game_.start(); }
    /// Answers the game's current question with `number`, and returns the events to show. A valid
    /// guess makes the Finch react. It also marks the random seed as used, so the next match gets a
    /// new seed. The history is updated at the first guess of an attempt, and at each correct
    /// guess.
    Events answer(int number);
    /// Answers the question of whether to play again, and returns the events that follow.
    Events play_again(bool yes) { return game_.play_again(yes); }
    /// Returns the random seed from which the secret numbers are drawn.
    std::uint64_t seed() const { return seed_; }
    /// Returns the state of the guessing game, including its current question and its statistics.
    const Game& game() const { return game_; }

private:
    /// Creates the history entry `attempt_`, and writes it to the player's history. One entry
    /// covers a whole match, or a single game under the classic rules. `game_number` is the game
    /// now being played, counted from 1. The entry is marked as helped if --secrets was used.
    void begin_attempt(int game_number);
    /// Adds a solved game to the history entry `attempt_`, and writes the entry to the player's
    /// history. Clears `attempt_` if that was the last game that the entry covers.
    void record_solved_game(const SingleGame& solved);

    /// The current run of the program, which supplies the robot, the seeds and the history.
    Session& session_;
    /// The random seed from which the secret numbers are drawn.
    std::uint64_t seed_;
    /// The state of the guessing game: its secret, its current question and its finished games.
    Game game_;
    /// The entry in the player's history for the match being played. Outside a match, each game has
    /// its own entry. The entry is created at the first guess, and is reset to nullopt when that
    /// match or game is finished.
    std::optional<GuessAttempt> attempt_;
};

}  // namespace arcade::guess
