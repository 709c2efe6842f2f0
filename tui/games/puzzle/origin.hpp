// Where a board came from: a deal, a level, a day or a file.
#pragma once

#include "logic/puzzle/difficulty.hpp"
#include "logic/puzzle/levels.hpp"
#include "tui/storage/dates.hpp"

namespace arcade::puzzle {

/// With no seed, level or day, it is a file.
struct Origin {
    /// "hard, seed 7", "Level 9", "Daily 2026-12-25", or a file's title.
    std::string label() const;

    std::string title;                     ///< A file's.
    std::optional<std::uint64_t> seed;     ///< Of a deal, or of a board for practice.
    std::optional<Difficulty> difficulty;  ///< Of a deal.
    bool is_custom = false;  ///< The deal's moves or target were not left to its difficulty.
    bool is_practice = false;
    std::optional<int> rank;  ///< Of a board for practice. Before release 2.0 they had none.
    std::optional<int> level;
    std::optional<Date> day;

    /// The difficulty, if that alone set the moves and the target.
    std::optional<Difficulty> preset() const { return is_custom ? std::nullopt : difficulty; }
};

Origin origin_of_deal(const Settings& settings, std::uint64_t seed);
Origin origin_of_practice(int rank, std::uint64_t seed);
Origin origin_of_level(int number);
Origin origin_of_day(Date day);

/// A save has its origin's label for a title. That is believed only if the origin which it names
/// gives this very board.
Origin origin_of_file(const Puzzle& puzzle);

/// The same for every game of one board, whatever its title, in every release. Picks that were
/// given with the board are part of it.
std::string board_id(const Puzzle& puzzle, std::span<const Cell> given = {});

}  // namespace arcade::puzzle
