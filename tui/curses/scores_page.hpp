// One game's tab of the Scores screen.
#pragma once

#include "tui/curses/input.hpp"
#include "tui/curses/widgets/context.hpp"
#include "tui/storage/ledger/scores.hpp"

namespace arcade::curses {

class ScoresPage {
public:
    virtual ~ScoresPage() = default;

    /// Called each time that the screen comes to the top, as a game may have been played.
    virtual void refresh(const Ledger& ledger) = 0;
    virtual View view(const Context& context, const GameScores& scores) = 0;
    virtual std::string help() const = 0;
    virtual bool press(Key /*pressed*/) { return false; }
    virtual Shortcuts shortcuts() { return {}; }
};

}  // namespace arcade::curses
