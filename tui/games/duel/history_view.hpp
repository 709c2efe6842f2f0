// Draws the latest rounds of a duel side by side, so that the player can spot a habit.
#pragma once

#include <deque>

#include "tui/games/duel/view.hpp"

namespace arcade::duel {

/// Remembers the latest rounds of a duel, and draws them as a strip with a column for each round.
class LatestRounds {
public:
    /// Creates an empty list of a duel's latest rounds. `duel_view` says how wide each round is on
    /// screen.
    explicit LatestRounds(const DuelView& duel_view);

    /// Appends a round, using `duel_view` to abbreviate its two choices. Forgets the oldest round
    /// when there are more than 50.
    void add(const DuelView& duel_view, const Round& round);

    /// Returns a view of as many of the latest rounds as fit, with the oldest on the left. Each
    /// column shows the player's choice, the opponent's choice and who won. `opponent` is the name
    /// beside the opponent's row. This object must outlive the view.
    curses::View view(const curses::Context& context, const std::string& opponent) const;

private:
    /// One round's column in the on-screen list of a duel's latest rounds: both choices and the
    /// result.
    struct RoundColumn {
        /// The abbreviation of the player's choice.
        DuelView::ChoiceTile player;
        /// The tile that shows the opponent's choice: an abbreviation such as "r" for rock, and a
        /// background colour.
        DuelView::ChoiceTile opponent;
        /// The result of the round for the player.
        Result result;
        /// The background colour for this round's two choices, unless a choice has its own colour.
        /// It alternates between light and dark from round to round.
        curses::Shade stripe;
    };

    /// The width of each round's column, in terminal cells, before it is enlarged for a big window.
    int tile_width_;
    /// How many rounds have been added, including those that have since been forgotten.
    long long rounds_added_ = 0;
    /// The duel's latest rounds, oldest first. At most 50 are kept.
    std::deque<RoundColumn> rounds_;
};

}  // namespace arcade::duel
