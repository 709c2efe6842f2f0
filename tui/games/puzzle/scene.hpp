// The puzzle as play and replay both show it: target, board, sum, moves, operations and Finch.
#pragma once

#include "robot/finch.hpp"
#include "tui/games/puzzle/board_view.hpp"

namespace arcade::puzzle {
using namespace curses;

/// `caption` goes underneath, on one line.
void draw_scene(const Canvas& body, BoardView& board, const Position& position,
                const BoardView::Marks& marks, const Span& caption, const robot::Status& finch);

/// What picking the cell would do, or why it cannot be picked.
std::string explain_pick(const Position& position, Cell cell);

}  // namespace arcade::puzzle
