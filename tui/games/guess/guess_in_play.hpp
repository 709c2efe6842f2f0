// A guessing game with its consequences: the Finch reacts, and each attempt is recorded.
#pragma once

#include "logic/guess/game.hpp"
#include "tui/games/guess/guess_attempt.hpp"
#include "tui/session/session.hpp"

namespace arcade::guess {

class GuessInPlay {
public:
    GuessInPlay(Session& session, const Settings& settings)
        : session_(session), seed_(session.seeds("guess").deal()), game_(settings, Random(seed_)) {}

    Events start() { return game_.start(); }
    Events answer(int number);
    Events play_again(bool yes) { return game_.play_again(yes); }
    std::uint64_t seed() const { return seed_; }
    const Game& game() const { return game_; }

private:
    void begin_attempt(int game);
    void record(const Round& solved);

    Session& session_;
    std::uint64_t seed_;
    Game game_;
    std::optional<GuessAttempt> attempt_;  ///< From its first try until it is finished.
};

}  // namespace arcade::guess
