#include "tui/games/guess/number_line.hpp"

#include <span>

#include "tui/curses/widgets/big.hpp"

namespace arcade::guess {

using namespace curses;

namespace {

constexpr Sizes space_between_ends{1, 4, 7};
constexpr Sizes line_height{1, 2, 3};

/// Each number has an equal share of a line's columns.
struct Scale {
    Range whole;
    int width;

    int column_of(int number) const {
        return static_cast<int>((number - 1LL) * width / whole.count());
    }
    int column_after(int number) const {
        return std::max(column_of(number + 1), column_of(number) + 1);
    }
    bool covers(Range range, int column) const {
        return column >= column_of(range.low) && column < column_after(range.high);
    }
    int number_at(int column) const {
        return 1 + static_cast<int>((2LL * column + 1) * whole.count() / (2 * width));
    }
};

/// A cell for each column: dots, and `lit` for what is possible.
Spans line_cells(Scale scale, Range possible, const Span& lit) {
    Spans cells(scale.width, {"·", style::dim});
    for (int x = 0; x < scale.width; ++x) {
        if (scale.covers(possible, x)) cells[x] = lit;
    }
    return cells;
}

/// The lowest and highest possible numbers, each as near to its end of the lit part as it can be.
View ends(const Context& context, Scale scale, Range possible) {
    const auto number = [&](int value) {
        return big(context, {std::to_string(value), style::accent}, context.zoom);
    };
    const View low = number(possible.low);
    const View high = possible.count() > 1 ? number(possible.high) : View();
    const int low_width = low.need(scale.width).least.width;
    const int high_width = high.need(scale.width).least.width;
    const int from = std::max(scale.column_of(possible.low) - low_width + 1, 0);
    const int to = std::min(scale.column_after(possible.high) - 1, scale.width - high_width);
    const int between = std::max(to - from - low_width, context.size(space_between_ends));
    const int before = std::min(from, scale.width - low_width - between - high_width);
    return left(row({text(repeat(" ", before)), low, text(repeat(" ", between)), high}));
}

const char* judgement(Answer answer) {
    switch (answer) {
        case Answer::higher: return "too low";
        case Answer::lower: return "too high";
        case Answer::correct: break;
    }
    return "right";
}

/// The words go over the dots at one end: the left, unless they would hide something there.
View step_line(Scale scale, int number, const Tried& step) {
    const Style style = step.answer == Answer::correct ? style::good : style::strong;
    const int mark = scale.column_of(step.guess);
    Spans cells = line_cells(scale, step.left(), {"━", {Tone::accent}});
    cells[mark] = step.ruled_out() ? Span{"x", style::bad} : Span{"●", style};

    const Spans words{{' ' + std::to_string(number) + ". ", style::dim},
                      {std::to_string(step.guess), style},
                      {std::string(" ") + judgement(step.answer) + ' '}};
    const int width = width_of(words);
    const bool on_left =
        std::min(mark, scale.column_of(step.left().low)) >= width || mark >= scale.width - width;
    const auto start = on_left ? cells.begin() : cells.end() - width;
    cells.insert(cells.erase(start, start + width), words.begin(), words.end());
    return text(cells);
}

/// The latest of them that fit on one row.
View early_tries(std::span<const Tried> steps, int width) {
    std::string list;
    for (const Tried& step : steps) {
        list += std::to_string(step.guess) + (step.answer == Answer::higher ? "↑ " : "↓ ");
        while (width_of(list) > width) list.erase(0, list.find(' ') + 1);
    }
    return text(list, style::dim);
}

constexpr int narrowest_line = 48;

}  // namespace

View number_line(const Context& context, Range whole, Range possible,
                 const std::function<void(int)>& on_click) {
    const auto picture = [=](int width) {
        const Scale scale{whole, width};
        Views rows(context.size(line_height),
                   text(line_cells(scale, possible, {"█", style::accent})));
        rows.insert(rows.begin(), ends(context, scale, possible));
        return column(rows);
    };
    const auto draw = [=](const Canvas& canvas) {
        const Scale scale{whole, canvas.width()};
        picture(scale.width).draw(canvas);
        for (int x = 0; x < scale.width; ++x) {
            const int number = scale.number_at(x);
            const int meant = scale.covers(possible, x)
                                  ? std::clamp(number, possible.low, possible.high)
                                  : number;
            canvas.part({x, 0, 1, canvas.height()}).on_click([=] { on_click(meant); });
        }
    };
    const int height = picture(narrowest_line).need(unlimited).least.height;
    return {Need{{narrowest_line, height}, {unlimited, height}}, draw};
}

View step_lines(Range whole, const std::vector<Tried>& steps) {
    const auto make = [=](Extent room) {
        const int tries = static_cast<int>(steps.size());
        const int early = tries > room.height ? tries - room.height + 1 : 0;
        Views rows;
        if (early > 0) rows.push_back(early_tries(std::span(steps).first(early), room.width));
        for (int at = early; at < tries; ++at)
            rows.push_back(
                step_line({whole, std::max(room.width, narrowest_line)}, at + 1, steps[at]));
        rows.push_back(gap(unlimited));
        return column(rows);
    };
    return made_to_fit({{narrowest_line, 2}, {unlimited, 12}}, make);
}

}  // namespace arcade::guess
