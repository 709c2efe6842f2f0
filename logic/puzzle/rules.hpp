// The rules of More or Less, Less is More: limits, operations, moves and endings.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "logic/puzzle/grid.hpp"

namespace arcade::puzzle {

constexpr int max_moves = 999;

/// The sum of a board of nines.
int max_target(Size size);

bool is_valid_size(Size size);
bool is_valid_moves(int moves);
bool is_valid_target(int target, Size size);

enum class Operation : std::uint8_t { add, subtract, multiply, divide };
inline constexpr std::array all_operations{Operation::add, Operation::subtract, Operation::multiply,
                                           Operation::divide};

/// One of + - * /.
constexpr char symbol(Operation operation) {
    switch (operation) {
        case Operation::add: return '+';
        case Operation::subtract: return '-';
        case Operation::multiply: return '*';
        case Operation::divide: break;
    }
    return '/';
}

/// A op B, before it is brought back to one digit. Dividing by 0 leaves A.
constexpr int calculate(Digit a, Operation operation, Digit b) {
    switch (operation) {
        case Operation::add: return a + b;
        case Operation::subtract: return a - b;
        case Operation::multiply: return a * b;
        case Operation::divide: break;
    }
    return b == 0 ? a : a / b;
}

/// What A becomes.
constexpr Digit apply(Digit a, Operation operation, Digit b) {
    return (calculate(a, operation, b) + 10) % 10;
}

enum class Outcome { exact, under, over };
Outcome outcome(int sum, int target);
std::string name(Outcome outcome);

/// How bad an ending is: 0 for exact, then each sum under the target, then each sum over it.
constexpr int penalty(int sum, int target) {
    constexpr int worse_than_any_under = 9 * max_side * max_side;
    return sum <= target ? target - sum : worse_than_any_under + sum - target;
}

/// A game before the first pick.
struct Puzzle {
    Grid grid;
    int target = 0;
    std::vector<Operation> operations;  ///< One for each move.
    std::string title;
    bool operator==(const Puzzle&) const = default;
};

enum class PickError { no_moves_left, off_the_board, is_current, not_in_line };

/// A game at one moment. A plain value: to look ahead, copy it and pick.
class Position {
public:
    /// The position after `played`, which must be legal.
    explicit Position(const Puzzle& puzzle, const Line& played = {});

    const Grid& grid() const { return grid_; }
    int target() const { return target_; }
    int sum() const { return sum_; }
    /// A, once the first pick is made.
    std::optional<Cell> current() const { return current_; }
    /// The operations of the moves that are left, the current one first.
    std::span<const Operation> operations() const {
        return std::span(operations_).subspan(moves_made_);
    }
    /// Those that the assignment shows: the current one, and one more for each row of the board.
    std::span<const Operation> coming_operations() const {
        return operations().first(std::min(moves_left(), grid_.size.rows + 1));
    }
    int moves_left() const { return static_cast<int>(operations().size()); }
    bool finished() const { return moves_left() == 0; }
    /// The outcome if the game ended now.
    Outcome outcome() const { return puzzle::outcome(sum_, target_); }

    /// Why the cell cannot be picked, or nothing if it can.
    std::optional<PickError> check_pick(Cell cell) const;
    bool can_pick(Cell cell) const { return !check_pick(cell); }
    /// Every cell that can be picked, in reading order.
    std::vector<Cell> choices() const;
    /// Whether `b` is a possible B.
    bool has_preview(Cell b) const { return current_ && can_pick(b); }
    /// What A would become if `b` were picked. Needs has_preview(b).
    Digit preview(Cell b) const { return apply(grid_[*current_], operations().front(), grid_[b]); }
    /// The sum if `cell`, which must be legal, were picked.
    int sum_after(Cell cell) const;
    /// Needs can_pick(cell).
    void pick(Cell cell);

    bool operator==(const Position&) const = default;

private:
    Grid grid_;
    int target_;
    int sum_;
    std::vector<Operation> operations_;
    int moves_made_ = 0;
    std::optional<Cell> current_;
};

}  // namespace arcade::puzzle
