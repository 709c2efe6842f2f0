#include "logic/puzzle/grid.hpp"

#include <numeric>

#include "logic/base/text.hpp"

namespace arcade::puzzle {

std::string name(Cell cell) {
    return static_cast<char>('a' + cell.column) + std::to_string(cell.row + 1);
}

std::string name(const Picks& picks) {
    std::vector<std::string> names;
    for (const Cell cell : picks) names.push_back(name(cell));
    return join(names, " ");
}

std::optional<Cell> parse_cell(std::string_view text) {
    const std::string word = lower(trim(text));
    if (word.size() < 2 || word[0] < 'a' || word[0] > 'z') return std::nullopt;
    const auto row = parse_int(word.substr(1));
    constexpr int max_row_number = 9999;
    const bool has_sign = word[1] == '-' || word[1] == '+';
    if (!row || has_sign || *row > max_row_number) return std::nullopt;
    return Cell{.row = *row - 1, .column = word[0] - 'a'};
}

std::string name(Size size) {
    return std::to_string(size.rows) + 'x' + std::to_string(size.columns);
}

int Grid::sum() const {
    return std::accumulate(digits.begin(), digits.end(), 0);
}

}  // namespace arcade::puzzle
