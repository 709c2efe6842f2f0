#include "tui/curses/widgets/scroller.hpp"

#include <algorithm>

namespace arcade::curses {
namespace {

/// At the right, when there is more to see.
constexpr int arrows_width = 2;
constexpr int least_rows = 2;

}  // namespace

View Scroller::view(const View& contents, std::optional<int> wanted) {
    const auto measure = [contents](int width) {
        Need need = contents.need(width);
        need.least = {need.least.width + arrows_width, std::min(need.least.height, least_rows)};
        need.most.width = std::max(need.most.width, need.least.width);
        return need;
    };
    return {measure,
            [this, contents, wanted](const Canvas& canvas) { draw(canvas, contents, wanted); }};
}

void Scroller::draw(const Canvas& canvas, const View& contents, std::optional<int> wanted) {
    const int page = canvas.height();
    if (contents.need(canvas.width()).least.height <= page) {
        canvas.when_shown([this, page] { place_ = {.page = page}; });
        return contents.draw(canvas);
    }
    const int width = canvas.width() - arrows_width;
    const int rows = contents.need(width).least.height;
    Place place{std::clamp(place_.first, 0, rows - page), rows - page, page, wanted};
    if (wanted && wanted != place_.wanted)
        place.first = scroll_to(*wanted, place.first, page, rows);
    canvas.mark_hidden(place.hidden_rows);
    canvas.when_shown([this, place] { place_ = place; });
    contents.draw(canvas.part({0, 0, width, page}).scrolled(place.first, rows));

    const auto arrow = [&](int y, const char* symbol, Key pressed) {
        clickable(text(symbol, style::accent), [this, pressed] {
            press(pressed);
        }).draw(canvas.part({width, y, arrows_width, 1}));
    };
    if (place.first > 0) arrow(0, " ▲", key::page_up);
    if (place.first < place.hidden_rows) arrow(page - 1, " ▼", key::page_down);
}

bool Scroller::press(Key pressed) {
    const int rows = jump(pressed, stride()).value_or(direction(pressed).value_or(Point{}).y);
    if (rows == 0 || place_.hidden_rows == 0) return false;
    place_.first = std::clamp(place_.first + rows, 0, place_.hidden_rows);
    return true;
}

int scroll_to(int wanted, int first, int shown, int count) {
    const int nearest = std::min(std::max(first, wanted - shown + 1), wanted);
    return std::clamp(nearest, 0, std::max(count - shown, 0));
}

}  // namespace arcade::curses
