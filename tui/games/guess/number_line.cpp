#include "tui/games/guess/number_line.hpp"

#include <span>

#include <fmt/format.h>

#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/tiles.hpp"

namespace arcade::guess {

using namespace curses;

namespace {

/// The height of the main number line in rows, at each level of zoom.
constexpr SizeByZoom line_height{1, 2, 3};

/// The smallest width, in columns, that a number line asks for.
constexpr int narrowest_line = 48;

/// The largest number whose digits are few enough to draw big above the line.
constexpr int largest_big_end_label = 9999;

/// Converts between numbers and the columns of a number line. Each number gets an equal share of
/// the width, so in a large range several numbers share one column.
struct LineScale {
    Range whole;  ///< The numbers on the line, which must start at 1.
    int width;    ///< The length of the line, in columns.

    /// Returns the first column that belongs to `number`.
    int column_of(int number) const {
        return static_cast<int>((number - 1LL) * width / whole.count());
    }

    /// Returns the column just past those that belong to `number`, which gets at least one.
    int column_after(int number) const {
        return std::max(column_of(number + 1), column_of(number) + 1);
    }

    /// Returns true if `column` belongs to one of the numbers in `range`.
    bool covers(Range range, int column) const {
        return column >= column_of(range.low) && column < column_after(range.high);
    }

