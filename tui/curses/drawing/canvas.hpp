// Canvas, which draws text and pixels into a rectangular part of a Picture, and can make that part
// respond to the mouse.
#pragma once

#include "tui/curses/drawing/picture.hpp"
#include "tui/curses/drawing/text.hpp"

namespace arcade::curses {

/// A rectangle of a Picture to draw in. Positions are counted from the canvas's top left corner,
/// and anything drawn past its edges is cut off. A canvas only points to its picture, so it is
/// cheap to copy, and even a const canvas can draw.
class Canvas {
public:
    /// Makes a canvas that covers the whole picture. The picture must outlive the canvas.
    explicit Canvas(Picture& picture)
        : picture_(&picture),
          area_{0, 0, picture.size.width, picture.size.height},
          visible_(area_) {}

    /// Returns the canvas's width in columns.
    int width() const { return area_.width; }
    /// Returns the canvas's height in rows.
    int height() const { return area_.height; }
    /// Returns the canvas's width in columns and height in rows.
    Extent size() const { return {width(), height()}; }

    /// Returns a canvas for the part of this one that lies inside `rect`. The position of `rect` is
    /// measured from this canvas's top left corner. On the new canvas, (0, 0) is the top left
    /// corner of that part.
    Canvas part(Rect rect) const;
    /// Returns a canvas of the given size in the centre of this one, cut down if it does not fit.
    Canvas centred_part(Extent size) const;
    /// Returns a canvas `whole_height` rows tall, for drawing content that scrolls. The new canvas
    /// is shifted up so that its row `first_row` lies at the top of this canvas. Only the rows that
    /// overlap this canvas are shown.
    Canvas scrolled(int first_row, int whole_height) const;

    /// Writes one line of UTF-8 text, starting at `position`. Returns the column after the text.
    int write(Point position, std::string_view text, Style style = {}) const;
    /// Writes the spans on one line, each in its own style. Returns the column after the text.
    int write(Point position, const Spans& spans) const;
    /// Erases the canvas by filling it with spaces in the given style.
    void fill(Style style = {}) const;
    /// Fills a rectangle of pixels with a colour. A pixel is one column wide and half a row high.
    void paint(Rect pixels, Shade shade) const;
    /// Fills the whole canvas with a colour.
    void paint(Shade shade) const { paint({0, 0, width(), 2 * height()}, shade); }
    /// Returns the background colour at the centre of the canvas, or 0 if that cell has not been
    /// painted or is out of view.
    Shade background() const;
    /// Makes the canvas clickable: `click` runs when it is clicked, and `hover` when the mouse
    /// moves over it.
    void on_click(Action click, Action hover = {}) const;
    /// Registers an action to run only if this drawing reaches the terminal. The app may draw a
    /// frame several times to find a layout that fits, so drawing must not change state. A view
    /// uses this function to save what it worked out, such as a scroll position.
    void when_shown(Action action) const { picture_->when_shown.push_back(std::move(action)); }
    /// Puts the terminal's cursor at `position`, which is measured from this canvas's top left
    /// corner. Does nothing if that position is out of view.
    void place_cursor(Point position = {}) const;
    /// Records that something was cut off or drawn over, so that the app tries a smaller layout.
    void mark_overflow() const;
    /// Records that `count` more rows or items are scrolled out of view. The app prefers the layout
    /// that hides the fewest.
    void mark_hidden(int count) const { picture_->hidden_count += count; }
    /// Records that this canvas holds a dialog's box, so that the app can fill the rest of the
    /// window with a dimmed copy of the screen under the dialog.
    void mark_as_dialog() const { picture_->dialog_area = area_; }

private:
    /// Writes one character at `position`. A wide character takes two cells, and a combining accent
    /// joins the character before it. If a visible character is cut off or covers other text,
    /// records that the layout does not fit.
    void put_character(Point position, char32_t character, Style style) const;

    /// The whole window's grid of character cells, which this canvas draws into. It is not owned.
    Picture* picture_;
    Rect area_;  ///< Where the canvas lies in the picture. Some of it may be scrolled out of view.
    /// The part of `area_` that is in view. Drawing changes no cell outside it.
    Rect visible_;
};

}  // namespace arcade::curses
