// The forms of `finch-arcade stats`.
#pragma once

#include "tui/headless/console.hpp"
#include "tui/stats/report.hpp"

namespace arcade {

/// One game's totals and bests.
headless::Json stats_fields(const GameScores& game);

/// The table of marks, and then everyone's totals.
void say_class(headless::Console& console, const Report& report);
/// The same, as an event for each pupil.
void emit_class(headless::Console& console, const Report& report);

/// The headings of the CSV, and of the workbook's sheet of attempts.
inline constexpr std::array row_headings{"player",  "time",  "game",   "label",  "try",
                                         "outcome", "score", "helped", "folder", "taken_back"};
void write_csv(headless::Console& console, const Report& report);

/// Returns the bytes of an .xlsx file, with the sheets Marks and Attempts. Throws FileError.
std::string make_workbook(const Report& report);

}  // namespace arcade
