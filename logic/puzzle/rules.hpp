// The rules of the puzzle "More or Less, Less is More". The player changes the digits on a board,
// and tries to make their sum equal a target after a fixed number of moves.
//
// The puzzle's code uses these terms:
//
// - A "pick" is the choice of one cell. The first pick may be any cell, and changes no digit. The
//   cell that was picked last is the current cell, which is called A.
// - A "move" is any pick after the first. The player picks another cell, called B, in the same row
//   or column as A. The digit in A is replaced by the result of "A operation B", and then B becomes
//   the current cell. A game of N moves therefore has N + 1 picks.
// - A "solution" is a list of picks that plays the game to its end. It need not hit the target.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "logic/puzzle/grid.hpp"

namespace arcade::puzzle {

/// The most moves that a puzzle can have.
constexpr int max_moves = 999;

/// Returns the largest target allowed on a board of this size, which is its sum when every cell
/// holds a 9.
int max_target(Size size);

/// Returns true if the board has from 1 to max_side rows and columns, and at least two cells.
bool is_valid_size(Size size);

/// Returns true if the number of moves is from 1 to max_moves.
bool is_valid_moves(int moves);

/// Returns true if the target is from 0 to max_target(size).
bool is_valid_target(int target, Size size);

/// The arithmetic that a move performs on two digits.
enum class Operation : std::uint8_t { add, subtract, multiply, divide };
inline constexpr std::array all_operations{Operation::add, Operation::subtract, Operation::multiply,
                                           Operation::divide};

/// Returns the operation's ASCII symbol: '+', '-', '*' or '/'.
constexpr char symbol(Operation operation) {
    switch (operation) {
        case Operation::add: return '+';
        case Operation::subtract: return '-';
        case Operation::multiply: return '*';
        case Operation::divide: break;
    }
    return '/';
}

/// Returns the full result of "a operation b", which may be negative or have two digits. Division
/// rounds down, and dividing by 0 returns `a`.
constexpr int calculate(Digit a, Operation operation, Digit b) {
    switch (operation) {
        case Operation::add: return a + b;
        case Operation::subtract: return a - b;
        case Operation::multiply: return a * b;
        case Operation::divide: break;
    }
    return b == 0 ? a : a / b;
}

/// Returns the digit that replaces `a` in a move: the result of applying `operation` to `a` and
/// `b`, modulo 10. For example, 7 + 5 gives 2, and 3 - 5 gives 8. Division rounds down, and
/// dividing by 0 gives `a`.
constexpr Digit apply(Digit a, Operation operation, Digit b) {
    return (calculate(a, operation, b) + 10) % 10;
}

/// How the sum of the board's digits compares with the target, which is the sum to aim for.
enum class Outcome { exact, under, over };

/// Returns whether `sum` is exactly on the target, under it or over it.
Outcome outcome(int sum, int target);

/// Returns "exact", "under" or "over".
std::string name(Outcome outcome);

/// Returns a number that ranks a final sum, where lower is better. Hitting the target scores 0, and
/// the penalty grows with the distance from it. Any sum over the target scores worse than every sum
/// under it.
constexpr int penalty(int sum, int target) {
    constexpr int worse_than_any_under = max_digit * max_side * max_side;
    return sum <= target ? target - sum : worse_than_any_under + sum - target;
}

/// A puzzle as it is before the first pick.
struct Puzzle {
    /// The starting digits.
    Grid grid;
    /// The sum that the player tries to have on the board after the last move.
    int target = 0;
    /// The arithmetic operation (+ - * /) for each move, in order. The length of this list is the
    /// number of moves.
    std::vector<Operation> operations;
    /// The puzzle's title, or an empty string if it has none.
    std::string title;

