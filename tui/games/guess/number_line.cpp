#include "tui/games/guess/number_line.hpp"

namespace arcade::guess {
using namespace curses;
namespace {

constexpr int line_x = 20;
constexpr int line_width = 40;

/// Each number has an equal share of the line: its first column, and the one after its last.
int column_of(int number, Range whole) {
    return static_cast<int>((number - 1LL) * line_width / whole.count());
}
int column_after(int number, Range whole) {
    return std::max(column_of(number + 1, whole), column_of(number, whole) + 1);
}

void draw_line(const Canvas& canvas, int y, Range whole, Range possible, const Span& mark) {
    const int from = column_of(possible.low, whole);
    canvas.text({line_x, y}, repeat("·", line_width), style::dim);
    canvas.text({line_x + from, y}, repeat(mark.text, column_after(possible.high, whole) - from),
                mark.style);
}

void draw_step(const Canvas& canvas, int y, int number, Range whole, const Step& step) {
    const bool correct = step.tried.answer == Answer::correct;
    const Style style = correct ? style::good : style::strong;
    const std::string guess = std::to_string(step.tried.guess);
    if (guess.size() <= 4) canvas.text_before({5, y}, std::to_string(number) + '.', style::dim);
    canvas.text_before({10, y}, guess, style);
    canvas.text({11, y},
                std::array{"too low", "too high", "right"}[static_cast<int>(step.tried.answer)],
                correct ? style : style::plain);
    draw_line(canvas, y, whole, step.left, {"━", {Tone::accent}});
    canvas.text({line_x + column_of(step.tried.guess, whole), y}, step.tried.ruled_out ? "x" : "●",
                step.tried.ruled_out ? style::bad : style);
}

}  // namespace

void draw_number_line(const Canvas& canvas, Range whole, Range possible,
                      const std::function<void(int)>& on_click) {
    draw_line(canvas, 1, whole, possible, {"█", style::accent});
    const std::string low = std::to_string(possible.low);
    const int from = line_x + column_of(possible.low, whole);
    const int to = line_x + column_after(possible.high, whole);
    canvas.text_before({from + (possible.count() == 1), 0}, low, style::accent);
    if (possible.count() > 1) canvas.text({to, 0}, std::to_string(possible.high), style::accent);

    for (int column = 0; column < line_width; ++column) {
        const int number =
            1 + static_cast<int>((2LL * column + 1) * whole.count() / (2 * line_width));
        const bool lit = line_x + column >= from && line_x + column < to;
        const int meant = lit ? std::clamp(number, possible.low, possible.high) : number;
        canvas.part({line_x + column, 0, 1, 2}).on_click([=] { on_click(meant); });
    }
}

void draw_steps(const Canvas& canvas, Range whole, const std::vector<Step>& steps) {
    const int count = static_cast<int>(steps.size());
    const int early = count > canvas.height() ? count - canvas.height() + 1 : 0;
    std::string list;
    for (int at = std::max(early - line_width, 0); at < early; ++at) {
        const Tried& tried = steps[at].tried;
        list += std::to_string(tried.guess) + (tried.answer == Answer::higher ? "↑ " : "↓ ");
    }
    const Canvas first_row = canvas.part({3, 0, line_x + line_width - 3, 1});
    first_row.text({std::min(first_row.width() - first_row.measure(list), 0), 0}, list, style::dim);
    for (int at = early; at < count; ++at) {
        draw_step(canvas, at - early + (early > 0), at + 1, whole, steps[at]);
    }
}

}  // namespace arcade::guess
