// The puzzle as play and replay both show it: target, board, sum, moves, operations and Finch.
#pragma once

#include "tui/curses/widgets/context.hpp"
#include "tui/games/puzzle/board_view.hpp"

namespace arcade::puzzle {

curses::View scene(const curses::Context& context, BoardView& board, const Position& position,
                   const BoardView::Marks& marks, const curses::Span& caption);

curses::Style style_of(Outcome outcome);

/// What picking the cell would do, or why it cannot be picked.
std::string explain_pick(const Position& position, Cell cell);

}  // namespace arcade::puzzle
