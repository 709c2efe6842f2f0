// What the duel screen needs in order to show one rule set.
#pragma once

#include "tui/curses/screen.hpp"
#include "tui/games/duel/rule_sets.hpp"

namespace arcade::duel {

class DuelView {
public:
    virtual ~DuelView() = default;

    virtual std::string help() const = 0;

    /// Where the player chooses.
    virtual curses::View picker(const curses::Context& context) = 0;
    virtual bool press(curses::Key pressed) = 0;
    virtual curses::Shortcuts shortcuts() = 0;
    /// Why the last key played nothing, if it did not.
    virtual std::string complaint() const { return {}; }

    /// One side's choice. `other` is null until the reveal.
    virtual curses::View picture(const curses::Context& context, const Choice& choice,
                                 const Choice* other) const = 0;
    /// What to write under it.
    virtual std::string caption(const Choice& choice) const { return name(choice); }
    /// For a list of choices, which may be in big letters.
    virtual std::string token(const Choice& choice, bool /*is_big*/) const { return name(choice); }
    /// Why the round went as it did: "Scissors cut paper."
    virtual std::string explain(const Round& round) const = 0;
};

}  // namespace arcade::duel
