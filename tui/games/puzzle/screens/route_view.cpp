#include "tui/games/puzzle/screens/route_view.hpp"

#include <algorithm>
#include <map>

namespace arcade::puzzle {

using namespace curses;

namespace {

/// The parts of the route that pass through one character cell of the screen.
struct RouteMark {
    bool is_horizontal = false;
    bool is_vertical = false;
    std::string arrowhead;  ///< The head of the latest arrow that ends here. It may be empty.

    std::string symbol() const {
        if (!arrowhead.empty()) return arrowhead;
        if (is_horizontal && is_vertical) return "┼";
        return is_horizontal ? "─" : "│";
    }
};

/// Returns the step of one character cell that leads from `from` toward `to`.
Point step_toward(Point from, Point to) {
    return {std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)};
}

const char* arrowhead_for(Point step) {
    if (step.x != 0) return step.x > 0 ? "►" : "◄";
    return step.y > 0 ? "▼" : "▲";
}

/// Returns the points from `from` up to but not including `to`, except those in `keep_clear`.
std::vector<Point> free_points(Point from, Point to, const std::vector<Rect>& keep_clear) {
    const Point step = step_toward(from, to);
    std::vector<Point> points;
    for (Point point = from; point != to; point = {point.x + step.x, point.y + step.y}) {
        const auto covers_point = [&](const Rect& area) { return area.contains(point); };
        if (std::ranges::none_of(keep_clear, covers_point)) points.push_back(point);
    }
    return points;
}

}  // namespace

void draw_route(const Canvas& canvas, const std::vector<Point>& stops,
                const std::vector<Rect>& keep_clear, int sidestep) {
    // The marks are collected first, because several arrows may pass through the same place.
    std::map<std::pair<int, int>, RouteMark> marks;
    for (std::size_t index = 1; index < stops.size(); ++index) {
        const Point from = stops[index - 1];
        const Point to = stops[index];
        const bool is_vertical = from.x == to.x;
        // Horizontal arrows stop short of the column that the vertical arrows have moved into.
        const int from_shift = is_vertical ? sidestep : 0;
        const int to_shift = is_vertical || to.x < from.x ? sidestep : 0;
        const auto points =
            free_points({from.x + from_shift, from.y}, {to.x + to_shift, to.y}, keep_clear);
        for (const Point point : points) {
            RouteMark& mark = marks[{point.x, point.y}];
            (is_vertical ? mark.is_vertical : mark.is_horizontal) = true;
            if (point == points.back()) mark.arrowhead = arrowhead_for(step_toward(from, to));
        }
    }
    const Rect whole_canvas{0, 0, canvas.width(), canvas.height()};
    for (const auto& [place, mark] : marks) {
        if (!whole_canvas.contains({place.first, place.second})) continue;
        const Canvas spot = canvas.part({place.first, place.second, 1, 1});
        spot.fill({.background = spot.background()});
        spot.write({}, mark.symbol(), style::warm);
    }
}

}  // namespace arcade::puzzle
