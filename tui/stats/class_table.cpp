// The output of `finch-arcade stats --players`: the pupils' marks in the challenges that they have
// in common, and each pupil's totals.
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

// The number of spaces between the columns of a table.
constexpr int wide_column_gap = 2;
constexpr int narrow_column_gap = 1;

/// Returns the width of the widest cell in each column.
std::vector<int> table_column_widths(const std::vector<TableRow>& rows) {
    std::vector<int> widths(rows.front().size());
    for (const TableRow& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], width_of(row[column]));
    }
    return widths;
}

/// Prints a table whose first column has the names, with `gap` spaces between columns. Columns that
/// do not fit in 80 characters go in a further table, which repeats the names.
void say_table(headless::Console& console, const std::vector<TableRow>& rows, int gap) {
    constexpr int page_width = 80;
    const std::vector<int> widths = table_column_widths(rows);
    // A terminal may show the numbers that follow a Hebrew or Arabic name from right to left too,
    // and ignore the Unicode marks that ask it not to. So with such a name, the names go last.
    const bool names_go_last = std::ranges::any_of(rows, [](const TableRow& row) {
        return std::ranges::any_of(from_utf8(row[0]), is_right_to_left);
    });
    const int names_width = widths[0] + (names_go_last ? width_of(" | ") : 0);

    // Each pass prints the columns from `first` up to `end`, and always takes at least one.
    std::size_t first = 1;
    while (first < widths.size()) {
        int width = names_width + gap + widths[first];
        std::size_t end = first + 1;
        while (end < widths.size() && width + gap + widths[end] <= page_width) {
            width += gap + widths[end];
            ++end;
        }
        console.say("");
        for (const TableRow& row : rows) {
            std::string cells;
            for (std::size_t column = first; column < end; ++column)
                cells += repeat(" ", gap + widths[column] - width_of(row[column])) + row[column];
            const std::string line =
                names_go_last ? cells + " | " + row[0]
                              : row[0] + repeat(" ", widths[0] - width_of(row[0])) + cells;
            console.say(line.substr(0, line.find_last_not_of(' ') + 1));
        }
        first = end;
    }
}

/// Returns the text of a mark in the table, such as "3 (try 2)", "left", or "-" for no attempt.
std::string cell_for(const Mark& mark) {
    if (!mark.score) return mark.note.empty() ? "-" : mark.note;
    return std::to_string(*mark.score) + (mark.note.empty() ? "" : " (" + mark.note + ')');
}

/// Prints a heading and a numbered list of the columns, which are all scored in the same way. Adds
/// a column to `rows` for each.
void add_columns(Console& console, const Report& report, std::span<const MarksColumn> columns,
                 std::vector<TableRow>& rows) {
    constexpr std::size_t max_columns = 30;
    console.say(columns.front().scoring->title + " marks show " + columns.front().score_legend());
    if (columns.front().kind == MarksColumn::Kind::first_finish && columns.size() > max_columns) {
        console.say("  These are the latest " + std::to_string(max_columns) + " of " +
                    std::to_string(columns.size()) + ". --xlsx has them all.");
        columns = columns.last(max_columns);
    }
    for (const MarksColumn& column : columns) {
        rows[0].push_back('#' + std::to_string(rows[0].size()));
        console.say("  " + rows[0].back() + "  " + column.label);
        for (std::size_t index = 0; index < report.pupils().size(); ++index)
            rows[1 + index].push_back(cell_for(mark_for(column, *report.pupils()[index])));
    }
}

/// Prints a numbered list of the columns, and then a table with a column for each.
void say_marks(Console& console, const Report& report) {
    const std::vector<MarksColumn> columns = report.table_of_marks();
    if (columns.empty()) return;
    console.say("\nMarks: the first finish of each contest, and the best stars in each level");
    std::vector<TableRow> rows{{"Player"}};
    for (const Pupil* pupil : report.pupils()) rows.push_back({pupil->display_name()});
    auto first = columns.begin();
    while (first != columns.end()) {
        const auto end = std::find_if(first, columns.end(), [&](const MarksColumn& column) {
            return column.scoring != first->scoring ||
                   column.score_legend() != first->score_legend();
        });
        add_columns(console, report, {first, end}, rows);
        first = end;
    }
    say_table(console, rows, wide_column_gap);
}

