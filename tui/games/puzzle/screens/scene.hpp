// The layout that the play, review and replay screens share. It shows the target, the board, the
// sum, the list of moves and the Finch.
#pragma once

#include "tui/games/puzzle/screens/board_view.hpp"

namespace arcade::puzzle {

/// Everything that is needed to draw one frame of a puzzle. A screen fills it in and passes it to
/// scene_view().
struct Scene {
    Puzzle puzzle;               ///< The puzzle as it was before the first pick.
    Picks played;                ///< The cells picked so far, in order.
    BoardView::Overlay overlay;  ///< The board's highlights and mouse callbacks.
    std::string coaching;        ///< A lesson's advice, shown at the top. It may be empty.
    curses::Spans caption;       ///< The text shown at the bottom, below the board.
    /// The page to show when the list of operations is too long to fit, counted from 0. A number
    /// past the last page wraps round to the first.
    int operations_page = 0;
    /// Called when the player clicks to see the next page of operations. It may be empty.
    curses::Action turn_page;
    /// The panel that shows a finished game's result. It is drawn below the list of moves, or
    /// instead of the list if both do not fit.
    std::optional<curses::View> ending_card;
};

/// Returns a view of the whole scene, which adapts to the room that it is given. `board` draws the
/// grid and remembers its scroll position, so it must outlive the view.
curses::View scene_view(const curses::Context& context, BoardView& board, const Scene& scene);

/// Returns the text style for an outcome: good for exact, warm for under, and bad for over.
curses::Style style_of(Outcome outcome);

/// Returns a caption that says what picking `cell` would do, or why it cannot be picked.
curses::Spans explain_pick(const Position& position, Cell cell);

/// Returns a caption that says how far the remaining moves could change the sum after `cell` is
/// picked. It starts with a warning if that is too little to hit the target. Returns an empty
/// caption if `cell` cannot be picked.
curses::Spans explain_reach(const Position& position, Cell cell);

}  // namespace arcade::puzzle
