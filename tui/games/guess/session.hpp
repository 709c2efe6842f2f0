// A guessing game with its consequences: the Finch reacts, and each game found is recorded.
#pragma once

#include "logic/guess/game.hpp"
#include "tui/session/session.hpp"

namespace arcade::guess {

class GuessSession {
public:
    GuessSession(Session& session, const Settings& settings)
        : session_(session), game_(settings, Random(session.next_seed())) {}

    Events start() { return game_.start(); }
    Events answer(int number);
    Events play_again(bool yes) { return game_.play_again(yes); }
    const Game& game() const { return game_; }

private:
    Session& session_;
    Game game_;
};

}  // namespace arcade::guess
