// Builds the text that the puzzle's screens show above and below the board.
#pragma once

#include "logic/puzzle/review.hpp"
#include "tui/curses/widgets/context.hpp"
#include "tui/games/puzzle/puzzle_in_play.hpp"

namespace arcade::puzzle {

/// Whether the caption for a cell warns that choosing it would make the target impossible to hit.
enum class DeadEnds { hidden, shown };

/// Returns a caption that says what picking `cell` would do, or why it cannot be picked. If
/// `dead_ends` is `shown`, also warns when the pick is known to leave the target unreachable.
curses::Spans explain_pick(const Position& position, Cell cell, DeadEnds dead_ends);

/// Returns the advice to show above the board in one of the numbered levels. This is usually a tip.
/// Once an introductory level is solved, it is the rule that the level taught. Returns an empty
/// string if there is no advice, or if the board is not a numbered level.
std::string level_advice(const PuzzleInPlay& puzzle);

/// Returns the text below the board of an unfinished game. It usually says what picking the cell
/// under `cursor` would do.
///
/// Pass true for `is_newcomer` if the player has never played a puzzle. Until the starting cell is
/// chosen, the text may then suggest the lessons.
curses::Spans playing_caption(const curses::Context& context, const PuzzleInPlay& puzzle,
                              Cell cursor, bool is_newcomer);

/// Returns the text below the board of a finished game, such as a daily puzzle's result to share.
///
/// If the target was missed, the text also reports the first mistake that `reviewer` found. In a
/// small window, a result to share replaces that report. Pass nullopt for `reviewer` if the game
/// allows no help.
curses::Spans ending_caption(const curses::Context& context, const PuzzleInPlay& puzzle,
                             const std::optional<Reviewer>& reviewer);

}  // namespace arcade::puzzle
