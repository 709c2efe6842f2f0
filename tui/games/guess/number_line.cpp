#include "tui/games/guess/number_line.hpp"

#include <span>

#include "logic/text.hpp"

namespace arcade::guess {

using namespace curses;

namespace {

/// Left of the lines: "12.  500 too high ".
constexpr int labels_width = 20;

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

/// Dots, with `lit` for what is possible, and `mark` at one number.
View line(Scale scale, Range possible, const Span& lit, int marked = 0, const Span& mark = {}) {
    const auto draw = [=](const Canvas& canvas) {
        for (int x = 0; x < scale.width; ++x) {
            const bool is_lit = scale.covers(possible, x);
            Span cell = is_lit ? lit : Span{"·", style::dim};
            if (marked != 0 && x == scale.column_of(marked)) cell = mark;
            canvas.write({x, 0}, cell.text, cell.style);
        }
    };
    return {Need{{scale.width, 1}, {scale.width, 1}}, draw};
}

/// The lowest and highest possible numbers, each as near to its end of the lit part as it can be.
View ends(Scale scale, Range possible) {
    const std::string low = std::to_string(possible.low);
    const std::string high = possible.count() > 1 ? std::to_string(possible.high) : "";
    const int from = std::max(scale.column_of(possible.low) - width_of(low) + 1, 0);
    const int to = std::min(scale.column_after(possible.high) - 1, scale.width - width_of(high));
    const std::string both = low + repeat(" ", std::max(to - from - width_of(low), 1)) + high;
    return left(
        text(repeat(" ", std::min(from, scale.width - width_of(both))) + both, style::accent));
}

View main_line(Scale scale, Range possible, const std::function<void(int)>& on_click) {
    const View picture =
        column({ends(scale, possible), line(scale, possible, {"█", style::accent})});
    const auto draw = [=](const Canvas& canvas) {
        picture.draw(canvas);
        for (int x = 0; x < scale.width; ++x) {
            const bool is_lit = scale.covers(possible, x);
            const int number = scale.number_at(x);
            const int meant = is_lit ? std::clamp(number, possible.low, possible.high) : number;
            canvas.part({x, 0, 1, canvas.height()}).on_click([=] { on_click(meant); });
        }
    };
    const Extent size = picture.need(scale.width).least;
    return {Need{size, size}, draw};
}

const char* judgement(Answer answer) {
    switch (answer) {
        case Answer::higher: return " too low ";
        case Answer::lower: return " too high";
        case Answer::correct: break;
    }
    return " right   ";
}

View with_labels(const View& labels, const View& beside) {
    return row({sized({labels_width - 1, 1}, right(labels)), text(" "), beside});
}

View step_row(Scale scale, int number, const Step& step) {
    const bool correct = step.tried.answer == Answer::correct;
    const Style style = correct ? style::good : style::strong;
    const std::string guess = std::to_string(step.tried.guess);
    const std::string count =
        guess.size() <= 4 ? std::to_string(number) + '.' + repeat(" ", 5 - width_of(guess)) : "";
    const Span mark = step.tried.ruled_out ? Span{"x", style::bad} : Span{"●", style};
    return with_labels(text({{count, style::dim},
                             {guess, style},
                             {judgement(step.tried.answer), correct ? style : style::plain}}),
                       line(scale, step.left, {"━", {Tone::accent}}, step.tried.guess, mark));
}

/// The latest of them that fit on one row.
View early_tries(std::span<const Step> steps, int width) {
    std::string list;
    for (const Step& step : steps) {
        list +=
            std::to_string(step.tried.guess) + (step.tried.answer == Answer::higher ? "↑ " : "↓ ");
        while (width_of(list) > width) list.erase(0, list.find(' ') + 1);
    }
    return text(list, style::dim);
}

}  // namespace

View number_lines(Range whole, const std::vector<Step>& steps,
                  const std::function<void(int)>& on_click) {
    const auto make = [=](Extent room) {
        const Scale scale{whole, room.width - labels_width};
        const Range possible = steps.empty() ? whole : steps.back().left;
        Views rows;
        if (on_click) {
            const View count =
                text(counted(possible.count(), "number") + " still possible", style::dim);
            rows = {with_labels({}, main_line(scale, possible, on_click)),
                    with_labels({}, wide(scale.width, count))};
        }
        const int free_rows = room.height - column(rows).need(room.width).least.height;
        const int tries = static_cast<int>(steps.size());
        const int early = tries > free_rows ? tries - free_rows + 1 : 0;
        if (early > 0) rows.push_back(early_tries(std::span(steps).first(early), room.width));
        for (int at = early; at < tries; ++at) rows.push_back(step_row(scale, at + 1, steps[at]));
        rows.push_back(gap(unlimited));
        return column(rows);
    };
    return fitted({{labels_width + 28, on_click ? 5 : 2}, {labels_width + 40, on_click ? 12 : 8}},
                  make);
}

}  // namespace arcade::guess
