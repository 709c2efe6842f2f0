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

    /// Returns the column after the text.
    int write(Point at, std::string_view text, Style style = {}) const;
    int write(Point at, const Spans& spans) const;
    /// Rubs out whatever is there.
    void fill(Style style = {}) const;
    /// The rectangle is in pixels, which are a column wide and half a row high.
    void paint(Rect pixels, Shade shade) const;
    void paint(Shade shade) const { paint({0, 0, width(), 2 * height()}, shade); }
    /// What has been painted at its middle, if anything has.
    Shade paper() const;
    void on_click(Action click, Action hover = {}) const;
    void when_shown(Action keep) const { picture_->when_shown.push_back(std::move(keep)); }
    void place_cursor(Point at = {}) const;
    void mark_overflow() const;
    void mark_hidden(int count) const { picture_->hidden += count; }
    void mark_big(const std::string& words) const { picture_->big_words.push_back(words); }

private:
    void put(Point at, char32_t character, Style style) const;

    Picture* picture_;
    Rect area_;
    Rect visible_;  ///< The part of the picture that it may change.
};

}  // namespace arcade::curses
