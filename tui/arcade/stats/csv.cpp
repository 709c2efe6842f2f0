// `finch-arcade stats --csv`: a row for each attempt, for a spreadsheet.
#include <algorithm>
#include <deque>

#include <fmt/format.h>

#include "tui/arcade/stats/stats.hpp"

namespace arcade {
namespace {

/// Someone's own text, as a cell that no spreadsheet will split, or run as a formula.
std::string text_cell(const std::string& text) {
    const bool looks_like_a_formula = text.find_first_of("=+-@") == 0;
    // A pupil's number, such as 007, would lose its zeros.
    const bool looks_like_a_number =
        !text.empty() && text.find_first_not_of("0123456789 .,/:-") == std::string::npos;
    std::string cell = looks_like_a_formula || looks_like_a_number ? "'" : "";
    for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
    return cell.find_first_of(",;\"") == std::string::npos ? cell : '"' + cell + '"';
}

std::string csv_row(const std::string& player, const PastAttempt& attempt) {
    return fmt::format(
        "{},{},{},{},{},{},{},{}\r\n", text_cell(player), local_time_text(attempt.time),
        attempt.game, text_cell(attempt.label), attempt.number, attempt.outcome.value_or("left"),
        attempt.score ? std::to_string(*attempt.score) : "", attempt.is_helped() ? "yes" : "no");
}

/// Where a row is. A string for each of a million rows would take twice the memory.
struct RowPlace {
    std::time_t time;
    std::uint32_t pupil;
    std::uint32_t start;
    auto operator<=>(const RowPlace&) const = default;
};

}  // namespace

void write_csv(headless::Console& console, Roll& roll) {
    std::vector<std::string> rows_by_pupil;
    std::deque<RowPlace> places;
    for (const Pupil& pupil : roll.pupils) {
        std::string rows;
        for (const PastAttempt& attempt : roll.read(pupil).attempts) {
            places.push_back({attempt.time, static_cast<std::uint32_t>(rows_by_pupil.size()),
                              static_cast<std::uint32_t>(rows.size())});
            rows += csv_row(pupil.name, attempt);
        }
        rows_by_pupil.push_back(rows);
        console.loop().check_signals();
    }
    std::ranges::sort(places);

    // Without a byte order mark, Excel reads the file in the system's own code page.
    console.say("\uFEFFplayer,time,game,label,try,outcome,score,helped\r");
    for (const RowPlace& place : places) {
        const std::string_view rest =
            std::string_view(rows_by_pupil[place.pupil]).substr(place.start);
        console.say(rest.substr(0, rest.find('\n')));
        console.flush_if_full();
    }
}

}  // namespace arcade
