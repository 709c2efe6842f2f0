#include "logic/puzzle/rules.hpp"

#include <algorithm>

namespace arcade::puzzle {

int max_target(Size size) {
    return max_digit * size.cells();
}

bool is_valid_size(Size size) {
    const auto [shorter_side, longer_side] = std::minmax(size.rows, size.columns);
    return shorter_side >= 1 && longer_side >= 2 && longer_side <= max_side;
}

bool is_valid_moves(int moves) {
    return moves >= 1 && moves <= max_moves;
}

bool is_valid_target(int target, Size size) {
    return target >= 0 && target <= max_target(size);
}

Outcome outcome(int sum, int target) {
    if (sum == target) return Outcome::exact;
    return sum < target ? Outcome::under : Outcome::over;
}

std::string name(Outcome outcome) {
    switch (outcome) {
        case Outcome::exact: return "exact";
        case Outcome::under: return "under";
        case Outcome::over: break;
    }
    return "over";
}

Position::Position(const Puzzle& puzzle, const Picks& played)
    : grid_(puzzle.grid),
      target_(puzzle.target),
      sum_(grid_.sum()),
      operations_(puzzle.operations) {
    for (const Cell cell : played) pick(cell);
}

std::optional<PickError> Position::check_pick(Cell cell) const {
    if (finished()) return PickError::no_moves_left;
    if (!grid_.size.contains(cell)) return PickError::off_the_board;
    if (!current_) return std::nullopt;  // The first pick may be any cell.
    if (cell == *current_) return PickError::is_current;
    if (cell.row != current_->row && cell.column != current_->column)
        return PickError::not_in_row_or_column;
    return std::nullopt;
}

std::vector<Cell> Position::choices() const {
    std::vector<Cell> cells;
    for (int row = 0; row < grid_.size.rows; ++row) {
        for (int column = 0; column < grid_.size.columns; ++column) {
            if (can_pick({row, column})) cells.push_back({row, column});
        }
    }
    return cells;
}

int Position::sum_after(Cell cell) const {
    return current_ ? sum_ - grid_[*current_] + preview(cell) : sum_;
}

void Position::pick(Cell cell) {
    if (current_) {
        sum_ = sum_after(cell);
        grid_[*current_] = preview(cell);
        ++moves_made_;
    }
    current_ = cell;
}

}  // namespace arcade::puzzle
