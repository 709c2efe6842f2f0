// The puzzle's board: digits in cells that are named as in a spreadsheet.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arcade::puzzle {

using Digit = std::uint8_t;

/// Counted from 0, at the top left.
struct Cell {
    int row = 0;
    int column = 0;
    bool operator==(const Cell&) const = default;
};

/// Cells in the order that they are picked.
using Line = std::vector<Cell>;

/// "c1" for the third cell of the top row.
std::string name(Cell cell);

/// "a1 c1".
std::string name(const Line& line);

/// A letter of either case and a number. The cell need not be on any board.
std::optional<Cell> parse_cell(std::string_view text);

/// One column for each letter.
constexpr int max_side = 26;

struct Size {
    int rows = 6;
    int columns = 6;
    int cells() const { return rows * columns; }
    bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns;
    }
    bool operator==(const Size&) const = default;
};

/// "6x8", rows first.
std::string name(Size size);

struct Grid {
    Size size;
    std::vector<Digit> digits;  ///< Row after row.

    Digit& operator[](Cell cell) { return digits[cell.row * size.columns + cell.column]; }
    Digit operator[](Cell cell) const { return digits[cell.row * size.columns + cell.column]; }
    int sum() const;
    bool operator==(const Grid&) const = default;
};

}  // namespace arcade::puzzle
