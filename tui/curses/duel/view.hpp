// What the duel screen needs in order to show one rule set, and the list of such views.
#pragma once

#include <map>

#include "logic/duel/rules.hpp"
#include "tui/curses/screen.hpp"

namespace arcade::curses {

class DuelView {
public:
    /// Offers a choice to the game, as the text that a player would type.
    using Play = std::function<void(const std::string&)>;

    virtual ~DuelView() = default;

    virtual KeyHints keys() const = 0;
    virtual std::string help() const = 0;

    /// Where the player chooses: the width of the stage, and 5 rows.
    virtual void draw_picker(const Canvas& canvas) = 0;
    virtual bool press(Key pressed) = 0;

    /// One side's choice, in 24 columns by 6 rows. `other` is null until the reveal.
    virtual void draw_choice(const Canvas& canvas, const duel::Choice& choice,
                             const duel::Choice* other) const = 0;
    /// What to write under it.
    virtual std::string label(const duel::Choice& choice) const { return name(choice); }
    /// Why the round went as it did: "Scissors cut paper."
    virtual std::string explain(const duel::Round& round) const = 0;
};

using MakeView = std::unique_ptr<DuelView>(const duel::Rules&, const DuelView::Play&);
MakeView make_rps_view, make_fighters_view, make_cards_view;

inline MakeView* view_maker(const duel::RuleSet& rules) {
    return std::map<std::string_view, MakeView*>{
        {"rps", make_rps_view}, {"fighters", make_fighters_view}, {"cards", make_cards_view}}
        .at(rules.name);
}

}  // namespace arcade::curses
