// What the duel screen needs in order to show one rule set.
#pragma once

#include "tui/curses/screen.hpp"
#include "tui/games/duel/rule_sets.hpp"

namespace arcade::duel {

/// The last is for the name of the choice.
inline int picture_rows(const curses::Context& context) {
    return context.size({7, 13, 19});
}

class DuelView {
public:
    virtual ~DuelView() = default;

    /// `opponent` is "the Finch", or a name.
    virtual std::string help(const std::string& opponent) const = 0;

    /// Where the player chooses.
    virtual curses::View picker(const curses::Context& context) = 0;
    virtual bool press(curses::Key pressed) = 0;
    virtual curses::Shortcuts shortcuts() = 0;
    /// What stands in the way of playing, if anything does.
    virtual std::string complaint() const { return {}; }

    /// One side's choice, in picture_rows(). It is drawn only where there is room for art. `other`
    /// is null until the reveal.
    virtual curses::View picture(const curses::Context& context, const Choice& choice,
                                 const Choice* other) const = 0;
    /// The same in words.
    virtual std::string caption(const Choice& choice) const { return name(choice); }
    /// A choice in the history, and the tile that it is on.
    struct Token {
        curses::Spans words;
        curses::Shade paper = 0;  ///< With none, the rounds are in stripes.
    };
    virtual Token token(const Choice& choice) const = 0;
    /// The columns that each round has there.
    virtual int token_width() const = 0;
    /// Why the round went as it did: "Scissors cut paper."
    virtual std::string explain(const Round& round, const std::string& opponent) const = 0;
};

}  // namespace arcade::duel
