#include "logic/puzzle/levels.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "logic/puzzle/difficulty.hpp"

namespace arcade::puzzle {
namespace {

/// A level's puzzle, in a form that is compact enough for a table.
struct SquareBoard {
    int side;                     ///< The number of rows, and also of columns.
    std::string_view digits;      ///< The digit in every cell, in reading order.
    std::string_view operations;  ///< The symbol of each move's operation.
    int target;
};

/// The board for each level. Never change these, because players' saved stars refer to them.
constexpr std::array<SquareBoard, level_count> level_boards{{
    // The lessons.
    {.side = 2, .digits = "1234", .operations = "+", .target = 13},
    {.side = 2, .digits = "7512", .operations = "+", .target = 10},
    {.side = 2, .digits = "1475", .operations = "++", .target = 26},
    {.side = 2, .digits = "3721", .operations = "-", .target = 16},
    {.side = 2, .digits = "6311", .operations = "*", .target = 13},
    {.side = 2, .digits = "7211", .operations = "/", .target = 7},
    {.side = 2, .digits = "1625", .operations = "+-", .target = 15},

    // The remaining levels were chosen by tests/tools/choose_levels.cpp.
    // Ways to win: 1
    {.side = 3, .digits = "819969356", .operations = "-/-", .target = 64},
    // Ways to win: 1
    {.side = 3, .digits = "534093620", .operations = "-/*", .target = 41},
    // Ways to win: 1
    {.side = 3, .digits = "260783259", .operations = "//+", .target = 50},
    // Ways to win: 2
    {.side = 4, .digits = "0678258953007072", .operations = "--+-", .target = 44},
    // Ways to win: 2
    {.side = 4, .digits = "2625805920412083", .operations = "-**+", .target = 81},
    // Ways to win: 2
    {.side = 4, .digits = "6839843337821807", .operations = "*+++", .target = 100},
    // Ways to win: 2
    {.side = 4, .digits = "1468251757035253", .operations = "//+-", .target = 41},
    // Ways to win: 1
    {.side = 4, .digits = "5043161014619002", .operations = "-*/+", .target = 22},
    // Ways to win: 3
    {.side = 4, .digits = "9811270263573485", .operations = "/-/-*", .target = 40},
    // Ways to win: 2
    {.side = 4, .digits = "6163368087028595", .operations = "/*//+", .target = 41},
    // Ways to win: 2
    {.side = 4, .digits = "2210447337393990", .operations = "*/**+", .target = 85},
    // Ways to win: 1
    {.side = 4, .digits = "6126013413949673", .operations = "--*/-", .target = 38},
    // Ways to win: 1
    {.side = 4, .digits = "2912141860624450", .operations = "/*//-", .target = 69},
    // Ways to win: 11
    {.side = 5, .digits = "8591470055486432428952734", .operations = "+/-+-*", .target = 142},
    // Ways to win: 4
    {.side = 5, .digits = "9754985519115586354814710", .operations = "+/-+++", .target = 84},
    // Ways to win: 2
    {.side = 5, .digits = "0797160360470701564035888", .operations = "*+/-*-", .target = 67},
    // Ways to win: 2
    {.side = 5, .digits = "1558960197328255980018185", .operations = "*--/*-", .target = 70},
    // Ways to win: 1
    {.side = 5, .digits = "7745937912645227017919640", .operations = "/+**-*", .target = 141},
    // Ways to win: 5
    {.side = 6,
     .digits = "120544549180373160057788882857059840",
     .operations = "*//**-+",
     .target = 190},
    // Ways to win: 5
    {.side = 6,
     .digits = "876877391908804423203575985877320331",
     .operations = "-+--*++",
     .target = 127},
    // Ways to win: 3
    {.side = 6,
     .digits = "080441035182963705664633765134798133",
     .operations = "+-+*++-",
     .target = 185},
    // Ways to win: 3
    {.side = 6,
     .digits = "151227417633717720661110256491036067",
     .operations = "/++**-*",
     .target = 90},
    // Ways to win: 1
    {.side = 6,
     .digits = "783945449081483954364155504648556927",
     .operations = "+**/**-",
     .target = 211},
}};

/// The settings for the daily puzzle on one day of the week.
struct DailySettings {
    Difficulty difficulty;
    int moves;
};

/// The settings for each day. The greedy player wins less often on each day than on the day before.
constexpr std::array<DailySettings, 7> daily_settings{{
    {.difficulty = Difficulty::easy, .moves = 6},    // Monday
    {.difficulty = Difficulty::medium, .moves = 6},  // Tuesday
    {.difficulty = Difficulty::hard, .moves = 3},    // Wednesday
    {.difficulty = Difficulty::hard, .moves = 4},    // Thursday
    {.difficulty = Difficulty::hard, .moves = 5},    // Friday
    {.difficulty = Difficulty::hard, .moves = 6},    // Saturday
    {.difficulty = Difficulty::hard, .moves = 12},   // Sunday
}};

}  // namespace

Puzzle level(int number) {
    const SquareBoard& board = level_boards.at(number - 1);
    Puzzle puzzle{.grid = {.size = {.rows = board.side, .columns = board.side}},
                  .target = board.target};
    for (const char digit : board.digits) puzzle.grid.digits.push_back(digit - '0');
    for (const char sign : board.operations) {
        puzzle.operations.push_back(*std::ranges::find(all_operations, sign, symbol));
    }
    return puzzle;
}

Puzzle daily(std::chrono::year_month_day date) {
    const std::chrono::sys_days day(date);
    const unsigned days_since_monday = std::chrono::weekday(day).iso_encoding() - 1;
    const auto [difficulty, moves] = daily_settings.at(days_since_monday);
    // fork() scrambles the seed, so that a daily board differs from the board of any small --seed.
    Random random = Random(day.time_since_epoch().count()).fork();
    return deal({.difficulty = difficulty, .moves = moves}, random);
}

}  // namespace arcade::puzzle
