// Positions and sizes on the screen, measured in columns and rows from the top left corner.
#pragma once

namespace arcade::curses {

/// A position: `x` is the column and `y` is the row, both counted from 0.
struct Point {
    int x = 0;
    int y = 0;
    bool operator==(const Point&) const = default;
};

/// A size: `width` in columns and `height` in rows.
struct Extent {
    int width = 0;
    int height = 0;
    /// Returns true if this size is at least as wide and at least as high as `other`.
    bool can_contain(Extent other) const { return width >= other.width && height >= other.height; }
    bool operator==(const Extent&) const = default;
};

/// A rectangle whose top left corner is at column `x` and row `y`.
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    /// Returns true if the cell at `point` is inside this rectangle.
    bool contains(Point point) const {
        return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
    }
};

}  // namespace arcade::curses
