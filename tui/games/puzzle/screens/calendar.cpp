#include "tui/games/puzzle/screens/calendar.hpp"

#include <ctime>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "tui/curses/widgets/tiles.hpp"
#include "tui/games/puzzle/screens/scene.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

constexpr std::chrono::days a_day(1);
constexpr std::chrono::weeks a_week(1);
constexpr std::chrono::weeks weeks_shown(4);

/// Returns the symbol that shows a day's outcome in the calendar. A terminal without Unicode gets
/// other symbols, because its substitutes for a tick and a down arrow would both look like "v".
const char* outcome_symbol(Outcome outcome, Charset charset) {
    const bool has_unicode = charset == Charset::unicode;
    switch (outcome) {
        case Outcome::exact: return has_unicode ? "✓" : "=";
        case Outcome::under: return has_unicode ? "↓" : "<";
        case Outcome::over: break;
    }
    return has_unicode ? "×" : ">";
}

Extent day_tile_size(const Context& context) {
    return {context.size({3, 5, 7}), context.size({1, 3, 3})};
}

/// Returns the Monday that starts the week which contains `day`.
Date monday_of(Date day) {
    return day - (std::chrono::weekday(day) - std::chrono::Monday);
}

/// Converts a date to a std::tm, which is the type that fmt can format with month and day names.
std::tm to_tm(Date day) {
    constexpr int tm_base_year = 1900;
    const std::chrono::year_month_day date(day);
    std::tm parts{};
    parts.tm_year = static_cast<int>(date.year()) - tm_base_year;
    parts.tm_mon = static_cast<int>(static_cast<unsigned>(date.month())) - 1;
    parts.tm_mday = static_cast<int>(static_cast<unsigned>(date.day()));
    parts.tm_wday = static_cast<int>(std::chrono::weekday(day).c_encoding());
    return parts;
}

/// Returns the first letter of the day's name, such as "M" for a Monday.
std::string weekday_initial(Date day) {
    return fmt::format("{:%a}", to_tm(day)).substr(0, 1);
}

/// Returns the months from `first` to `last`, such as "May 2027" or "May to June 2027".
std::string name_months(Date first, Date last) {
    const std::tm start = to_tm(first);
    const std::tm end = to_tm(last);
    if (start.tm_year != end.tm_year) return fmt::format("{:%B %Y} to {:%B %Y}", start, end);
    if (start.tm_mon != end.tm_mon) return fmt::format("{:%B} to {:%B %Y}", start, end);
    return fmt::format("{:%B %Y}", end);
}

/// Returns a date and the player's result on it, such as "31 December: exact, with help".
std::string describe_day(Date day, const std::optional<PuzzleAttempt>& result) {
    std::string result_text = "not played";
    if (result)
        result_text = result->result_in_words() + (result->is_helped() ? ", with help" : "");
    const std::tm date = to_tm(day);
    return fmt::format("{} {:%B}: {}", date.tm_mday, date, result_text);
}

}  // namespace

View Calendar::view(const Context& context, const PuzzleProgress& progress) {
    const View column_gap = min_width(context.size({1, 2, 2}), {});
    const View row_gap = gap(context.has_art ? context.size({1, 1, 2}) : 0);
    Views initials;
    const Date this_monday = monday_of(today_);
    for (Date day = this_monday; day < this_monday + a_week; day += a_day) {
        const View initial = text(weekday_initial(day), style::dim);
        initials.insert(initials.end(),
                        {min_width(day_tile_size(context).width, initial), column_gap});
    }

    // The calendar pages back four weeks at a time, so that the days stay in the same places while
    // the selection moves within a page.
    const int pages_back = (this_monday - monday_of(selected_)) / weeks_shown;
    const Date first_monday = this_monday - weeks_shown * (pages_back + 1) + a_week;
    const Date last_day = std::min<Date>(first_monday + weeks_shown - a_day, today_);
    Views rows{text(name_months(first_monday, last_day)), row(initials)};
    for (Date monday = first_monday; monday < first_monday + weeks_shown; monday += a_week) {
        Views week;
        for (Date day = monday; day < monday + a_week && day <= today_; day += a_day)
            week.insert(week.end(), {day_view(context, progress, day), column_gap});
        rows.insert(rows.end(), {row_gap, row(week)});
    }
    Spans legend;
    for (const Outcome outcome : {Outcome::exact, Outcome::under, Outcome::over})
        legend.insert(legend.end(), {{outcome_symbol(outcome, context.charset), style_of(outcome)},
                                     {' ' + name(outcome) + "  ", style::dim}});
    rows.insert(rows.end(), {row_gap, text(legend), row_gap});
    return column({left(flush_left(rows)),
                   left(label(describe_day(selected_, progress.first_daily_result(selected_))))});
}

View Calendar::day_view(const Context& context, const PuzzleProgress& progress, Date day) {
    const auto result = progress.first_daily_result(day);
    const bool selected = day == selected_;
    const std::string day_text =
        fmt::format("{:2}{}", to_tm(day).tm_mday,
                    result ? outcome_symbol(result->outcome.value(), context.charset) : " ");
    Shade background = result ? shade_of(style_of(result->outcome.value()).tone) : shade::dark_tile;
    if (selected) background = shade::white;
    const View face =
        selectable(text(day_text, result || selected ? style::strong : style::dim), selected);
    const auto open = [this, day] {
        selected_ = day;
        open_selected();
    };
    return clickable(
        tile(context, min_size(day_tile_size(context), face), background, highlight_if(selected)),
        open, [this, day] { selected_ = day; });
}

bool Calendar::press(Key pressed) {
    const auto step = direction(pressed);
    if (!step) return false;
    selected_ = std::min(selected_ + step->x * a_day + step->y * a_week, today_);
    return true;
}

}  // namespace arcade::puzzle
