// A rectangle of a picture to draw in. Whatever is drawn can be made to answer a click.
#pragma once

#include "tui/curses/drawing/picture.hpp"
#include "tui/curses/drawing/text.hpp"

namespace arcade::curses {

/// Cheap to copy. Places are counted from its corner, and text is cut at its edges.
class Canvas {
public:
    explicit Canvas(Picture& picture)
        : picture_(&picture),
          area_{0, 0, picture.size.width, picture.size.height},
          visible_(area_) {}

    int width() const { return area_.width; }
    int height() const { return area_.height; }
    Extent size() const { return {width(), height()}; }

    Canvas part(Rect rect) const;
    /// No bigger than this canvas is.
    Canvas middle(Extent size) const;
    /// A taller canvas, of which this one shows the rows from `first` on.
    Canvas scrolled(int first, int whole_height) const;
    /// The same area as a backdrop: drawn dim, and deaf to clicks.
    Canvas faded() const;

    /// Returns the column after the text.
    int write(Point at, std::string_view text, Style style = {}) const;
    int write(Point at, const Spans& spans) const;
    void fill(Style style = {}) const;
    void on_click(Action click, Action hover = {}) const;
    void when_shown(Action keep) const { picture_->when_shown.push_back(std::move(keep)); }
    void place_cursor(Point at = {}) const;
    void mark_overflow() const;

private:
    void put(Point at, char32_t character, Style style) const;

    Picture* picture_;
    Rect area_;
    Rect visible_;  ///< The part of the picture that it may change.
    bool faded_ = false;
};

}  // namespace arcade::curses
