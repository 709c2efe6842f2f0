#include "logic/puzzle/solver/problem.hpp"

#include <numeric>

#include "logic/base/random.hpp"

namespace arcade::puzzle::solver {
namespace {

/// Returns the cell's number, counting from 0 in reading order.
int index_of(Cell cell, Size size) {
    return cell.row * size.columns + cell.column;
}

/// Returns the row and column of the cell whose number is `index`.
Cell cell_at(int index, Size size) {
    return {.row = index / size.columns, .column = index % size.columns};
}

/// Returns the numbers of the other cells in the same column or row as `cell`.
CellNumbers others_in_row_or_column(Cell cell, Size size) {
    CellNumbers others;
    others.reserve(size.rows + size.columns);
    for (int row = 0; row < size.rows; ++row) {
        if (row != cell.row) others.push_back(index_of({row, cell.column}, size));
    }
    for (int column = 0; column < size.columns; ++column) {
        if (column != cell.column) others.push_back(index_of({cell.row, column}, size));
    }
    return others;
}

/// Builds the lookup table of what `operation` gives for every pair of digits.
Problem::ResultTable tabulate(Operation operation) {
    Problem::ResultTable results{};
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
      hash_keys_(cells() + 1) {
    if (const auto current = position.current()) start_.current = index_of(*current, size_);
    for (const Operation operation : position.operations())
        result_tables_.push_back(tabulate(operation));

    CellNumbers& first_picks = choices_.emplace_back(cells());
    std::iota(first_picks.begin(), first_picks.end(), 0);
    for (int cell = 0; cell < cells(); ++cell) {
        choices_.push_back(others_in_row_or_column(cell_at(cell, size_), size_));
    }

    // The seed is fixed, because the beam search breaks ties by hash and must be repeatable.
    Random random(0);
    for (std::uint64_t& key : hash_keys_) key = random.next();
}

Picks Problem::to_picks(const CellNumbers& cell_numbers) const {
    Picks picks;
    for (const int cell : cell_numbers) picks.push_back(cell_at(cell, size_));
    return picks;
}

}  // namespace arcade::puzzle::solver
