// Where a board came from: a deal, a level, a day or a file.
#pragma once

#include "logic/puzzle/difficulty.hpp"
#include "logic/puzzle/levels.hpp"
#include "tui/storage/dates.hpp"

namespace arcade::puzzle {

/// At most one of the last four is set. With none, it is a file, or a deal with settings of one's
/// own.
struct Origin {
    std::string label;  ///< "hard, seed 7", "Level 9", "Daily 2026-12-25", or a file's title.
    std::optional<Difficulty> difficulty;  ///< If that alone set the moves and the target.
    std::optional<int> level;
    std::optional<Date> day;
    bool is_practice = false;
};

Origin origin_of_deal(const Settings& settings, std::uint64_t seed);
Origin origin_of_practice(std::uint64_t seed);
Origin origin_of_level(int number);
Origin origin_of_day(Date day);

/// A save has its origin's label for a title. That is believed only if the origin which it names
/// gives this very board.
Origin origin_of_file(const Puzzle& puzzle);

/// The same for every game of one board, whatever its title, in every release.
std::string board_id(const Puzzle& puzzle);

}  // namespace arcade::puzzle
