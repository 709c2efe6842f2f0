// Builds the text that the puzzle's screens show above and below the board.
#pragma once

#include "logic/puzzle/review.hpp"
#include "tui/curses/widgets/context.hpp"
#include "tui/games/puzzle/puzzle_in_play.hpp"

namespace arcade::puzzle {

/// Whether a caption warns about a dead end, which is a pick that leaves the target unreachable.
enum class DeadEnds { hidden, shown };

/// Returns a caption that says what picking `cell` would do, or why it cannot be picked.
curses::Spans explain_pick(const Position& position, Cell cell, DeadEnds dead_ends);

/// Returns the line to show above a level's board. That is the level's tip, or the rule that a
/// lesson taught once it is solved. Returns an empty string if the board is not a level.
std::string level_advice(const PuzzleInPlay& puzzle);

/// Returns the text below the board of an unfinished game, which usually explains the cell under
/// `cursor`. A newcomer, who has never played a puzzle, is also told where the lessons are.
curses::Spans playing_caption(const curses::Context& context, const PuzzleInPlay& puzzle,
                              Cell cursor, bool is_newcomer);

/// Returns the text below the board of a finished game: any reward, the first mistake that
/// `reviewer` has found, and a daily puzzle's result to share. It does not reveal a better move,
/// because the player may want to try again. `reviewer` is nullopt for an unaided game (one that
/// allows no help).
curses::Spans ending_caption(const curses::Context& context, const PuzzleInPlay& puzzle,
                             const std::optional<Reviewer>& reviewer);

}  // namespace arcade::puzzle
