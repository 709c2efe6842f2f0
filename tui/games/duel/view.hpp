// What the duel screen needs in order to show one rule set, and the list of such views.
#pragma once

#include "tui/curses/screen.hpp"
#include "tui/games/duel/rule_sets.hpp"

namespace arcade::duel {
using namespace curses;

class DuelView {
public:
    virtual ~DuelView() = default;

    virtual KeyHints keys() const = 0;
    virtual std::string help() const = 0;

    /// Where the player chooses: the width of the stage, and 5 rows.
    virtual void draw_picker(const Canvas& canvas) = 0;
    virtual bool press(Key pressed) = 0;

    /// One side's choice, in 24 columns by 6 rows. `other` is null until the reveal.
    virtual void draw_choice(const Canvas& canvas, const Choice& choice,
                             const Choice* other) const = 0;
    /// What to write under it.
    virtual std::string label(const Choice& choice) const { return name(choice); }
    /// Why the round went as it did: "Scissors cut paper."
    virtual std::string explain(const Round& round) const = 0;
};

}  // namespace arcade::duel
