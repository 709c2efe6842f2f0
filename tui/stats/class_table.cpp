// `finch-arcade stats --players`: everyone's marks where they played the same, and their totals.
#include <span>

#include <nlohmann/json.hpp>

#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "logic/base/width.hpp"
#include "tui/stats/stats.hpp"

namespace arcade {
namespace {

using headless::Console;
using headless::Json;
using TableRow = std::vector<std::string>;

/// Prints a table whose first column has the names. Columns that do not fit in 80 characters go in
/// a further table, which repeats the names.
void say_table(headless::Console& console, const std::vector<TableRow>& rows, int gap) {
    constexpr int page_width = 80;
    std::vector<int> widths(rows.front().size());
    for (const TableRow& row : rows) {
        for (std::size_t at = 0; at < row.size(); ++at)
            widths[at] = std::max(widths[at], width_of(row[at]));
    }
    // A terminal may show the numbers that follow a Hebrew or Arabic name from right to left too,
    // and ignore the marks that ask it not to. So with such a name, the names go last.
    const bool names_go_last = std::ranges::any_of(rows, [](const TableRow& row) {
        return std::ranges::any_of(from_utf8(row[0]), is_right_to_left);
    });

    for (std::size_t first = 1, end = 1; first < widths.size(); first = end) {
        int width = widths[0] + (names_go_last ? width_of(" | ") : 0) + gap + widths[end++];
        while (end < widths.size() && width + gap + widths[end] <= page_width)
            width += gap + widths[end++];
        console.say("");
        for (const TableRow& row : rows) {
            std::string cells;
            for (std::size_t at = first; at < end; ++at)
                cells += repeat(" ", gap + widths[at] - width_of(row[at])) + row[at];
            const std::string line =
                names_go_last ? cells + " | " + row[0]
                              : row[0] + repeat(" ", widths[0] - width_of(row[0])) + cells;
            console.say(line.substr(0, line.find_last_not_of(' ') + 1));
        }
    }
}

/// "3 (try 2)", "left" or "-".
std::string cell_for(const Mark& mark) {
    if (!mark.score) return mark.note.empty() ? "-" : mark.note;
    return std::to_string(*mark.score) + (mark.note.empty() ? "" : " (" + mark.note + ')');
}

void say_marks(Console& console, const Report& report) {
    constexpr std::size_t most_to_read = 30;
    const std::vector<Contest> all = report.contests();
    if (all.empty()) return;
    console.say("\nMarks: the first finish of whatever two or more attempted");
    std::vector<TableRow> rows{{"Player"}};
    for (const Pupil* pupil : report.pupils()) rows.push_back({pupil->title()});
    for (const Scoring& scoring : console.session().scorings()) {
        std::vector<const Contest*> own;
        for (const Contest& contest : all) {
            if (contest.scoring == &scoring) own.push_back(&contest);
        }
        if (own.empty()) continue;
        console.say(scoring.title + ", by " + own.front()->how_to_read());
        if (own.size() > most_to_read)
            console.say("  These are the latest " + std::to_string(most_to_read) + " of " +
                        std::to_string(own.size()) + ". --xlsx has them all.");
        for (const Contest* contest : std::span(own).last(std::min(own.size(), most_to_read))) {
            rows[0].push_back('#' + std::to_string(rows[0].size()));
            console.say("  " + rows[0].back() + "  " + contest->label);
            for (std::size_t at = 0; at < report.pupils().size(); ++at)
                rows[1 + at].push_back(cell_for(mark_for(*contest, *report.pupils()[at])));
        }
    }
    say_table(console, rows, 2);
}

/// Adds the game's columns, if anyone has played it.
void add_totals(std::vector<TableRow>& rows, const Report& report, const Scoring& scoring) {
    std::vector<GameScores> all;
    for (const Pupil* pupil : report.pupils())
        all.emplace_back(scoring, pupil->ledger(), report.period());
    if (std::ranges::all_of(all, [](const GameScores& game) { return game.played == 0; })) return;
    rows[0].push_back(scoring.title);
    rows[1].emplace_back("games");
    for (const Scoring::Count& count : scoring.counts) rows[1].push_back(count.name);
    if (scoring.average) rows[1].push_back(scoring.average->title);
    rows[0].resize(rows[1].size());
    for (std::size_t at = 0; at < all.size(); ++at) {
        TableRow& row = rows[2 + at];
        row.push_back(std::to_string(all[at].played));
        for (const long long total : all[at].totals) row.push_back(std::to_string(total));
        if (scoring.average) row.push_back(all[at].average() ? all[at].average_in_words() : "-");
    }
}

void say_totals(Console& console, const Report& report) {
    std::vector<TableRow> rows{{"Totals"}, {"Player"}};
    for (const Pupil* pupil : report.pupils()) rows.push_back({pupil->title()});
    for (const Scoring& scoring : console.session().scorings()) add_totals(rows, report, scoring);
    if (rows.front().size() == 1) {  // Nobody has finished anything, but each is still named.
        for (TableRow& row : rows) row.emplace_back("0");
        rows[0][1] = "";
        rows[1][1] = "games";
    }
    constexpr std::size_t most_roomy_columns = 9;
    say_table(console, rows, rows.front().size() > most_roomy_columns ? 1 : 2);
}

/// Scripts are told of those that two or more have finished, in the order first finished.
std::vector<Contest> finished_contests(const Report& report) {
    std::vector<std::pair<std::pair<std::time_t, std::string>, Contest>> timed;
    for (Contest& contest : report.contests()) {
        std::erase_if(contest.entries,
                      [](const auto& entry) { return !entry.second->has_ended(); });
        if (contest.entries.size() < 2) continue;
        const Attempt* first = std::ranges::min_element(contest.entries, {}, [](const auto& entry) {
                                   return entry.second->time;
                               })->second;
        timed.emplace_back(std::pair(first->time, first->challenge_id), std::move(contest));
    }
    std::ranges::sort(timed, {}, [](const auto& one) { return one.first; });
    std::vector<Contest> all;
    all.reserve(timed.size());
    for (auto& [when, contest] : timed) all.push_back(std::move(contest));
    return all;
}

}  // namespace

void say_class(Console& console, const Report& report) {
    console.say(counted(std::ssize(report.pupils()), "player"));
    say_marks(console, report);
    say_totals(console, report);
}

void emit_class(Console& console, const Report& report) {
    const std::vector<Contest> contests = finished_contests(report);
    std::vector<const Pupil*> pupils = report.pupils();
    // Scripts have always had them in this order.
    std::ranges::stable_sort(pupils, {}, [](const Pupil* one) { return lower(one->name); });
    for (const Pupil* pupil : pupils) {
        Json event{{"event", "player"}, {"name", pupil->name.empty() ? Json() : Json(pupil->name)}};
        for (const Scoring& scoring : console.session().scorings()) {
            event[scoring.game] = stats_fields({scoring, pupil->ledger(), report.period()});
            event[scoring.game]["shared"] = Json::array();
        }
        for (const Contest& contest : contests) {
            const auto entry = contest.entries.find(pupil);
            if (entry == contest.entries.end()) continue;
            const Attempt& attempt = *entry->second;
            Json& shared = event[contest.scoring->game]["shared"].emplace_back();
            shared["id"] = attempt.challenge_id;
            shared["label"] = contest.label;
            shared["result"] = attempt.result_in_words() + (attempt.is_helped() ? ", helped" : "");
            shared["try"] = attempt.try_number;
        }
        console.emit(event);
        console.flush();
    }
}

}  // namespace arcade
