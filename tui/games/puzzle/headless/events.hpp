// What more than one of the puzzle's headless commands print.
#pragma once

#include "logic/puzzle/solver/solver.hpp"
#include "tui/headless/console.hpp"

namespace arcade::puzzle {

/// `operations` are those to show. An unaided player is not told what is out of reach.
headless::Json board_event(const Position& position, std::span<const Operation> operations,
                           bool unaided = false);
headless::Json solution_event(const Solution& solution, int target);

/// Works the review out, and prints it.
void report_review(headless::Console& console, const Puzzle& puzzle, const Picks& played);

}  // namespace arcade::puzzle
