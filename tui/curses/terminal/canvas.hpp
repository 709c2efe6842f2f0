// A rectangle to draw in. Whatever is drawn can be made to answer a click.
#pragma once

#include <functional>
#include <vector>

#include "tui/curses/terminal/terminal.hpp"

namespace arcade::curses {

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    bool contains(Point point) const {
        return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
    }
};

using Action = std::function<void()>;

struct Hotspot {
    Rect area;
    Action action;
};

/// Some words in one style.
struct Span {
    std::string text;
    Style style;
};
using Spans = std::vector<Span>;

/// Cheap to copy. Places are relative to its corner, and text is cut at its edges.
class Canvas {
public:
    Canvas(Terminal& terminal, std::vector<Hotspot>& hotspots, Point size)
        : terminal_(&terminal), hotspots_(&hotspots), area_{0, 0, size.x, size.y} {}

    int width() const { return area_.width; }
    int height() const { return area_.height; }
    bool ascii() const { return terminal_->ascii(); }
    int measure(std::string_view text) const;
    /// Breaks the text at spaces and newlines, into lines that fit.
    std::vector<std::string> wrap(std::string_view text, int width) const;

    Canvas part(Rect rect) const;
    Canvas middle(int width, int height) const;
    /// The same area as a backdrop: drawn dim, and deaf to clicks.
    Canvas faded() const;

    /// Returns the column after the text.
    int text(Point at, std::string_view text, Style style = {}) const;
    int text(Point at, const Spans& spans) const;
    void centred(int y, std::string_view text, Style style = {}) const;
    void centred(int y, const Spans& spans) const;
    /// Ends just before `at`.
    void text_before(Point at, std::string_view text, Style style = {}) const;
    /// Wrapped and centred. Returns the row after it.
    int paragraph(int y, std::string_view text, Style style = {}) const;

    void fill(Style style = {}) const;
    /// Clears the area and draws a border, with any title in it. Returns the inside.
    Canvas box(Style style, std::string_view title = {}) const;
    void on_click(Action action) const;

private:
    Terminal* terminal_;
    std::vector<Hotspot>* hotspots_;
    Rect area_;
    bool faded_ = false;
};

std::string repeat(std::string_view text, int times);

}  // namespace arcade::curses
