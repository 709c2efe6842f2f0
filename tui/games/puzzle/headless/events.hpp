// What more than one of the puzzle's headless commands print.
#pragma once

#include "logic/puzzle/solver/solver.hpp"
#include "tui/headless/console.hpp"

namespace arcade::puzzle {

/// `operations` are those to show.
headless::Json board_event(const Position& position, std::span<const Operation> operations);
headless::Json solution_event(const Solution& solution, int target);

/// Works the review out, and prints it.
void report_review(headless::Console& console, const Puzzle& puzzle, const Line& played);

}  // namespace arcade::puzzle
