// The JSON events that more than one of the puzzle's commands print.
#pragma once

#include "logic/puzzle/solver/solver.hpp"
#include "tui/headless/console.hpp"

namespace arcade::puzzle {

/// `operations` are those to show.
headless::Json board_event(const Position& position, std::span<const Operation> operations);
headless::Json solution_event(const Solution& solution, int target);

}  // namespace arcade::puzzle
