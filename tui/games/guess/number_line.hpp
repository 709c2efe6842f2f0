// Draws the guessing game's number lines. They show which numbers the secret could still be, and
// how each try narrowed them down.
#pragma once

#include "logic/guess/game.hpp"
#include "tui/curses/widgets/context.hpp"

namespace arcade::guess {

/// Returns a view of the range `whole` as a horizontal line that fills the available width. The
/// part in `possible` is highlighted, with its lowest and highest numbers written above it.
///
/// Clicking the line calls `on_click` with the number under the pointer.
curses::View number_line(const curses::Context& context, Range whole, Range possible,
                         const std::function<void(int)>& on_click);

/// Returns the axis for the chart of a solved game, which shows the two ends of the range `whole`.
/// The axis is as high as number_line(), so that it can replace the line without moving anything.
curses::View number_axis(const curses::Context& context, Range whole);

/// Returns a view with one row for each of the player's tries, drawn to the same scale as
/// number_line(). Each row marks the guess, and the numbers that were possible before it. If there
/// are too many tries for the height, the earliest are listed together in the first row.
curses::View try_rows(const curses::Context& context, Range whole, const std::vector<Tried>& tries);

/// Returns a column headed "Middle" that lists `guesses`, the guesses that a binary search
/// (repeated halving) of the range `whole` would have made. It goes beside the player's own tries.
/// If `guesses` is empty, the column is blank but keeps its width. In a window too small for
/// pictures, the column is left out.
curses::View halving_column(const curses::Context& context, Range whole,
                            const std::vector<int>& guesses);

/// Returns how many rows the screen reserves for the player's tries, so that the layout does not
/// move as tries are added.
int rows_reserved_for_tries(const curses::Context& context);

/// Returns the text style for the answer to a guess, such as too high. Its colour matches the
/// colour that the Finch's beak shows for that answer.
curses::Style style_of(Answer answer);

}  // namespace arcade::guess
