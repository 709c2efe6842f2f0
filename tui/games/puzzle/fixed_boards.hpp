// The boards that are the same for everyone: the levels, and each day's puzzle.
// A save knows which one it is by its title, so it needs no key of its own in the file.
#pragma once

#include <chrono>

#include "logic/puzzle/levels.hpp"
#include "logic/puzzle/save.hpp"

namespace arcade::puzzle {

using Date = std::chrono::sys_days;

/// By this machine's clock and time zone.
Date today();
/// "2026-12-25".
std::string date_text(Date date);
std::optional<Date> parse_date(std::string_view text);

Save level_save(int number);
Save daily_save(Date date);

/// Nothing, unless both the title and the board are that level's, or that day's.
std::optional<int> level_of(const Puzzle& puzzle);
std::optional<Date> date_of(const Puzzle& puzzle);

/// What a lesson teaches. Empty for a level that is no lesson.
std::string lesson_name(int level);
std::string coaching(int level);

}  // namespace arcade::puzzle
