// The puzzle's board, which is a grid of digits. Cells are named as in a spreadsheet, with a letter
// for the column and a number for the row.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arcade::puzzle {

/// The value in one cell of the board, from 0 to 9.
using Digit = std::uint8_t;

/// The largest value that a cell can hold.
constexpr int max_digit = 9;

/// The coordinates of one cell. Rows and columns are counted from 0, starting at the top left.
struct Cell {
    int row = 0;
    int column = 0;
    bool operator==(const Cell&) const = default;
};

/// A list of cells, in the order in which they are picked. In a game, the first pick chooses the
/// starting cell, and each later pick makes one move.
using Picks = std::vector<Cell>;

/// Returns the cell's name, such as "c1" for the third cell of the top row.
std::string name(Cell cell);

/// Returns the names of the picked cells, separated by spaces, such as "a1 c1".
std::string name(const Picks& picks);

/// Parses a cell's name, such as "c1" or "C1". Returns nullopt unless the text is a letter followed
/// by a number up to 9999. Does not check that the cell is on the board.
std::optional<Cell> parse_cell(std::string_view text);

/// The most rows or columns that a board can have. Each column needs a letter from a to z.
constexpr int max_side = 26;

/// The dimensions of a board.
struct Size {
    int rows = 6;
    int columns = 6;

    /// Returns the number of cells on the board.
    int cells() const { return rows * columns; }

    /// Returns true if the cell lies on a board of this size.
    bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns;
    }

    bool operator==(const Size&) const = default;
};

/// Returns the size as text, such as "6x8" for 6 rows and 8 columns.
std::string name(Size size);

/// A rectangular board with one digit in each cell.
struct Grid {
    Size size;
    /// The digit in every cell, in reading order: the top row from left to right, then the next.
    std::vector<Digit> digits;

    /// Returns a reference to the digit in `cell`, which must be on the board.
    Digit& operator[](Cell cell) { return digits[cell.row * size.columns + cell.column]; }

    /// Returns the digit in `cell`, which must be on the board.
    Digit operator[](Cell cell) const { return digits[cell.row * size.columns + cell.column]; }

    /// Returns the sum of all the digits on the board.
    int sum() const;

    bool operator==(const Grid&) const = default;
};

}  // namespace arcade::puzzle
