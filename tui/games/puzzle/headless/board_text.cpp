#include "tui/games/puzzle/headless/board_text.hpp"

#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "logic/puzzle/reach.hpp"
#include "tui/games/puzzle/headless/sentences.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {
namespace {

/// Returns one cell as five characters. The current cell (A) is in square brackets. A cell that can
/// be picked next is followed by the digit that A would become, as in " 5(8)".
std::string cell_text(const Position& position, Cell cell) {
    const int digit = position.grid()[cell];
    if (cell == position.current()) return fmt::format("[{}]  ", digit);
    if (position.has_preview(cell)) return fmt::format(" {}({})", digit, position.preview(cell));
    return fmt::format(" {}   ", digit);
}

}  // namespace

std::string board_text(const Position& position) {
    const Size size = position.grid().size;
    std::string text = fmt::format("\nTarget {}, {} left.", position.target(),
                                   counted(position.moves_left(), "move"));
    if (!position.finished()) text += ' ' + operations_in_words(position);
    text += '\n';
    for (int column = 0; column < size.columns; ++column) {
        // Each letter is right-aligned so that it lies above the digits of its column.
        const int width = column == 0 ? 5 : 6;
        text += fmt::format("{:>{}}", static_cast<char>('a' + column), width);
    }
    for (int row = 0; row < size.rows; ++row) {
        text += fmt::format("\n{:2}", row + 1);
        for (int column = 0; column < size.columns; ++column) {
            text += ' ' + cell_text(position, {row, column});
        }
        text.erase(text.find_last_not_of(' ') + 1);  // Removes trailing spaces.
    }
    text += fmt::format("\nSum {}, {}.", position.sum(), words::current_gap(position));
    // A screen reader skips the brackets around the current cell, so the cell is also named.
    if (const auto cell = position.current(); cell && !position.finished())
        text +=
            fmt::format(" You are on {}, which is {}.", name(*cell), int{position.grid()[*cell]});
    return text;
}

std::string picks_text(const Position& position, bool shows_dead_ends) {
    std::vector<std::string> lines;
    std::vector<std::string> dead_end_starts;
    for (const Cell cell : position.choices()) {
        const bool is_shown_as_dead_end = shows_dead_ends && is_dead_end(position, cell);
        if (!position.current()) {
            if (is_shown_as_dead_end) dead_end_starts.push_back(name(cell));
            continue;
        }
        std::string line = fmt::format("{}: {} becomes {}, and the sum is {}.", name(cell),
                                       name(*position.current()), position.preview(cell),
                                       position.sum_after(cell));
        if (is_shown_as_dead_end) line += " Dead end. " + words::describe_reach(position, cell);
        lines.push_back("  " + line);
    }
    if (!dead_end_starts.empty())
        return "You cannot hit the target if you start on " + listed(dead_end_starts, "or") + '.';
    return lines.empty() ? "" : "You can pick:\n" + join(lines, "\n");
}

}  // namespace arcade::puzzle
