#include "logic/puzzle/rules.hpp"

#include <algorithm>

#include "logic/text.hpp"

namespace arcade::puzzle {

Objection check_size(Size size) {
    const auto [least, most] = std::minmax(size.rows, size.columns);
    if (least >= 1 && most >= 2 && most <= max_side) return {};
    return "a board has 1 to " + std::to_string(max_side) +
           " rows and columns, and two cells or more";
}

Objection check_moves(int moves) {
    if (moves >= 1 && moves <= max_moves) return {};
    return "moves run from 1 to " + std::to_string(max_moves);
}

Objection check_target(int target, Size size) {
    const int most = 9 * size.cells();
    if (target >= 0 && target <= most) return {};
    return "the target runs from 0 to " + std::to_string(most) + " on a board of " +
           counted(size.cells(), "cell");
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

Position::Position(const Puzzle& puzzle, const Line& played)
    : grid_(puzzle.grid),
      target_(puzzle.target),
      sum_(grid_.sum()),
      operations_(puzzle.operations) {
    for (const Cell cell : played) pick(cell);
}

bool Position::can_pick(Cell cell) const {
    if (finished() || !grid_.size.contains(cell)) return false;
    return !current_ || (cell.row == current_->row) != (cell.column == current_->column);
}

Objection Position::check_pick(Cell cell) const {
    if (can_pick(cell)) return {};
    if (finished()) return "no moves are left";
    if (!grid_.size.contains(cell)) {
        const Cell last{grid_.size.rows - 1, grid_.size.columns - 1};
        return name(cell) + " is off the board, which runs from a1 to " + name(last);
    }
    if (cell == current_) return name(cell) + " is A: pick another cell in its row or column";
    return name(cell) + " is not in the row or column of " + name(*current_);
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
