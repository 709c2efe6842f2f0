// The interface between the duel screen and a rule set. The screen handles the countdown, the score
// and the layout. Each rule set implements DuelView to draw its choices and to take the player's.
#pragma once

#include "tui/curses/screen.hpp"
#include "tui/games/duel/rule_sets.hpp"

namespace arcade::duel {

/// Returns how many terminal rows the picture of a duel choice (such as a card) takes, including
/// any caption. The height depends on the window size in `context`.
inline int picture_rows(const curses::Context& context) {
    return context.size({7, 13, 19});
}

/// Draws the parts of the duel screen that depend on the rule set, and turns the player's keys and
/// clicks into a choice.
class DuelView {
public:
    virtual ~DuelView() = default;

    /// Returns the help text, which explains the rules and the keys. `opponent` is what the text
    /// calls the opponent: "the Finch", or a rival's name.
    virtual std::string help(const std::string& opponent) const = 0;

    /// Returns the controls with which the player makes a choice, such as a row of buttons.
    virtual curses::View picker(const curses::Context& context) = 0;

    /// Handles a key while the player is choosing. Returns false if the view does not use that key.
    virtual bool press(curses::Key pressed) = 0;

    /// Returns the keys for making a choice, for the screen to list on its bottom line and in help.
    virtual curses::Shortcuts shortcuts() = 0;

    /// Returns a message that says why the choice that the player just tried to play is invalid.
    /// Returns an empty string if there is no such error to show.
    virtual std::string error_message() const { return {}; }

    /// Returns a picture of one side's choice, at most picture_rows() high. `opposing` is the other
    /// side's choice, or null if that has not been revealed yet. The screen calls this only if the
    /// window is big enough for pictures.
    virtual curses::View picture(const curses::Context& context, const Choice& choice,
                                 const Choice* opposing) const = 0;

    /// Returns the name of a choice, such as "queen of clubs". The caption appears in place of the
    /// choice's picture in a small window, and a picture may include it.
    virtual std::string caption(const Choice& choice) const { return name(choice); }

    /// The abbreviated form of a choice, such as "r" for rock, as it appears in the on-screen list
    /// of the latest rounds.
    struct ChoiceTile {
        /// The few characters that stand for the choice, such as "r" or "Q♣", with their style.
        curses::Span abbreviation;
        /// The tile's background colour, or 0 for the default grey. That grey alternates between
        /// light and dark from one round to the next.
        curses::Shade background = 0;
    };

    /// Returns a short label for `choice`, such as a card's rank and suit, with its colours. The
    /// duel screen draws these labels in its row of recent rounds.
    virtual ChoiceTile choice_tile(const Choice& choice) const = 0;

    /// Returns the width, in terminal cells, that each round needs in the strip of latest rounds.
    virtual int tile_width() const = 0;

    /// Returns a sentence that gives the reason for a round's result, such as "Scissors cut paper."
    /// `opponent` is what the sentence calls the opponent: "the Finch", or a rival's name.
    virtual std::string explain(const Round& round, const std::string& opponent) const = 0;
};

}  // namespace arcade::duel
