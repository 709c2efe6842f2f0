// The puzzle as play and replay both show it: target, board, sum, moves, operations and Finch.
#pragma once

#include "tui/games/puzzle/screens/board_view.hpp"

namespace arcade::puzzle {

struct Scene {
    Puzzle puzzle;
    Line played;
    BoardView::Marks marks;
    curses::Spans caption;               ///< Under it all.
    std::string speech;                  ///< The Finch's.
    std::optional<curses::View> ending;  ///< Takes the place of all that is beside the board.
};

curses::View scene_view(const curses::Context& context, BoardView& board, const Scene& scene);

curses::Style style_of(Outcome outcome);

/// What picking the cell would do, or why it cannot be picked.
curses::Spans explain_pick(const Position& position, Cell cell);

}  // namespace arcade::puzzle
