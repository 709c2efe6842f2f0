// ScoresPage, the interface through which each game supplies its tab of the Scores screen.
#pragma once

#include "tui/curses/input.hpp"
#include "tui/curses/widgets/context.hpp"
#include "tui/storage/ledger/scores.hpp"

namespace arcade::curses {

/// One game's tab of the Scores screen.
class ScoresPage {
public:
    virtual ~ScoresPage() = default;

    /// Updates the tab from `ledger`, which holds the games that the player has played. It is
    /// called each time that the Scores screen becomes the top screen, because a game may have been
    /// played in the meantime.
    virtual void refresh(const Ledger& ledger) = 0;
    /// Returns the view of the tab's contents, given the player's scores in this game.
    virtual View view(const Context& context, const GameScores& scores) = 0;
    /// Returns the help text that explains this tab.
    virtual std::string help() const = 0;
    /// Handles a key while this tab is showing. Returns false if the tab does not use the key.
    virtual bool press(Key /*pressed*/) { return false; }
    /// Returns the tab's own shortcuts, which are added to those of the Scores screen.
    virtual Shortcuts shortcuts() { return {}; }
};

}  // namespace arcade::curses
