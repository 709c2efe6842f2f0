#include "tui/games/puzzle/headless/board_text.hpp"

#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "logic/puzzle/reach.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {
namespace {

/// "Now: [+]. Next: - * /. Then: + +"
std::string operations_text(const Position& position) {
    const auto next = position.coming_operations().subspan(1);
    const auto later = position.operations().subspan(next.size() + 1);
    std::string text = fmt::format("Now: [{}]", symbol(position.operations().front()));
    if (!next.empty()) text += ". Next: " + join(words::symbols(next), " ");
    if (!later.empty()) text += ". Then: " + join(words::symbols(later), " ");
    return text;
}

std::string cell_text(const Position& position, Cell cell) {
    const int digit = position.grid()[cell];
    if (cell == position.current()) return fmt::format("[{}]  ", digit);
    if (position.has_preview(cell)) return fmt::format(" {}({})", digit, position.preview(cell));
    return fmt::format(" {}   ", digit);
}

}  // namespace

std::string board_text(const Position& position) {
    const Size size = position.grid().size;
    std::string text = fmt::format("\nTarget {}, {} left", position.target(),
                                   counted(position.moves_left(), "move"));
    if (!position.finished()) text += ". " + operations_text(position);
    text += '\n';
    for (int column = 0; column < size.columns; ++column) {
        text += fmt::format("{:>{}}", static_cast<char>('a' + column), column == 0 ? 5 : 6);
    }
    for (int row = 0; row < size.rows; ++row) {
        text += fmt::format("\n{:2}", row + 1);
        for (int column = 0; column < size.columns; ++column) {
            text += ' ' + cell_text(position, {row, column});
        }
        text.erase(text.find_last_not_of(' ') + 1);
    }
    return text + fmt::format("\nSum {}, {}", position.sum(), words::standing(position));
}

std::string picks_text(const Position& position, bool shows_reach) {
    std::vector<std::string> lines;
    std::vector<std::string> hopeless_starts;
    for (const Cell cell : position.choices()) {
        const bool is_marked = shows_reach && is_dead_end(position, cell);
        if (!position.current()) {
            if (is_marked) hopeless_starts.push_back(name(cell));
            continue;
        }
        std::string line =
            fmt::format("{}: {} becomes {}, and the sum {}.", name(cell), name(*position.current()),
                        position.preview(cell), position.sum_after(cell));
        if (is_marked) line += " Out of reach. " + words::reach_after_pick(position, cell);
        lines.push_back("  " + line);
    }
    if (!hopeless_starts.empty())
        return "The target is out of reach from " + listed(hopeless_starts) + '.';
    return lines.empty() ? "" : "Your picks:\n" + join(lines, "\n");
}

}  // namespace arcade::puzzle
