// The calendar of daily puzzles on the Scores screen.
#pragma once

#include "tui/curses/input.hpp"
#include "tui/curses/widgets/context.hpp"
#include "tui/games/puzzle/store/progress.hpp"

namespace arcade::puzzle {

/// Shows the player's result for each daily puzzle, and lets them choose a day to play.
class Calendar {
public:
    /// Creates a calendar with today selected. It calls `open_day` when the player chooses a day.
    Calendar(Date today, std::function<void(Date)> open_day)
        : today_(today), selected_(today), open_day_(std::move(open_day)) {}

    /// Returns a view of four weeks that include the selected day, under the names of their months.
    /// Below the weeks are a legend and a line that gives the selected day's result.
    curses::View view(const curses::Context& context, const PuzzleProgress& progress);

    /// Handles an arrow key, or h, j, k or l. Left and right move the selection by a day, and up
    /// and down by a week, but never past today. Returns false for any other key.
    bool press(curses::Key pressed);

    /// Opens the daily puzzle of the selected day.
    void open_selected() const { open_day_(selected_); }

private:
    /// Returns the tile for one day, which shows the day's number and the result of its daily
    /// puzzle. Clicking the tile selects that day and opens its puzzle.
    curses::View day_view(const curses::Context& context, const PuzzleProgress& progress, Date day);

    Date today_;                          ///< Today's date: the last day that can be selected.
    Date selected_;                       ///< The highlighted day.
    std::function<void(Date)> open_day_;  ///< Opens the daily puzzle of the given day.
};

}  // namespace arcade::puzzle
