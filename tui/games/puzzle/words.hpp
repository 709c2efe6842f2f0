// Builds the sentences that the puzzle shows to the player. The screens and the headless front end
// both use them, so the two say the same thing.
//
// A "pick" is the choice of one cell. The first pick chooses A, the cell whose digit changes next.
// Every later pick is a "move": it chooses B, whose digit is combined with A's.
#pragma once

#include "logic/puzzle/game.hpp"
#include "logic/puzzle/review.hpp"
#include "logic/puzzle/setup.hpp"
#include "tui/games/puzzle/store/puzzle_attempt.hpp"

namespace arcade::puzzle::words {

/// Returns how far `sum` is from `target`, such as "9 under" or "3 over", or "exact" if they are
/// equal.
std::string gap_to_target(int sum, int target);

/// Returns how far the board's sum is from the target, such as "9 under". If they are equal,
/// returns "exact" for a finished game, and otherwise "on target, with moves still to play".
std::string current_gap(const Position& position);

/// Returns the name of the player's nth attempt at a board: "first try" to "fifth try", and after
/// that "try 6" and so on.
std::string try_name(int number);

/// Returns text that says how a finished game ended, and notes any retry, help or undo in
/// `attempt`. For example: "Exact! You hit the target of 50. Second try."
std::string verdict(const Game& game, const PuzzleAttempt& attempt);

/// Returns short sentences that say if the attempt was a retry, had help or used undo, such as
/// "Second try. You had help. You undid 2 moves." Returns an empty string if none applies.
std::string attempt_notes(const PuzzleAttempt& attempt);

/// Says whether one move of a finished game was good, was the first mistake, or has no rating. A
/// game's summary shows one mark for each move, as in "■■×··".
enum class MoveRating {
    good,     ///< The move kept the best ending possible.
    mistake,  ///< The move was the first one to make the best possible ending worse.
    unrated,  ///< The move came after the first mistake, or the game has not been reviewed.
};

/// Returns a rating for each of a game's `moves` moves. `first_mistake` is the number of the first
/// bad move, counted from 1. Earlier moves are good, and later ones are unrated.
///
/// If `first_mistake` is 0, every move is good. If it is nullopt, every move is unrated.
std::vector<MoveRating> rate_moves(int moves, std::optional<int> first_mistake);

/// Returns "■" for a good move, "×" for a mistake, and "·" for an unrated move.
const char* rating_symbol(MoveRating rating);

/// Returns a one-line result of a daily puzzle, which the player can send to friends without giving
/// away any move. `attempt` must be a finished attempt at a daily puzzle. `streak` is the number of
/// days played in a row, and is mentioned if it is more than 1.
std::string result_to_share(const PuzzleAttempt& attempt, int streak);

/// Returns the summary to print when the player leaves a game. For a finished game, it says how the
/// game ended, and notes any retry, help or undo in `attempt`. Otherwise it gives the sum, the
/// target and the number of moves left.
std::string statistics(const Game& game, const PuzzleAttempt& attempt);

/// Returns text that says whether the solution hits the target. If it does not, the text gives its
/// final sum, and says whether a better solution may exist.
std::string describe_solution(const Solution& solution, int target);

/// Returns the text of a hint: the cell to pick, and then how close to `target` the player can
/// still finish. For example: "Try b1. You can still hit the target."
std::string hint_text(const Hinted& hinted, int target);

/// Returns the ASCII symbol of each operation: "+", "-", "*" or "/".
std::vector<std::string> symbols(std::span<const Operation> operations);

/// Returns the arithmetic of moving to cell `b`, such as "b2: 7 + 5 = 12". Here 7 is the current
/// cell's digit, 5 is b's digit, and "+" is `sign`. The result is shown in full, not cut to one
/// digit. In place of "= 12", a negative result gives "wraps round", and dividing by 0 gives "does
/// nothing". The starting cell must have been chosen, and `b` must be a legal move.
std::string calculation(const Position& position, Cell b, const std::string& sign);

/// Returns the arithmetic and the effect of picking cell `b` next, such as "b2: 7 + 1 = 8, so b1
/// becomes 8 and the sum 50". `sign` is the text to print for the operator, such as "+". Requires
/// that the first cell has been picked, and that `b` is a legal move.
std::string describe_move(const Position& position, Cell b, const std::string& sign);

/// Formats `change` with its sign, as in "+4" or "-3". Zero has no sign. `minus` is the text to use
/// as the minus sign.
std::string with_sign(int change, const std::string& minus);

/// Returns a sentence that says why picking the cell `pick` would make the target impossible to
/// hit, such as "You would need 12 more, but two moves can add at most 10." For the last move, it
/// is like "The game would end 2 under." Requires that is_dead_end() is true for `pick`.
std::string describe_reach(const Position& position, Cell pick);

/// Plays `picks` on a copy of `position`, and returns one line of text for each. A move's line
/// shows its arithmetic, and the line for the game's first pick names the starting cell. The picks
/// must be legal.
std::vector<std::string> worked_solution(Position position, const Picks& picks);

/// Returns a sentence that says why the rejected cell cannot be picked in this position.
std::string explain(const Position& position, BadPick pick);

/// Returns "the first pick" if `pick` is 0, and otherwise "move 1", "move 2" and so on. The first
/// pick only chooses the starting cell, so it does not count as a move.
std::string pick_name(int pick);

/// Returns a sentence such as "You can still hit the target." or "The best you can do is 2 under."
/// `ending` holds the best final sum that the solver found. If that sum misses `target` and is not
/// proven to be the best, the sentence adds "and perhaps do better".
std::string best_still_possible(BestEnding ending, int target);

/// Returns text that names a mistake and the better move, such as "On move 8 you picked e5. With
/// c2, you could have hit the target." `review` is the analysis of the game that found `mistake`,
/// and `target` is the sum that the player was aiming for.
std::string explain(const Review& review, const Mistake& mistake, int target);

/// Returns text that names a mistake without revealing the better move. `review` is the analysis
/// that found `mistake`, and `target` is the sum that the player was aiming for.
///
/// If the target could be hit before the mistake, the text is like "After move 4, you could no
/// longer hit the target." Otherwise it is like "Move 4 was a mistake. You could have done better."
std::string mistake_headline(const Review& review, const Mistake& mistake, int target);

/// Returns an explanation of the first mistake in `review`, the analysis of a game of `puzzle`. If
/// the review found none, the text says either that there was none, or that the game is too big to
/// be sure.
std::string review_summary(const Review& review, const Puzzle& puzzle);

/// The warning shown when the player undoes a move of a game that has already ended.
constexpr const char* undo_after_end_warning =
    "Undoing after the game has ended counts as help. A new try from the start does not.";

/// The message shown when the player asks to review an unaided game (one that allows no help).
constexpr const char* no_review_when_unaided = "This game is unaided, so it has no review.";

/// Returns a sentence that says why the game refused a command such as undo, redo or hint.
std::string explain(Refusal refusal);

/// Returns a warning that the puzzle's target cannot be hit. The warning gives the best possible
/// final sum if `reach` holds one, and otherwise the puzzle's number of moves.
std::string explain(const Puzzle& puzzle, UnreachableTarget reach);

}  // namespace arcade::puzzle::words
