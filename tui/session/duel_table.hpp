// A duel with its consequences: the Finch is the opponent, and the totals are recorded at the end.
#pragma once

#include "tui/session/session.hpp"

namespace arcade {

class DuelTable {
public:
    DuelTable(Session& session, const duel::Settings& settings);
    DuelTable(const DuelTable&) = delete;
    DuelTable& operator=(const DuelTable&) = delete;
    /// A duel has no end of its own, so however it is left, it counts.
    ~DuelTable();

    duel::Event play(std::string_view text) { return game_.play(text); }
    const duel::Game& game() const { return game_; }
    const duel::Settings& settings() const { return settings_; }

private:
    Session& session_;
    duel::Settings settings_;
    duel::Game game_;
};

}  // namespace arcade
