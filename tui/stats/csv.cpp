// The output of `finch-arcade stats --csv`, which has a row for each attempt.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tui/stats/stats.hpp"

namespace arcade {
namespace {

/// Escapes text that a user wrote, such as a name, as a CSV cell. A spreadsheet will not split the
/// cell, run it as a formula or turn it into a number.
std::string text_cell(const std::string& text) {
    const bool looks_like_a_formula = text.find_first_of("=+-@") == 0;
    // A pupil's number, such as 007, would lose its zeros.
    const bool looks_like_a_number =
        !text.empty() && text.find_first_not_of("0123456789 .,/:-") == std::string::npos;
    std::string cell = looks_like_a_formula || looks_like_a_number ? "'" : "";
    for (const char letter : text) {
        if (letter == '"') cell += '"';  // CSV escapes a quotation mark by doubling it.
        cell += letter;
    }
    const bool needs_quotes = cell.find_first_of(",;\"") != std::string::npos;
    return needs_quotes ? '"' + cell + '"' : cell;
}

}  // namespace

void write_csv(headless::Console& console, const Report& report) {
    // Without a byte order mark, Excel reads the file in the system's own code page.
    console.say(fmt::format("\uFEFF{}\r", fmt::join(attempt_headings, ",")));
    for (const auto& [pupil, attempt, is_shared] : report.rows()) {
        const auto [outcome, score, is_comparable] = attempt->current_result();
        console.say(fmt::format(
            "{},{},{},{},{},{},{},{},{},{},{},{}\r", text_cell(pupil->name),
            local_time_text(attempt->time), attempt->game(), text_cell(report.label_of(*attempt)),
            attempt->try_number, outcome.value_or("left"), score ? std::to_string(*score) : "",
            yes_or_no(attempt->is_helped()), text_cell(pupil->folder), attempt->moves_undone,
            yes_or_no(attempt->was_unaided()), yes_or_no(is_shared)));
        console.flush_if_full();
    }
}

}  // namespace arcade
