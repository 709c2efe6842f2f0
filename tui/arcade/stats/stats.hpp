// What the forms of `finch-arcade stats` share.
#pragma once

#include "tui/headless/console.hpp"
#include "tui/storage/collect.hpp"
#include "tui/storage/past.hpp"

namespace arcade {

/// Whose histories a report is about. They are read one pupil at a time, as a whole school's would
/// not fit in memory.
struct Roll {
    std::vector<Pupil> pupils;  ///< In the order of a register.
    std::vector<Scoring> scorings;
    std::optional<Date> since;
    std::vector<std::string> problems;  ///< One for each thing that could not be read.
    long long unreadable_lines = 0;

    /// A history that cannot be read is noted in `problems`, and is empty.
    Past read(const Pupil& pupil);
};

/// One game's totals and bests.
headless::Json stats_fields(const GameScores& game, Date today);

void show_players(headless::Console& console, Roll& roll);
void write_csv(headless::Console& console, Roll& roll);

}  // namespace arcade
