// The layout that the play, review and replay screens share. It shows the target, the board, the
// sum, the list of moves and the Finch.
#pragma once

#include "tui/curses/widgets/menu.hpp"
#include "tui/games/puzzle/screens/board_view.hpp"
#include "tui/games/puzzle/store/puzzle_attempt.hpp"

namespace arcade::puzzle {

/// Everything that is needed to draw one frame of a puzzle. A screen fills it in and passes it to
/// scene_view().
struct PuzzleScene {
    Puzzle puzzle;               ///< The puzzle as it was before the first pick.
    Picks played;                ///< The cells picked so far, in order.
    BoardView::Overlay overlay;  ///< The board's highlights and mouse callbacks.
    /// Advice on playing one of the puzzle's numbered levels, shown at the top of the screen. It is
    /// empty if there is no advice to show.
    std::string level_tip;
    curses::Spans caption;  ///< The text shown at the bottom, below the board.
    /// The page to show, counted from 0, when the arithmetic signs of the coming moves do not all
    /// fit beside the board. A number past the last page wraps round to the first.
    int operations_page = 0;
    /// Called when the player clicks to see the next page of the puzzle's remaining operations (+ -
    /// * /). If this function is empty, there is nothing to click.
    curses::Action turn_page;
    /// The finished attempt whose result is announced above the list of moves, if there is one.
    std::optional<PuzzleAttempt> result;
    /// The choices to show as buttons below the caption, or null for none. It is not owned.
    curses::Menu* buttons = nullptr;
};

/// Returns a view of the puzzle that adapts to the room that it is given. `scene` is the state to
/// draw, such as the board, the moves and the caption. `board` draws the grid and remembers its
/// scroll position, so it must outlive the view.
curses::View scene_view(const curses::Context& context, BoardView& board, const PuzzleScene& scene);

/// Returns the text style for a puzzle's outcome: the good colour if the sum hit the target, the
/// warm colour if the sum was under, and the bad colour if it was over.
curses::Style style_of(Outcome outcome);

}  // namespace arcade::puzzle
