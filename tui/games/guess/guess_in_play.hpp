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
    /// Sets up a guessing game, using the next random seed from `session`. Call start() to begin
    /// playing. `session` must outlive this object.
    GuessInPlay(Session& session, const Settings& settings)
        : session_(session),
          seed_(session.seeds("guess").seed_for_new_game()),
          game_(settings, Random(seed_)) {}

    /// Starts the game, and returns the first events to show. The list is empty if the player must
    /// first choose the number of games or the highest secret number. Call this once, before any
    /// answer.
    Events start() { return game_.start(); }
    /// Answers the game's current question with `number`, and returns the events to show. A valid
    /// guess makes the Finch react. It also marks the random seed as used, so the next match gets a
    /// new seed. The history is updated at the first guess of an attempt, and at each correct
    /// guess.
    Events answer(int number);
    /// Answers the question of whether to play again. If `yes` is true, starts the next game and
    /// returns a Started event. Otherwise ends play and returns no events. Returns a Refused event
    /// if the game is not asking that question.
    Events play_again(bool yes) { return game_.play_again(yes); }
    /// Returns the random seed from which the secret numbers are drawn.
    std::uint64_t seed() const { return seed_; }
    /// Returns the state of the guessing game, including its current question and its statistics.
    const Game& game() const { return game_; }

private:
    /// Creates the history entry `attempt_`, and writes it to the player's history. One entry
    /// covers a whole match, or a single game under the classic rules. `game_number` is the game
    /// now being played, counted from 1. Choosing the secret numbers with --secrets counts as
    /// getting help.
    void begin_attempt(int game_number);
    /// Adds a solved game to the current match, `attempt_`, and saves the match in the player's
    /// history. After the match's last game, also saves the total number of tries and clears
    /// `attempt_`. A game played on its own counts as a match of one game. Requires that `attempt_`
    /// is set.
    void record_solved_game(const SingleGame& solved);

    /// The current run of the program, which supplies the robot, the seeds and the history.
    Session& session_;
    /// The random seed from which the secret numbers are drawn.
    std::uint64_t seed_;
    /// The state of the guessing game: its secret, its current question and its finished games.
    Game game_;
    /// The entry in the player's history for what is being played now: either a whole match or a
    /// single game. It is nullopt before the first guess, and again after that match or single game
    /// ends.
    std::optional<GuessAttempt> attempt_;
};

}  // namespace arcade::guess
