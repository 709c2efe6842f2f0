// Chooses the levels that follow the lessons, and prints them as rows for logic/puzzle/levels.cpp.
#include <array>
#include <map>
#include <string>

#include <fmt/format.h>

#include "logic/puzzle/difficulty.hpp"
#include "logic/puzzle/greedy.hpp"
#include "tests/support/exhaustive.hpp"

namespace arcade::puzzle {
namespace {

struct Block {
    int levels;
    int side;
    int moves;
    int greedy_player_wins;  ///< The most allowed, of 1,000 games.
};

/// Of thirty hard deals that the greedy player seldom wins,
/// prints those with the fewest ways to win.
void choose(const Block& block, Random& random) {
    std::multimap<int, Puzzle> by_lines;
    while (by_lines.size() < 30) {
        const Puzzle puzzle = deal({.difficulty = Difficulty::hard,
                                    .size = {block.side, block.side},
                                    .moves = block.moves},
                                   random);
        if (greedy_player_wins(puzzle, 1000, random) > block.greedy_player_wins) continue;
        by_lines.emplace(winning_lines(Position(puzzle)), puzzle);
    }
    for (int rank = block.levels - 1; rank >= 0; --rank) {
        const auto& [lines, puzzle] = *std::next(by_lines.begin(), rank);
        std::string digits;
        std::string operations;
        for (const Digit digit : puzzle.grid.digits) digits += std::to_string(digit);
        for (const Operation operation : puzzle.operations) operations += symbol(operation);
        fmt::print(
            "    // Ways to win: {4}\n"
            "    {{.side = {0}, .digits = \"{1}\", .operations = \"{2}\", .target = {3}}},\n",
            block.side, digits, operations, puzzle.target, lines);
    }
}

}  // namespace
}  // namespace arcade::puzzle

int main() {
    using arcade::puzzle::Block;
    constexpr std::array blocks{Block{3, 3, 3, 1000}, Block{5, 4, 4, 300}, Block{5, 4, 5, 100},
                                Block{5, 5, 6, 0}, Block{5, 6, 7, 0}};
    arcade::Random random(1);
    for (const Block& block : blocks) arcade::puzzle::choose(block, random);
}
