// Builds the JSON events that the puzzle's headless commands (`puzzle`, `solve` and `print`) share.
#pragma once

#include "logic/puzzle/solver/solver.hpp"
#include "tui/headless/console.hpp"

namespace arcade::puzzle {

/// Returns the JSON "board" event, which describes `position` and the coming `operations`.
///
/// The event's "out_of_reach" field lists dead ends: cells that would take the sum too far from the
/// target to recover. Pass true for `unaided` (playing without help) to leave "out_of_reach" empty.
headless::Json board_event(const Position& position, std::span<const Operation> operations,
                           bool unaided = false);

/// Returns the JSON "solution" event, which gives the solution's picks, its final sum, whether that
/// sum is on, under or over `target`, and whether the solution is proven to be the best.
headless::Json solution_event(const Solution& solution, int target);

/// Prints the digits in one row, as text or as a JSON "row" event. `number` is the row's number as
/// the player typed it. Prints an error if the board has no such row.
void report_row(headless::Console& console, const Position& position, std::string_view number);

/// Prints the digits in one column, as text or as a JSON "column" event. `letter` is the column's
/// letter as the player typed it. Prints an error if the board has no such column.
void report_column(headless::Console& console, const Position& position, std::string_view letter);

/// Finds the player's mistakes in `played`, the cells picked so far. Prints them as text, or as a
/// JSON "review" event. The first `given_pick_count` cells came with the board, and are not
/// reviewed. The search can be slow. Throws Interrupted if a signal such as Ctrl-C stops it.
void report_review(headless::Console& console, const Puzzle& puzzle, const Picks& played,
                   int given_pick_count = 0);

}  // namespace arcade::puzzle
