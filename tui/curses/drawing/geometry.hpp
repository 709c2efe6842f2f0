// Places and sizes on the screen, in columns and rows from the top left.
#pragma once

namespace arcade::curses {

struct Point {
    int x = 0;
    int y = 0;
    bool operator==(const Point&) const = default;
};

struct Extent {
    int width = 0;
    int height = 0;
    bool holds(Extent other) const { return width >= other.width && height >= other.height; }
    bool operator==(const Extent&) const = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    bool contains(Point point) const {
        return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
    }
};

}  // namespace arcade::curses
