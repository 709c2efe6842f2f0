#include "tui/games/guess/number_line.hpp"

#include <span>

#include <fmt/format.h>

#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/tiles.hpp"

namespace arcade::guess {

using namespace curses;

namespace {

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

int digits_width(Range whole) {
    return std::max(width_of(std::to_string(whole.high)), 3);
}

/// The lines leave this much on their left for words.
int label_width(Range whole) {
    return digits_width(whole) + width_of(" too high  ");
}

/// `lit` for what is possible, and `unlit` for the rest.
Spans line_cells(Scale scale, Range possible, const Span& lit, const Span& unlit) {
    Spans cells(scale.width, unlit);
    for (int x = 0; x < scale.width; ++x) {
        if (scale.covers(possible, x)) cells[x] = lit;
    }
    return cells;
}

/// The lowest and highest possible numbers, each as near to its end of the lit part as it can be.
View ends(const Context& context, Scale scale, Range possible) {
    const auto number = [&](int value) {
        return big(context, {std::to_string(value), style::accent},
                   scale.whole.high > 9999 ? 0 : context.zoom);
    };
    const View low = number(possible.low);
    const View high = possible.count() > 1 ? number(possible.high) : View();
    const int low_width = low.need(scale.width).least.width;
    const int high_width = high.need(scale.width).least.width;
    const int from = std::max(scale.column_of(possible.low) - low_width + 1, 0);
    const int to = std::min(scale.column_after(possible.high) - 1, scale.width - high_width);
    // Without a word between them, 1 and 5 would read as 15.
    const std::string word = possible.count() > 1 ? " to " : "";
    const int between = std::max(to - from - low_width, width_of(word));
    const int before = std::min(from, scale.width - low_width - between - high_width);
    return left(
        row({text(repeat(" ", before)), low, min_width(between, text(word, style::dim)), high}));
}

const char* judgement(Answer answer) {
    switch (answer) {
        case Answer::higher: return "too low";
        case Answer::lower: return "too high";
        case Answer::correct: break;
    }
    return "right";
}

/// What was possible before the try, and where in that it fell. Each is a little paler than the
/// last.
View step_line(const Context& context, Scale scale, const Tried& step, int number) {
    constexpr Shade track = 235;
    const Shade band = shade::light_tile + std::min(number, 6);
    const Style style = step.ruled_out() ? style::bad : style_of(step.answer);
    Spans cells = line_cells(scale, step.before, block(context, band, {"━", style::dim}),
                             block(context, track, {" "}));
    cells[scale.column_of(step.guess)] =
        step.ruled_out() ? Span{"x", style} : block(context, shade_of(style.tone), {"●", style});
    const View words =
        text({{fmt::format("{:>{}} ", step.guess, digits_width(scale.whole)), style::strong},
              {judgement(step.answer), {style_of(step.answer).tone}}});
    return row({min_width(label_width(scale.whole), left(words)), text(cells)});
}

/// The latest of them that fit on one row.
View early_tries(std::span<const Tried> steps, int width) {
    std::string list;
    for (const Tried& step : steps) {
        list += std::to_string(step.guess) + (step.answer == Answer::higher ? "↑ " : "↓ ");
        while (width_of(list) > width) list.erase(0, list.find(' ') + 1);
    }
    return left(text(list, style::dim));
}

constexpr int narrowest_line = 48;

}  // namespace

View number_line(const Context& context, Range whole, Range possible,
                 const std::function<void(int)>& on_click) {
    const Span lit = block(context, shade::bright_blue, {"█", style::accent});
    const Span unlit = block(context, shade::dark_tile, {"·", style::dim});
    const auto picture = [=](int width) {
        const Scale scale{whole, width};
        Views rows(context.size(line_height), text(line_cells(scale, possible, lit, unlit)));
        rows.insert(rows.begin(),
                    {ends(context, scale, possible), min_size({0, context.zoom / 2}, {})});
        return column(rows);
    };
    const auto draw = [=](const Canvas& whole_canvas) {
        const int words_width = label_width(whole);
        if (on_click)
            whole_canvas.write(
                {0, whole_canvas.height() - 1},
                {{"Possible: ", style::dim}, {std::to_string(possible.count()), style::strong}});
        const Canvas canvas = whole_canvas.part({words_width, 0, unlimited, unlimited});
        const Scale scale{whole, canvas.width()};
        picture(scale.width).draw(canvas);
        for (int x = 0; on_click && x < scale.width; ++x) {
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

View step_lines(const Context& context, Range whole, const std::vector<Tried>& steps) {
    const int tries = static_cast<int>(steps.size());
    const auto draw = [=](const Canvas& canvas) {
        const int early = tries > canvas.height() ? tries - canvas.height() + 1 : 0;
        const Scale scale{whole, std::max(canvas.width(), narrowest_line) - label_width(whole)};
        Views rows;
        if (early > 0) rows.push_back(early_tries(std::span(steps).first(early), canvas.width()));
        for (int at = early; at < tries; ++at)
            rows.push_back(step_line(context, scale, steps[at], at));
        rows.push_back(gap(unlimited));
        column(rows).draw(canvas);
    };
    return {Need{{narrowest_line, 2}, {unlimited, rows_for_steps(context)}}, draw};
}

View halving_column(const Context& context, Range whole, const std::vector<int>& halves) {
    if (!context.art) return {};
    const int heading_row = number_line(context, whole, whole, {}).need(unlimited).least.height - 1;
    const auto draw = [=](const Canvas& canvas) {
        if (halves.empty()) return;
        const int room = canvas.height() - heading_row - 1;
        Views rows{keep_rows(heading_row, {}), right(text("Halving", style::dim))};
        for (int at = 0; at < std::min<int>(halves.size(), room) - 1; ++at) {
            const bool is_cut = at == room - 2 && std::ssize(halves) > room;
            rows.push_back(right(text(is_cut ? "..." : std::to_string(halves[at]), style::dim)));
        }
        rows.push_back(right(text(std::to_string(halves.back()), style::good)));
        top(column(rows)).draw(canvas);
    };
    const int width = 2 + std::max(width_of("Halving"), width_of(std::to_string(whole.high)));
    return {Need{{width, 0}, {width, heading_row + 1 + rows_for_steps(context)}}, draw};
}

int rows_for_steps(const Context& context) {
    return context.size({7, 8, 12});
}

Style style_of(Answer answer) {
    switch (answer) {
        case Answer::higher: return style::warm;
        case Answer::lower: return style::accent;
        case Answer::correct: break;
    }
    return style::good;
}

}  // namespace arcade::guess
