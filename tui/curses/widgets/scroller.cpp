#include "tui/curses/widgets/scroller.hpp"

#include <algorithm>

namespace arcade::curses {
namespace {

/// The number of columns on the right that are kept for the scroll arrows.
constexpr int arrows_width = 2;
constexpr int min_visible_rows = 2;

}  // namespace

View Scroller::view(const View& contents, std::optional<int> focus_row) {
    const auto measure = [contents](int width) {
        SizeRange range = contents.size_range(width);
        range.least = {range.least.width + arrows_width,
                       std::min(range.least.height, min_visible_rows)};
        range.most.width = std::max(range.most.width, range.least.width);
        return range;
    };
    return {measure, [this, contents, focus_row](const Canvas& canvas) {
                draw(canvas, contents, focus_row);
            }};
}

void Scroller::draw(const Canvas& canvas, const View& contents, std::optional<int> focus_row) {
    const int visible_rows = canvas.height();
    if (contents.size_range(canvas.width()).least.height <= visible_rows) {
        canvas.when_shown([this, visible_rows] { viewport_ = {.visible_rows = visible_rows}; });
        return contents.draw(canvas);
    }
    const int width = canvas.width() - arrows_width;
    const int rows = contents.size_range(width).least.height;
    const int hidden_rows = rows - visible_rows;
    Viewport viewport{.first_row = std::clamp(viewport_.first_row, 0, hidden_rows),
                      .hidden_rows = hidden_rows,
                      .visible_rows = visible_rows,
                      .focus_row = focus_row};
    if (focus_row && focus_row != viewport_.focus_row)
        viewport.first_row =
            first_visible_index(*focus_row, viewport.first_row, visible_rows, rows);
    canvas.mark_hidden(viewport.hidden_rows);
    canvas.when_shown([this, viewport] { viewport_ = viewport; });
    contents.draw(canvas.part({0, 0, width, visible_rows}).scrolled(viewport.first_row, rows));

    const auto draw_arrow = [&](int y, const char* symbol, Key pressed) {
        const View arrow =
            clickable(text(symbol, style::accent), [this, pressed] { press(pressed); });
        arrow.draw(canvas.part({width, y, arrows_width, 1}));
    };
    if (viewport.first_row > 0) draw_arrow(0, " ▲", key::page_up);
    if (viewport.first_row < viewport.hidden_rows)
        draw_arrow(visible_rows - 1, " ▼", key::page_down);
}

bool Scroller::press(Key pressed) {
    const int arrow_rows = direction(pressed).value_or(Point{}).y;
    const int rows = jump_distance(pressed, page_step()).value_or(arrow_rows);
    if (rows == 0 || viewport_.hidden_rows == 0) return false;
    viewport_.first_row = std::clamp(viewport_.first_row + rows, 0, viewport_.hidden_rows);
    return true;
}

int first_visible_index(int wanted, int current_first, int visible_count, int total_count) {
    const int nearest = std::min(std::max(current_first, wanted - visible_count + 1), wanted);
    return std::clamp(nearest, 0, std::max(total_count - visible_count, 0));
}

}  // namespace arcade::curses
