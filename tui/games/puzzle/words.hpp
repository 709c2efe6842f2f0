// What the puzzle says, on screen and headless.
#pragma once

#include "logic/puzzle/game.hpp"
#include "logic/puzzle/review.hpp"
#include "logic/puzzle/setup.hpp"
#include "tui/games/puzzle/store/puzzle_attempt.hpp"

namespace arcade::puzzle::words {

/// "exact", "9 under" or "3 over".
std::string gap(int sum, int target);
/// The same, but on the target with moves left is not yet exact.
std::string standing(const Position& position);
/// "second try", or "try 12".
std::string try_name(int number);
/// It says if the player had help, or had played the board before.
std::string verdict(const Game& game, const PuzzleAttempt& attempt);
/// "Second try. You had help. You took back 2 moves.", or as much of that as is so.
std::string small_print(const PuzzleAttempt& attempt);
/// "■■×··": sound moves, the one that did the harm, and those that could not mend it.
std::string move_marks(int moves, int wrong_move);
/// For a finished attempt at a daily puzzle.
std::string line_to_share(const PuzzleAttempt& attempt, int streak);
/// The verdict, or where an unfinished game stands.
std::string statistics(const Game& game, const PuzzleAttempt& attempt);
/// "The best line found ends on 62, exact (proven best)."
std::string best_ending(const Solution& solution, int target);
/// "Try b1.", and then the best ending.
std::string advice(const Hinted& hinted, int target);

std::vector<std::string> symbols(std::span<const Operation> operations);
/// "b2: 7 + 1 = 8", with `sign` for the operation.
std::string calculation(const Position& position, Cell b, const std::string& sign);
/// "b2: 7 + 1 = 8, so b1 becomes 8 and the sum 50".
std::string arithmetic(const Position& position, Cell b, const std::string& sign);
/// "+4", "0" or "-3", with that sign for minus.
std::string with_sign(int change, const std::string& minus);
/// "From an 8, two moves can add 10 at most.", for the way that the sum must go after a legal pick.
std::string reach_after_pick(const Position& position, Cell pick);
/// A line for each pick.
std::vector<std::string> working(Position position, const Picks& line);

std::string explain(const Position& position, BadPick pick);
/// "the first pick", or "move 3".
std::string pick_name(int pick);
/// "Exact is still possible."
std::string prospect(Ending ending, int target);
/// "Exact was possible until move 8. You played e5, and c2 would have kept it."
std::string explain(const Review& review, const Mistake& mistake, int target);
/// "Move 4 lost it". Only a game that ended over was lost.
std::string blame(const Review& review, const Mistake& mistake, int target);
/// "Move 4 lost it: you took e5, and c2 could end exact."
std::string in_brief(const Review& review, const Mistake& mistake, int target);
/// Where the game was decided, as far as that is proven.
std::string turning_point(const Review& review, const Puzzle& puzzle);

constexpr const char* went_back_after_the_end =
    "Going back into a game that has ended counts as help. Starting it afresh does not.";
constexpr const char* no_review = "This game is unaided, so it has no review.";
std::string explain(Refusal refusal);
std::string explain(const Puzzle& puzzle, UnreachableTarget reach);

}  // namespace arcade::puzzle::words
