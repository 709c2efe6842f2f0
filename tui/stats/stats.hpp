// The output formats of `finch-arcade stats`: text tables, JSON events, CSV and an Excel workbook.
#pragma once

#include "tui/headless/console.hpp"
#include "tui/stats/report.hpp"

namespace arcade {

/// Returns one player's totals and best scores in one game, as a JSON object.
headless::Json stats_fields(const GameScores& game);

/// Prints the class's table of marks as text, followed by a table of each pupil's totals.
void print_class_as_text(headless::Console& console, const Report& report);
/// Prints a JSON event for each pupil. It holds the pupil's totals, their marks (grades), and their
/// results in the boards, duels and matches that two or more pupils finished.
void print_class_as_json(headless::Console& console, const Report& report);

/// The column headings of the CSV, and of the workbook's Attempts sheet.
inline constexpr std::array attempt_headings{"player", "time",       "game",    "label",
                                             "try",    "outcome",    "score",   "helped",
                                             "folder", "taken_back", "unaided", "shared"};
/// Returns "yes" or "no" for a cell of a table, or an empty string if `answer` is nullopt
/// (unknown).
inline std::string yes_or_no(std::optional<bool> answer) {
    if (!answer) return "";
    return *answer ? "yes" : "no";
}
/// Prints the report as CSV: the headings, and then a row for each attempt. For Excel's sake, the
/// text starts with a UTF-8 byte order mark, and each line ends with "\r\n".
void write_csv(headless::Console& console, const Report& report);

/// Returns the bytes of an .xlsx file with the sheets Marks and Attempts. A third sheet, Warnings,
/// is added if the report has any warnings. Throws FileError if the workbook cannot be made, or if
/// the program was built without libxlsxwriter.
std::string make_workbook(const Report& report);

}  // namespace arcade
