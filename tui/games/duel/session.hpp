// A duel with its consequences: the Finch is the opponent, and the totals are recorded at the end.
#pragma once

#include "logic/duel/game.hpp"
#include "tui/games/duel/rule_sets.hpp"
#include "tui/session/session.hpp"

namespace arcade::duel {

class DuelSession {
public:
    DuelSession(Session& session, const Settings& settings);
    DuelSession(const DuelSession&) = delete;
    DuelSession& operator=(const DuelSession&) = delete;
    /// A duel has no end of its own, so however it is left, it counts.
    ~DuelSession();

    std::optional<Round> play(const Choice& choice);
    std::uint64_t seed() const { return seed_; }
    const Game& game() const { return game_; }
    const Settings& settings() const { return settings_; }

private:
    Session& session_;
    Settings settings_;
    std::uint64_t seed_;
    Game game_;
};

}  // namespace arcade::duel
