// The layout. A screen describes itself as rows and columns of views, and they share out the room.
//
//     column({text("Round 1"), gap(), row({boxed(yours), space(2), boxed(theirs)})})
//
// Each view reports the least and the most room that it can use. A row or a column gives each of
// its views the least, shares what is left among those that can use more, and centres the whole.
#pragma once

#include <memory>

#include "tui/curses/drawing/canvas.hpp"

namespace arcade::curses {

/// A width or height that is larger than any window. It means "as much room as there is".
constexpr int unlimited = 10'000;

/// The range of sizes that a view can be drawn at.
struct SizeRange {
    Extent least;  ///< The smallest size at which nothing is cut off.
    /// The largest size that the view can use, in columns and rows. A width or height of
    /// `unlimited` means that the view takes all the room that it is offered.
    Extent most;
};

/// A part of a screen, such as a line of text or a column of other views, that can measure itself
/// and draw itself. Copies share their contents, so a view is cheap to copy.
class View {
public:
    /// A function that returns the sizes that a view can use, given the available width. The width
    /// matters because wrapped text is taller in a narrow space.
    using Measure = std::function<SizeRange(int width)>;
    /// A function that draws a view on the given canvas.
    using Draw = std::function<void(const Canvas&)>;

    /// Makes an empty view, which takes no room and draws nothing.
    View() = default;
    /// Makes a view whose size depends on the available width, as wrapped text does. The view calls
    /// `measure` with a width to get its smallest and largest sizes. It calls `draw` to draw
    /// itself.
    View(Measure measure, Draw draw);
    /// Makes a view whose range of sizes is the same at any available width.
    View(SizeRange range, Draw draw);

    /// Returns the smallest and largest sizes that the view can use when `width` columns are
    /// available.
    SizeRange size_range(int width) const {
        return callbacks_ ? callbacks_->measure(width) : SizeRange{};
    }
    /// Draws the view, centred if the canvas is larger than the view can use. If the canvas is too
    /// small, the picture is marked as overflowed, so that the app tries a smaller layout.
    void draw(const Canvas& canvas) const;
    /// Returns a view that is the same size as this one, but is drawn by calling `draw` instead.
    View with_drawing(Draw draw) const;

private:
    /// The two functions that define a view: one measures it, and the other draws it.
    struct Callbacks {
        /// The function that returns the sizes that the view can use, given the available width.
        Measure measure;
        /// The function that draws the view on a canvas.
        Draw draw;
    };
    /// The two functions that measure and draw this view, which its copies share. It is null for an
    /// empty view.
    std::shared_ptr<const Callbacks> callbacks_;
};
/// A list of views (drawable parts of a screen), such as the contents of a row or a column.
using Views = std::vector<View>;

/// Returns a view of one line of text in several styles. The line is never wrapped.
View text(const Spans& spans);
/// Returns a view of one line of text in one style. The line is never wrapped.
View text(const std::string& words, Style style = {});
/// Returns a view of one line of text that is shortened with "..." if it does not fit. Use it for
/// text of unknown length, such as the name of a player or a file.
View label(const std::string& words, Style style = {});

/// How the lines of a paragraph are aligned.
enum class Align { left, centre };
/// Returns a view of the text in `spans`, wrapped to the available width, with each line placed as
/// `align` says. The view is at least `min_rows` high, so that its neighbours need not move when
/// the text changes.
View paragraph(const Spans& spans, int min_rows = 0, Align align = Align::centre);

/// Returns a view that stacks `views` from top to bottom, each centred horizontally. If room is
/// short, any gap() views shrink. The gaps between equally tall items shrink together, so that a
/// list stays evenly spaced.
View column(const Views& views);
/// Returns a view that places `views` from left to right, each centred vertically.
View row(const Views& views);
/// Returns up to `rows` empty rows, for use in a column. The gap shrinks if room is short.
View gap(int rows = 1);
/// Returns up to `columns` empty columns, for use in a row. The space shrinks if room is short.
View space(int columns = 1);

/// Returns a view that takes all the available width, and draws `view` at its left edge.
View left(const View& view);
/// Returns a view that takes all the available width, and draws `view` at its right edge.
View right(const View& view);
/// Returns a view that takes all the available height, and draws `view` at its top edge.
View top(const View& view);
/// Returns a column whose views all start at its left edge. It is as wide as its widest view.
View flush_left(const Views& views);
/// Returns a full-width row of three views, in which `middle` is exactly in the centre even if
/// `first` and `last` differ in width.
View row_with_centre(const View& first, const View& middle, const View& last);

/// Returns `view` in an area of the given size. The area is wider or higher only if the view needs
/// more room.
View min_size(Extent size, const View& view);
/// Returns `view` centred in an area whose preferred width is `width` columns. The area shrinks if
/// room is short. If the view cannot fit in `width` columns, the area grows to fit it.
View preferred_width(int width, const View& view);
/// Returns `view` in an area that is `width` columns wide, or as wide as `view` needs if that is
/// more. The area does not stretch to fill spare room.
View min_width(int width, const View& view);
/// Returns `view` centred in an area whose preferred height is `height` rows. The area shrinks if
/// room is short. If `view` cannot fit in `height` rows, the area grows to fit it.
View preferred_height(int height, const View& view);
/// Returns `view` in an area exactly `height` rows high, whatever the view needs, so that its
/// neighbours never move.
View fixed_height(int height, const View& view);
/// Returns a view that draws `view` in all the available room, but is never wider or taller than
/// `most`. Any part of `view` that does not fit is cut off.
View max_size(Extent most, const View& view);
/// Returns a view whose contents depend on the room that it gets. The view asks for a size within
/// `range`. When it is drawn, `make` is called with the actual size to build the contents.
View made_to_fit(SizeRange range, const std::function<View(Extent)>& make);

/// Returns `view` with `columns` empty columns on its left, and as many on its right. These margins
/// keep their width even when space is short.
View padded(const View& view, int columns);
/// Returns `view` drawn on a background of the colour `background`.
View painted(const View& view, Shade background);
/// Returns `view` inside a border that is drawn in `style`. The title goes in the top edge and the
/// caption in the bottom edge. Either may be empty.
View boxed(const View& view, Style style, const std::string& title = {}, const Span& caption = {});
/// Returns `view` made to respond to the mouse: `click` runs when it is clicked, and `hover` when
/// the mouse moves over it.
View clickable(const View& view, const Action& click, const Action& hover = {});
/// Returns `view` with the terminal's cursor placed at its top left corner. A screen reader follows
/// that cursor.
View with_cursor(const View& view);
/// Returns `view`, with the terminal's cursor placed on it if `selected` is true. A screen reader
/// follows that cursor. The view's own look does not change.
View selectable(const View& view, bool selected);

}  // namespace arcade::curses