    bool operator==(const Puzzle&) const = default;
};

/// The reason why a cell cannot be picked.
enum class PickError {
    no_moves_left,         ///< The game is over.
    off_the_board,         ///< The board has no such cell.
    is_current,            ///< The cell is already the current cell.
    not_in_row_or_column,  ///< The cell shares neither a row nor a column with the current cell.
};

/// The state of a game at one moment: the digits, the current cell and the moves that remain. A
/// Position is a plain value, so you can look ahead by copying it and calling pick() on the copy.
class Position {
public:
    /// Creates the position that results from making the picks in `played`, which must be legal.
    explicit Position(const Puzzle& puzzle, const Picks& played = {});

    /// Returns the board as it is after the moves made so far.
    const Grid& grid() const { return grid_; }

    /// Returns the sum that the player is aiming for.
    int target() const { return target_; }

    /// Returns the sum of all the digits on the board.
    int sum() const { return sum_; }

    /// Returns the current cell, which was picked last and whose digit the next move changes.
    /// Returns nullopt before the first pick.
    std::optional<Cell> current() const { return current_; }

    /// Returns the arithmetic operation (+ - * /) of each remaining move, starting with the next.
    std::span<const Operation> operations() const {
        return std::span(operations_).subspan(moves_made_);
    }

    /// Returns the arithmetic operations (+ - * /) of the next few moves, in order, for showing to
    /// the player. A board with N rows shows N + 1 operations, or all that remain if there are
    /// fewer.
    std::span<const Operation> coming_operations() const {
        return operations().first(std::min(moves_left(), grid_.size.rows + 1));
    }

    /// Returns how many moves remain. The first pick does not use up a move.
    int moves_left() const { return static_cast<int>(operations().size()); }

    /// Returns true if no moves remain.
    bool finished() const { return moves_left() == 0; }

    /// Returns whether the current sum is exactly on the target, under it or over it.
    Outcome outcome() const { return puzzle::outcome(sum_, target_); }

    /// Returns the reason why `cell` cannot be picked, or nullopt if the pick is legal.
    std::optional<PickError> check_pick(Cell cell) const;

    /// Returns true if picking `cell` is legal.
    bool can_pick(Cell cell) const { return !check_pick(cell); }

    /// Returns every cell that can be picked next, row by row from the top left. Returns an empty
    /// list once the game is over.
    std::vector<Cell> choices() const;

    /// Returns true if picking the cell `b` would be a legal move, so that preview(b) can give the
    /// digit that the move produces. Returns false before the first pick, because the first pick
    /// changes no digit.
    bool has_preview(Cell b) const { return current_ && can_pick(b); }

    /// Returns the digit that the player's current cell would get if the player chose cell `b`
    /// next. For example, if the two cells hold 7 and 5 and the next operation is +, returns 2, the
    /// last digit of 12. Requires that has_preview(b) is true.
    Digit preview(Cell b) const { return apply(grid_[*current_], operations().front(), grid_[b]); }

    /// Returns the sum that the board's digits would have if the player chose `cell` next. `cell`
    /// must be a legal choice. Choosing the starting cell changes no digit, so in that case the
    /// result is the current sum.
    int sum_after(Cell cell) const;

    /// Chooses `cell`, which must be legal, and makes it the current cell. Choosing the starting
    /// cell does nothing more. Every later choice uses up a move, and changes the digit in the cell
    /// being left. For example, going from a 2 to a 5 when the operation is + changes the 2 to 7.
    void pick(Cell cell);

    bool operator==(const Position&) const = default;

private:
    /// The board as it is after the moves made so far.
    Grid grid_;
    /// The sum that the player is aiming for.
    int target_;
    /// The sum of the digits in `grid_`, which each move keeps up to date.
    int sum_;
    /// The arithmetic operation (+ - * /) for every move of the game, including those already made.
    std::vector<Operation> operations_;
    /// How many moves have been made. The first pick only chooses the starting cell, and is not a
    /// move.
    int moves_made_ = 0;
    /// The cell that was picked last, whose digit the next move changes. It is nullopt before the
    /// first pick.
    std::optional<Cell> current_;
};

}  // namespace arcade::puzzle
