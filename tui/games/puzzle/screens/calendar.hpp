// A calendar of the daily puzzles, in which a day can be chosen.
#pragma once

#include "tui/curses/input.hpp"
#include "tui/curses/widgets/context.hpp"
#include "tui/games/puzzle/store/progress.hpp"

namespace arcade::puzzle {

class Calendar {
public:
    Calendar(Date today, std::function<void(Date)> open_day)
        : today_(today), selected_(today), open_day_(std::move(open_day)) {}

    /// Four weeks, and a line on the selected day.
    curses::View view(const curses::Context& context, const PuzzleProgress& progress);
    bool press(curses::Key pressed);
    void open_selected() const { open_day_(selected_); }

private:
    curses::View day_view(const curses::Context& context, const PuzzleProgress& progress, Date day);

    Date today_;
    Date selected_;
    std::function<void(Date)> open_day_;
};

}  // namespace arcade::puzzle
