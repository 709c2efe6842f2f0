#include "tui/curses/widgets/scroller.hpp"

#include <algorithm>
#include <utility>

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
    hidden_rows_ = 0;
    if (contents.need(canvas.width()).least.height <= canvas.height()) return contents.draw(canvas);

    const auto [width, page] = Extent{canvas.width() - arrows_width, canvas.height()};
    const int rows = contents.need(width).least.height;
    hidden_rows_ = rows - page;
    if (std::exchange(last_wanted_, wanted) != wanted)
        first_ = scroll_to(*wanted, first_, page, rows);
    first_ = std::clamp(first_, 0, hidden_rows_);
    contents.draw(canvas.part({0, 0, width, page}).scrolled(first_, rows));

    const auto arrow = [&, x = width](int y, const char* symbol, int by) {
        const View button = clickable(text(symbol, style::accent), [this, by] { first_ += by; });
        button.draw(canvas.part({x, y, arrows_width, 1}));
    };
    const int stride = std::max(canvas.height() - 1, 1);
    if (first_ > 0) arrow(0, " ▲", -stride);
    if (first_ < hidden_rows_) arrow(page - 1, " ▼", stride);
}

bool Scroller::press(Key pressed) {
    const auto step = direction(pressed);
    if (!step || step->y == 0 || hidden_rows_ == 0) return false;
    first_ = std::clamp(first_ + step->y, 0, hidden_rows_);
    return true;
}

int scroll_to(int wanted, int first, int shown, int count) {
    const int nearest = std::min(std::max(first, wanted - shown + 1), wanted);
    return std::clamp(nearest, 0, std::max(count - shown, 0));
}

}  // namespace arcade::curses
