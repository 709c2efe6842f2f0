#include "logic/puzzle/file/board_file.hpp"
#include "logic/puzzle/file/syntax.hpp"
#include "logic/puzzle/file/title.hpp"
#include "logic/text.hpp"

namespace arcade::puzzle {
namespace {

using file::Key;

/// A key's line, or nothing if it has no value.
std::string setting(Key key, const std::string& value) {
    if (value.empty()) return {};
    return file::name(key) + ": " + value + '\n';
}

std::string symbols(const std::vector<Operation>& operations) {
    std::vector<std::string> words;
    words.reserve(operations.size());
    for (const Operation operation : operations) words.emplace_back(1, symbol(operation));
    return join(words, " ");
}

std::string rows(const Grid& grid) {
    std::string text;
    for (int row = 0; row < grid.size.rows; ++row) {
        for (int column = 0; column < grid.size.columns; ++column) {
            text += std::to_string(grid[{row, column}]);
            text += column + 1 < grid.size.columns ? ' ' : '\n';
        }
    }
    return text;
}

}  // namespace

std::string write_board_file(const Save& save) {
    const Puzzle& puzzle = save.puzzle;
    std::string text = setting(Key::format, file::current_format());
    text += setting(Key::title, file::title_as_value(puzzle.title));
    text += setting(Key::target, std::to_string(puzzle.target));
    text += setting(Key::moves, std::to_string(puzzle.operations.size()));
    text += setting(Key::operations, symbols(puzzle.operations));
    text += file::name(Key::grid) + ":\n" + rows(puzzle.grid);
    text += setting(Key::played, name(save.played));
    text += setting(Key::plan, name(save.plan));
    if (save.helped) text += setting(Key::helped, "yes");
    return text;
}

}  // namespace arcade::puzzle