/// Adds one game's columns to the table of totals, unless nobody has played the game. The table has
/// two rows of headings, and then a row for each pupil.
void add_totals(std::vector<TableRow>& rows, const Report& report, const ScoringRules& scoring) {
    std::vector<GameScores> scores;
    for (const Pupil* pupil : report.pupils())
        scores.emplace_back(scoring, pupil->ledger(), report.period());
    if (std::ranges::all_of(scores, [](const GameScores& game) { return game.played == 0; }))
        return;
    rows[0].push_back(scoring.title);
    rows[1].emplace_back("games");
    for (const ScoringRules::Count& count : scoring.counts) rows[1].push_back(count.name);
    if (scoring.average) rows[1].push_back(scoring.average->title);
    rows[0].resize(rows[1].size());
    for (std::size_t index = 0; index < scores.size(); ++index) {
        TableRow& row = rows[2 + index];
        row.push_back(std::to_string(scores[index].played));
        for (const long long total : scores[index].totals) row.push_back(std::to_string(total));
        if (scoring.average)
            row.push_back(scores[index].average() ? scores[index].average_in_words() : "-");
    }
}

/// Prints a table of each pupil's totals in every game that has been played.
void say_totals(Console& console, const Report& report) {
    std::vector<TableRow> rows{{"Totals"}, {"Player"}};
    for (const Pupil* pupil : report.pupils()) rows.push_back({pupil->display_name()});
    for (const ScoringRules& scoring : console.session().scorings())
        add_totals(rows, report, scoring);
    if (rows.front().size() == 1) {  // Nobody has finished anything, but each is still named.
        for (TableRow& row : rows) row.emplace_back("0");
        rows[0][1] = "";
        rows[1][1] = "games";
    }
    constexpr std::size_t max_widely_spaced_columns = 9;
    const bool is_crowded = rows.front().size() > max_widely_spaced_columns;
    say_table(console, rows, is_crowded ? narrow_column_gap : wide_column_gap);
}

/// A contest, with the earliest of the finished attempts that it marks.
struct FinishedContest {
    const MarksColumn* column;
    const Attempt* first_finish;
};

/// Returns true if the mark is for one attempt, and that attempt has ended.
bool is_for_a_finish(const Mark& mark) {
    return mark.attempt != nullptr && mark.attempt->has_ended();
}

/// Returns the contests that two or more pupils finished, sorted by their first finish.
std::vector<FinishedContest> finished_contests(const std::vector<MarksColumn>& columns) {
    std::vector<FinishedContest> finished;
    for (const MarksColumn& column : columns) {
        std::vector<const Attempt*> finishes;
        for (const auto& [pupil, mark] : column.marks) {
            if (is_for_a_finish(mark)) finishes.push_back(mark.attempt);
        }
        if (finishes.size() < 2) continue;
        finished.push_back({&column, std::ranges::min(finishes, {}, &Attempt::time)});
    }
    std::ranges::sort(finished, {}, [](const FinishedContest& item) {
        return std::tie(item.first_finish->time, item.first_finish->challenge_id);
    });
    return finished;
}

/// Returns the JSON field `marks`, which is the pupil's row of the table without its empty cells.
Json marks_field(const Pupil& pupil, const std::vector<MarksColumn>& columns) {
    Json marks = Json::array();
    for (const MarksColumn& column : columns) {
        if (!column.marks.contains(&pupil)) continue;
        const Mark& mark = column.marks.at(&pupil);
        Json& field = marks.emplace_back();
        field["game"] = column.scoring->game;
        field["label"] = column.label;
        field["score"] = mark.score ? Json(*mark.score) : Json();
        field["note"] = mark.note;
    }
    return marks;
}

}  // namespace

void print_class_as_text(Console& console, const Report& report) {
    console.say(counted(std::ssize(report.pupils()), "player"));
    say_marks(console, report);
    say_totals(console, report);
}

void print_class_as_json(Console& console, const Report& report) {
    const std::vector<MarksColumn> columns = report.table_of_marks();
    const std::vector<FinishedContest> finished = finished_contests(columns);
    std::vector<const Pupil*> pupils = report.pupils();
    // Scripts rely on this order, which differs from the order of the text table.
    std::ranges::stable_sort(pupils, {}, [](const Pupil* pupil) { return lower(pupil->name); });
    for (const Pupil* pupil : pupils) {
        Json event{{"event", "player"}, {"name", pupil->name.empty() ? Json() : Json(pupil->name)}};
        for (const ScoringRules& scoring : console.session().scorings()) {
            event[scoring.game] = stats_fields({scoring, pupil->ledger(), report.period()});
            event[scoring.game]["shared"] = Json::array();
        }
        for (const auto& [column, first_finish] : finished) {
            const Mark mark = mark_for(*column, *pupil);
            if (!is_for_a_finish(mark)) continue;
            const Attempt& attempt = *mark.attempt;
            Json& shared = event[column->scoring->game]["shared"].emplace_back();
            shared["id"] = attempt.challenge_id;
            shared["label"] = column->label;
            shared["result"] = attempt.result_in_words() + (attempt.is_helped() ? ", helped" : "");
            shared["try"] = attempt.try_number;
        }
        event["marks"] = marks_field(*pupil, columns);
        console.emit(event);
        console.flush();
    }
}

}  // namespace arcade
