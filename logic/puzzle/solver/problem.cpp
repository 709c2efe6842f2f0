#include "logic/puzzle/solver/problem.hpp"

#include <numeric>

#include "logic/base/random.hpp"

namespace arcade::puzzle::solver {
namespace {

int index_of(Cell cell, Size size) {
    return cell.row * size.columns + cell.column;
}

Cell cell_at(int index, Size size) {
    return {index / size.columns, index % size.columns};
}

std::vector<int> in_line_with(Cell cell, Size size) {
    std::vector<int> others;
    others.reserve(size.rows + size.columns);
    for (int row = 0; row < size.rows; ++row) {
        if (row != cell.row) others.push_back(index_of({row, cell.column}, size));
    }
    for (int column = 0; column < size.columns; ++column) {
        if (column != cell.column) others.push_back(index_of({cell.row, column}, size));
    }
    return others;
}

Problem::Results tabulate(Operation operation) {
    Problem::Results results{};
    for (Digit a = 0; a < 10; ++a) {
        for (Digit b = 0; b < 10; ++b) results[a][b] = apply(a, operation, b);
    }
    return results;
}

}  // namespace

Problem::Problem(const Position& position)
    : size_(position.grid().size),
      target_(position.target()),
      start_{.digits = position.grid().digits, .sum = position.sum()},
      keys_(cells() + 1) {
    if (const auto current = position.current()) start_.at = index_of(*current, size_);
    for (const Operation operation : position.operations()) results_.push_back(tabulate(operation));

    std::vector<int>& first_picks = choices_.emplace_back(cells());
    std::iota(first_picks.begin(), first_picks.end(), 0);
    for (int cell = 0; cell < cells(); ++cell) {
        choices_.push_back(in_line_with(cell_at(cell, size_), size_));
    }

    Random random(0);
    for (std::uint64_t& key : keys_) key = random.next();
}

Line Problem::line(const Picks& picks) const {
    Line line;
    for (const int cell : picks) line.push_back(cell_at(cell, size_));
    return line;
}

}  // namespace arcade::puzzle::solver
