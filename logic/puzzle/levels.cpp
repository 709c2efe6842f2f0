#include "logic/puzzle/levels.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "logic/puzzle/difficulty.hpp"

namespace arcade::puzzle {
namespace {

struct SquareBoard {
    int side;
    std::string_view digits;  ///< Row after row.
    std::string_view operations;
    int target;
};

// Players' stars are for these very boards, so they never change.
constexpr std::array<SquareBoard, level_count> level_boards{{
    // The lessons.
    {2, "1234", "+", 13},
    {2, "7512", "+", 10},
    {2, "1475", "++", 26},
    {2, "3721", "-", 16},
    {2, "6311", "*", 13},
    {2, "7211", "/", 7},
    {2, "1625", "+-", 15},
    // The output of tests/tools/choose_levels.cpp.
    {3, "819969356", "-/-", 64},                                  // Ways to win: 1
    {3, "534093620", "-/*", 41},                                  // Ways to win: 1
    {3, "260783259", "//+", 50},                                  // Ways to win: 1
    {4, "0678258953007072", "--+-", 44},                          // Ways to win: 2
    {4, "2625805920412083", "-**+", 81},                          // Ways to win: 2
    {4, "6839843337821807", "*+++", 100},                         // Ways to win: 2
    {4, "1468251757035253", "//+-", 41},                          // Ways to win: 2
    {4, "5043161014619002", "-*/+", 22},                          // Ways to win: 1
    {4, "9811270263573485", "/-/-*", 40},                         // Ways to win: 3
    {4, "6163368087028595", "/*//+", 41},                         // Ways to win: 2
    {4, "2210447337393990", "*/**+", 85},                         // Ways to win: 2
    {4, "6126013413949673", "--*/-", 38},                         // Ways to win: 1
    {4, "2912141860624450", "/*//-", 69},                         // Ways to win: 1
    {5, "8591470055486432428952734", "+/-+-*", 142},              // Ways to win: 11
    {5, "9754985519115586354814710", "+/-+++", 84},               // Ways to win: 4
    {5, "0797160360470701564035888", "*+/-*-", 67},               // Ways to win: 2
    {5, "1558960197328255980018185", "*--/*-", 70},               // Ways to win: 2
    {5, "7745937912645227017919640", "/+**-*", 141},              // Ways to win: 1
    {6, "120544549180373160057788882857059840", "*//**-+", 190},  // Ways to win: 5
    {6, "876877391908804423203575985877320331", "-+--*++", 127},  // Ways to win: 5
    {6, "080441035182963705664633765134798133", "+-+*++-", 185},  // Ways to win: 3
    {6, "151227417633717720661110256491036067", "/++**-*", 90},   // Ways to win: 3
    {6, "783945449081483954364155504648556927", "+**/**-", 211},  // Ways to win: 1
}};

struct Day {
    Difficulty difficulty;
    int moves;
};

// From Monday to Sunday. The greedy player ends exact less often on each day than on the last.
constexpr std::array<Day, 7> week{{{Difficulty::easy, 6},
                                   {Difficulty::medium, 6},
                                   {Difficulty::hard, 3},
                                   {Difficulty::hard, 4},
                                   {Difficulty::hard, 5},
                                   {Difficulty::hard, 6},
                                   {Difficulty::hard, 12}}};

}  // namespace

Puzzle level(int number) {
    const SquareBoard& board = level_boards.at(number - 1);
    Puzzle puzzle{.grid = {.size = {board.side, board.side}}, .target = board.target};
    for (const char digit : board.digits) puzzle.grid.digits.push_back(digit - '0');
    for (const char sign : board.operations) {
        puzzle.operations.push_back(*std::ranges::find(all_operations, sign, symbol));
    }
    return puzzle;
}

Puzzle daily(std::chrono::year_month_day date) {
    const std::chrono::sys_days day(date);
    const auto [difficulty, moves] = week.at(std::chrono::weekday(day).iso_encoding() - 1);
    // fork() scrambles the seed, so that a day does not deal the board of a small --seed.
    Random random = Random(day.time_since_epoch().count()).fork();
    return deal({.difficulty = difficulty, .moves = moves}, random);
}

}  // namespace arcade::puzzle
