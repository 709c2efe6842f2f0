// Draws the guessing game's number lines. They show which numbers the secret could still be, and
// how each try narrowed them down.
#pragma once

#include "logic/guess/game.hpp"
#include "tui/curses/widgets/context.hpp"

namespace arcade::guess {

/// Returns a view of the range `whole` as a horizontal line that fills the available width. The
/// part in `possible` is highlighted, with its lowest and highest numbers written above it. A label
/// on the left says how many numbers are still possible.
///
/// Clicking the line calls `on_click` with the number under the pointer. A click on the highlighted
/// part always gives a number in `possible`.
curses::View number_line(const curses::Context& context, Range whole, Range possible,
                         const std::function<void(int)>& on_click);

/// Returns the axis for the chart of a solved game, which shows the two ends of the range `whole`.
/// The axis is as high as number_line(), so that it can replace the line without moving anything.
curses::View number_axis(const curses::Context& context, Range whole);

/// Returns a view with one row for each guess in `tries`. Each row is a bar that spans the range
/// `whole`, and marks the guess and the numbers that were still possible before it. If the rows do
/// not all fit, the earliest guesses are listed together in the first row.
curses::View try_rows(const curses::Context& context, Range whole, const std::vector<Tried>& tries);

/// Returns a column headed "Middle" that lists `guesses`, the guesses that a binary search would
/// make. `whole` is the range of numbers searched, which decides the column's size. If the guesses
/// do not all fit, "..." replaces some before the last.
///
/// If `guesses` is empty, the column is blank but keeps its width. In a window too small for
/// pictures, returns an empty view.
curses::View binary_search_column(const curses::Context& context, Range whole,
                                  const std::vector<int>& guesses);

/// Returns how many rows the screen reserves for the player's tries, so that the layout does not
/// move as tries are added.
int rows_reserved_for_tries(const curses::Context& context);

/// Returns the text style for the game's reply to a guess: "higher", "lower" or correct. Its colour
/// matches the colour that the Finch's beak shows for that reply.
curses::Style style_of(Answer answer);

}  // namespace arcade::guess
