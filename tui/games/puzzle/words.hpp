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

/// Returns how far the position's sum is from its target, such as "9 under". If the sum equals the
/// target but moves are left, returns "on target, with moves still to play".
std::string current_gap(const Position& position);

/// Returns the name of the player's nth attempt at a board: "first try" to "fifth try", and after
/// that "try 6" and so on.
std::string try_name(int number);

/// Returns a sentence that says how a finished game ended, followed by any attempt_notes().
std::string verdict(const Game& game, const PuzzleAttempt& attempt);

/// Returns short sentences that say if the attempt was a retry, had help or used undo, such as
/// "Second try. You had help. You undid 2 moves." Returns an empty string if none applies.
std::string attempt_notes(const PuzzleAttempt& attempt);

/// How one move of a finished game is rated in the row of symbols that sums the game up.
enum class MoveRating {
    good,     ///< The move kept the best ending possible.
    mistake,  ///< The move was the first one to make the best possible ending worse.
    unrated,  ///< The move came after the first mistake, or the game has not been reviewed.
};

/// Returns a rating for each move of a game that had `moves` moves. `first_mistake` is the number
/// of the first bad move, counted from 1. If it is 0, every move is good. If it is nullopt, which
/// means unknown, every move is unrated.
std::vector<MoveRating> rate_moves(int moves, std::optional<int> first_mistake);

/// Returns "■" for a good move, "×" for a mistake, and "·" for an unrated move.
const char* rating_symbol(MoveRating rating);

/// Returns a one-line result of a daily puzzle, which the player can send to friends without giving
/// away any move. The attempt must be finished. `streak` is the number of days played in a row, and
/// is mentioned if it is more than 1.
std::string result_to_share(const PuzzleAttempt& attempt, int streak);

/// Returns the summary to print when the player leaves a game. For a finished game this is the
/// verdict(). Otherwise it gives the sum, the target and the number of moves left.
std::string statistics(const Game& game, const PuzzleAttempt& attempt);

/// Returns text that says whether the solution hits the target. If it does not, the text gives its
/// final sum, and says whether a better solution may exist.
std::string describe_solution(const Solution& solution, int target);

/// Returns the text of a hint. It names the cell to pick, as in "Try b1.", and then says
/// whether the target can still be hit.
std::string hint_text(const Hinted& hinted, int target);

/// Returns the ASCII symbol of each operation: "+", "-", "*" or "/".
std::vector<std::string> symbols(std::span<const Operation> operations);

/// Returns the calculation that picking cell `b` would perform, such as "b2: 7 + 1 = 8". `sign` is
/// the symbol to print for the operation. Requires that `b` is a legal move.
std::string calculation(const Position& position, Cell b, const std::string& sign);

/// Returns the calculation and the effect of picking cell `b`, such as
/// "b2: 7 + 1 = 8, so b1 becomes 8 and the sum 50". `sign` is the symbol to print for the
/// operation. Requires that `b` is a legal move.
std::string describe_move(const Position& position, Cell b, const std::string& sign);

/// Formats `change` with its sign, as in "+4" or "-3". Zero has no sign. `minus` is the text to use
/// as the minus sign.
std::string with_sign(int change, const std::string& minus);

/// Returns a sentence that says why the target sum cannot be reached after `pick`, such as "You
/// would need 12 more, but two moves can add at most 10." If `pick` would be the last move, the
/// sentence says how the game would end. Requires that is_dead_end() is true for `pick`.
std::string describe_reach(const Position& position, Cell pick);

/// Plays `picks` from `position`, and returns one line of text for each pick that shows its
/// arithmetic. The picks must be legal.
std::vector<std::string> worked_solution(Position position, const Picks& picks);

/// Returns a sentence that says why the rejected cell cannot be picked in this position.
std::string explain(const Position& position, BadPick pick);

/// Returns the name of the pick with this index: "the first pick" for 0, and otherwise "move 1",
/// "move 2" and so on.
std::string pick_name(int pick);

/// Returns a sentence that names the best ending that the player can still get, such as
/// "You can still hit the target." or "The best you can do is 2 under."
std::string best_still_possible(Ending ending, int target);

/// Returns a full explanation of one of the review's mistakes, such as
/// "On move 8 you picked e5. With c2, you could have hit the target."
std::string explain(const Review& review, const Mistake& mistake, int target);

/// Returns text that names a mistake without revealing the better move, such as
/// "After move 4, you could no longer hit the target."
std::string mistake_headline(const Review& review, const Mistake& mistake, int target);

/// Returns an explanation of the first mistake that the review found. If it found none, the text
/// says either that there was none, or that the game is too big to be sure.
std::string review_summary(const Review& review, const Puzzle& puzzle);

/// The warning shown when the player undoes a move of a game that has already ended.
constexpr const char* undo_after_end_warning =
    "Undoing after the game has ended counts as help. A new try from the start does not.";

/// The message shown when the player asks to review an unaided game (one that allows no help).
constexpr const char* no_review_when_unaided = "This game is unaided, so it has no review.";

/// Returns a sentence that says why the game refused a command such as undo, redo or hint.
std::string explain(Refusal refusal);

/// Returns a warning that the puzzle's target cannot be hit. The warning includes the best possible
/// final sum, if that is known.
std::string explain(const Puzzle& puzzle, UnreachableTarget reach);

}  // namespace arcade::puzzle::words
