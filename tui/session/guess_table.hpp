// A guessing game with its consequences: the Finch reacts, and each game found is recorded.
#pragma once

#include "tui/session/session.hpp"

namespace arcade {

class GuessTable {
public:
    GuessTable(Session& session, const guess::Settings& settings)
        : session_(session), game_(settings, Random(session.next_seed())) {}

    guess::Events start() { return game_.start(); }
    guess::Events answer(std::string_view text);
    const guess::Game& game() const { return game_; }

private:
    Session& session_;
    guess::Game game_;
};

}  // namespace arcade
