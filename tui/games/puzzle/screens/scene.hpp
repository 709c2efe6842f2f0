// The puzzle as play and replay both show it: target, board, sum, moves, operations and Finch.
#pragma once

#include "tui/games/puzzle/screens/board_view.hpp"

namespace arcade::puzzle {

struct Scene {
    Puzzle puzzle;
    Picks played;
    BoardView::Marks marks;
    std::string coaching;     ///< Over it all.
    curses::Spans caption;    ///< Under it all.
    int operations_page = 0;  ///< Of a very long list. It goes round.
    curses::Action turn_page;
    std::optional<curses::View> ending;  ///< Under the list of moves, or in its place.
};

curses::View scene_view(const curses::Context& context, BoardView& board, const Scene& scene);

curses::Style style_of(Outcome outcome);

/// What picking the cell would do, or why it cannot be picked.
curses::Spans explain_pick(const Position& position, Cell cell);
/// What the moves after it could still do, with a ! if that is too little. Nothing, for a pick that
/// is not legal.
curses::Spans explain_reach(const Position& position, Cell cell);

}  // namespace arcade::puzzle