    /// Returns the number at the centre of `column`.
    int number_at(int column) const {
        return 1 + static_cast<int>((2LL * column + 1) * whole.count() / (2 * width));
    }
};

/// Returns how many columns to reserve for writing a guess.
int digits_width(Range whole) {
    return std::max(width_of(std::to_string(whole.high)), 3);
}

/// Returns how many columns to reserve on the left of each line, for a label such as "75 lower" or
/// "Possible 50".
int label_width(Range whole) {
    return digits_width(whole) + width_of("Possible   ");
}

/// Returns one cell for each column of a line: `lit` within `possible`, and `unlit` elsewhere.
Spans line_cells(LineScale scale, Range possible, const Span& lit, const Span& unlit) {
    Spans cells(scale.width, unlit);
    for (int x = 0; x < scale.width; ++x) {
        if (scale.covers(possible, x)) cells[x] = lit;
    }
    return cells;
}

/// Returns the row above the number line, which shows the lowest and highest possible numbers. Each
/// number is placed as near as it can be to its end of the highlighted part.
View end_labels(const Context& context, LineScale scale, Range possible) {
    const auto number = [&](int value) {
        return big_text(context, {std::to_string(value), style::accent},
                        scale.whole.high > largest_big_end_label ? 0 : context.zoom);
    };
    const View low = number(possible.low);
    const View high = possible.count() > 1 ? number(possible.high) : View();
    const int low_width = low.size_range(scale.width).least.width;
    const int high_width = high.size_range(scale.width).least.width;
    const int low_start = std::max(scale.column_of(possible.low) - low_width + 1, 0);
    const int high_start =
        std::min(scale.column_after(possible.high) - 1, scale.width - high_width);
    // Without a word between them, 1 and 5 would read as 15.
    const bool needs_separator = possible.count() > 1 && possible.count() < scale.whole.count();
    const std::string separator = needs_separator ? " to " : "";
    const int separator_width = std::max(high_start - low_start - low_width, width_of(separator));
    const int indent = std::min(low_start, scale.width - low_width - separator_width - high_width);
    return left(row({text(repeat(" ", indent)), low,
                     min_width(separator_width, text(separator, style::dim)), high}));
}

/// Returns the word that follows a guess in its row: "higher", "lower" or "right".
std::string guess_label(Answer answer) {
    return answer == Answer::correct ? "right" : name(answer);
}

/// Returns the row for one try. A band shows the numbers that were possible before the try, and a
/// marker shows the guess. `try_index` counts from 0, and later tries get a paler band.
View try_row(const Context& context, LineScale scale, const Tried& tried, int try_index) {
    constexpr Shade track = 235;
    constexpr int max_lightening = 6;
    const Shade band = shade::light_tile + std::min(try_index, max_lightening);
    const Style style = tried.ruled_out() ? style::bad : style_of(tried.answer);
    Spans cells = line_cells(scale, tried.possible_before, block(context, band, {"━", style::dim}),
                             block(context, track, {" "}));
    cells[scale.column_of(tried.guess)] =
        tried.ruled_out() ? Span{"x", style} : block(context, shade_of(style.tone), {"●", style});
    const View caption =
        text({{fmt::format("{:>{}} ", tried.guess, digits_width(scale.whole)), style::strong},
              {guess_label(tried.answer), {style_of(tried.answer).tone}}});
    return row({min_width(label_width(scale.whole), left(caption)), text(cells)});
}

/// Returns one row that lists several tries, such as "50↑ 75↓". If they do not all fit in `width`
/// columns, the earliest are left out.
View early_tries_row(std::span<const Tried> tries, int width) {
    std::string list;
    for (std::size_t remaining = tries.size(); remaining > 0; --remaining) {
        const Tried& tried = tries[remaining - 1];
        const std::string entry =
            std::to_string(tried.guess) + (tried.answer == Answer::higher ? "↑ " : "↓ ");
        if (width_of(entry) + width_of(list) > width) break;
        list.insert(0, entry);
    }
    return left(text(list, style::dim));
}

/// Returns how many rows number_line() takes, including the numbers above the line.
int number_line_height(const Context& context, Range whole) {
    return number_line(context, whole, whole, {}).size_range(unlimited).least.height;
}

}  // namespace

View number_line(const Context& context, Range whole, Range possible,
                 const std::function<void(int)>& on_click) {
    const Span lit = block(context, shade::bright_blue, {"█", style::accent});
    const Span unlit = block(context, shade::dark_tile, {"·", style::dim});
    const auto labelled_line = [=](int width) {
        const LineScale scale{whole, width};
        Views rows(context.size(line_height), text(line_cells(scale, possible, lit, unlit)));
        rows.insert(rows.begin(),
                    {end_labels(context, scale, possible), min_size({0, context.zoom / 2}, {})});
        return column(rows);
    };
    const auto draw = [=](const Canvas& whole_canvas) {
        const int margin_width = label_width(whole);
        whole_canvas.write(
            {0, whole_canvas.height() - 1},
            {{"Possible ", style::dim}, {std::to_string(possible.count()), style::strong}});
        const Canvas canvas = whole_canvas.part({margin_width, 0, unlimited, unlimited});
        const LineScale scale{whole, canvas.width()};
        labelled_line(scale.width).draw(canvas);
        for (int x = 0; x < scale.width; ++x) {
            const int number = scale.number_at(x);
            // A highlighted column may also hold impossible numbers. Choose a possible one.
            const int clicked_number = scale.covers(possible, x)
                                           ? std::clamp(number, possible.low, possible.high)
                                           : number;
            canvas.part({x, 0, 1, canvas.height()}).on_click([=] { on_click(clicked_number); });
        }
    };
    const int height = labelled_line(narrowest_line).size_range(unlimited).least.height;
    return {SizeRange{{narrowest_line, height}, {unlimited, height}}, draw};
}

View number_axis(const Context& context, Range whole) {
    const View ends =
        row({min_width(label_width(whole), {}), text(std::to_string(whole.low), style::dim),
             space(unlimited), text(std::to_string(whole.high), style::dim)});
    return fixed_height(number_line_height(context, whole), column({gap(unlimited), ends}));
}

View try_rows(const Context& context, Range whole, const std::vector<Tried>& tries) {
    const int try_count = static_cast<int>(tries.size());
    const auto draw = [=](const Canvas& canvas) {
        // If the tries do not fit, the earliest ones share the first row.
        const int early_count = try_count > canvas.height() ? try_count - canvas.height() + 1 : 0;
        const LineScale scale{whole, std::max(canvas.width(), narrowest_line) - label_width(whole)};
        Views rows;
        if (early_count > 0)
            rows.push_back(early_tries_row(std::span(tries).first(early_count), canvas.width()));
        for (int index = early_count; index < try_count; ++index)
            rows.push_back(try_row(context, scale, tries[index], index));
        rows.push_back(gap(unlimited));
        column(rows).draw(canvas);
    };
    return {SizeRange{{narrowest_line, 2}, {unlimited, rows_reserved_for_tries(context)}}, draw};
}

View binary_search_column(const Context& context, Range whole, const std::vector<int>& guesses) {
    if (!context.has_art) return {};
    const int heading_row = number_line_height(context, whole) - 1;
    const auto draw = [=](const Canvas& canvas) {
        if (guesses.empty()) return;
        const int free_rows = canvas.height() - heading_row - 1;
        Views rows{fixed_height(heading_row, {}), right(text("Middle", style::dim))};
        // The last guess is always shown. If the others do not all fit, "..." comes before it.
        const bool overflows = std::ssize(guesses) > free_rows;
        const int rows_before_last = std::min<int>(guesses.size(), free_rows) - 1;
        for (int index = 0; index < rows_before_last; ++index) {
            const bool is_ellipsis = overflows && index == rows_before_last - 1;
            rows.push_back(
                right(text(is_ellipsis ? "..." : std::to_string(guesses[index]), style::dim)));
        }
        rows.push_back(right(text(std::to_string(guesses.back()), style::good)));
        top(column(rows)).draw(canvas);
    };
    constexpr int left_margin = 2;
    const int width =
        left_margin + std::max(width_of("Middle"), width_of(std::to_string(whole.high)));
    return {SizeRange{{width, 0}, {width, heading_row + 1 + rows_reserved_for_tries(context)}},
            draw};
}

int rows_reserved_for_tries(const Context& context) {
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
