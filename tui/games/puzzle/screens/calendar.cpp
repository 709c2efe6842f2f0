#include "tui/games/puzzle/screens/calendar.hpp"

#include <fmt/format.h>

#include "tui/curses/widgets/tiles.hpp"
#include "tui/games/puzzle/screens/scene.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

constexpr std::chrono::days a_day(1);
constexpr std::chrono::weeks a_week(1);
constexpr std::chrono::weeks weeks_shown(4);

const char* mark_for(Outcome outcome) {
    switch (outcome) {
        case Outcome::exact: return "✓";
        case Outcome::under: return "↓";
        case Outcome::over: break;
    }
    return "×";
}

Extent day_size(const Context& context) {
    return {context.size({3, 5, 7}), context.size({1, 3, 3})};
}

Date monday_of(Date day) {
    return day - (std::chrono::weekday(day) - std::chrono::Monday);
}

/// "31 December: exact, no help".
std::string describe_day(Date day, const std::optional<PuzzleAttempt>& result) {
    constexpr std::array months{"January",   "February", "March",    "April",
                                "May",       "June",     "July",     "August",
                                "September", "October",  "November", "December"};
    const std::chrono::year_month_day date(day);
    const std::string outcome =
        result ? result->result_in_words() + (result->is_helped() ? ", with help" : "")
               : "not played";
    return fmt::format("{} {}: {}", static_cast<unsigned>(date.day()),
                       months.at(static_cast<unsigned>(date.month()) - 1), outcome);
}

}  // namespace

View Calendar::view(const Context& context, const PuzzleProgress& progress) {
    const View between = min_width(context.size({1, 2, 2}), {});
    const View apart = gap(context.size({1, 1, 2}));
    Views initials;
    for (const char* initial : {"M", "T", "W", "T", "F", "S", "S"})
        initials.insert(initials.end(),
                        {min_width(day_size(context).width, text(initial, style::dim)), between});
    Views rows{row(initials)};

    // It turns back four weeks at a time, so that the days do not slide about.
    const int turns = (monday_of(today_) - monday_of(selected_)) / weeks_shown;
    const Date first = monday_of(today_) - weeks_shown * (turns + 1) + a_week;
    for (Date monday = first; monday < first + weeks_shown; monday += a_week) {
        Views week;
        for (Date day = monday; day < monday + a_week && day <= today_; day += a_day)
            week.insert(week.end(), {day_view(context, progress, day), between});
        rows.insert(rows.end(), {apart, row(week)});
    }
    Spans legend;
    for (const Outcome outcome : {Outcome::exact, Outcome::under, Outcome::over})
        legend.insert(legend.end(), {{mark_for(outcome), style_of(outcome)},
                                     {' ' + name(outcome) + "  ", style::dim}});
    rows.insert(rows.end(), {apart, text(legend), apart});
    return column({left(flush_left(rows)),
                   left(label(describe_day(selected_, progress.result_of(selected_))))});
}

View Calendar::day_view(const Context& context, const PuzzleProgress& progress, Date day) {
    const auto result = progress.result_of(day);
    const bool selected = day == selected_;
    const std::string words =
        fmt::format("{:2}{}", static_cast<unsigned>(std::chrono::year_month_day(day).day()),
                    result ? mark_for(result->outcome.value()) : " ");
    Shade paper = result ? shade_of(style_of(result->outcome.value()).tone) : shade::dark_tile;
    if (selected) paper = shade::white;
    const View face =
        selectable(text(words, result || selected ? style::strong : style::dim), selected);
    const auto open = [this, day] {
        selected_ = day;
        open_selected();
    };
    return clickable(
        tile(context, min_size(day_size(context), face), paper, highlight_if(selected)), open,
        [this, day] { selected_ = day; });
}

bool Calendar::press(Key pressed) {
    const auto step = direction(pressed);
    if (!step) return false;
    selected_ = std::min(selected_ + step->x * a_day + step->y * a_week, today_);
    return true;
}

}  // namespace arcade::puzzle
