// The layout. A screen describes itself as rows and columns of views, and they share out the room.
//
//     column({text("Round 1"), gap(), row({boxed(yours), space(2), boxed(theirs)})})
//
// Each view says what it needs. A row or a column gives each of its views the least that it needs,
// hands out what is left, a cell at a time, to those that could use more, and centres the whole.
#pragma once

#include <memory>

#include "tui/curses/drawing/canvas.hpp"

namespace arcade::curses {

/// More than any window has.
constexpr int unlimited = 10'000;

struct Need {
    Extent least;
    Extent most;
};

/// Cheap to copy.
class View {
public:
    /// It is told the width on offer, as text that wraps is taller in a narrow place.
    using Measure = std::function<Need(int width)>;
    using Draw = std::function<void(const Canvas&)>;

    /// Nothing, which takes no room.
    View() = default;
    View(Measure measure, Draw draw);
    View(Need need, Draw draw);

    Need need(int width) const { return parts_ ? parts_->measure(width) : Need{}; }
    /// In the middle of the canvas, if that is more than it can use.
    void draw(const Canvas& canvas) const;
    /// A view with the same needs as this one.
    View drawn_by(Draw draw) const;

private:
    struct Parts {
        Measure measure;
        Draw draw;
    };
    std::shared_ptr<const Parts> parts_;
};
using Views = std::vector<View>;

/// One line.
View text(const Spans& spans);
View text(const std::string& words, Style style = {});
/// One line of someone else's text, which is shortened if it has to be.
View label(const std::string& words, Style style = {});

enum class Align { left, centre };
/// Wrapped. It keeps `least_rows` even when it is shorter, so that its neighbours do not jump.
View paragraph(const Spans& spans, int least_rows = 0, Align align = Align::centre);

View column(const Views& views);
View row(const Views& views);
/// Empty rows or columns, as far as there is room for them.
View gap(int rows = 1);
View space(int columns = 1);

/// Each takes all the width that it is given.
View left(const View& view);
View right(const View& view);
/// Takes all the height that it is given.
View top(const View& view);
/// A column whose views all start at its left edge. It is as wide as the widest.
View flush_left(const Views& views);
/// The middle one is at the true middle, whatever is beside it.
View across(const View& first, const View& middle, const View& last);

/// Asks for just this much, or for what the view needs if that is more.
View min_size(Extent size, const View& view);
/// Asks for this width, but makes do with less.
View max_width(int width, const View& view);
/// Needs this width, and asks for no more.
View min_width(int width, const View& view);
/// Asks for this height, but makes do with less.
View max_height(int height, const View& view);
/// Needs this height and asks for no more, whatever is in it, so that its neighbours never move.
View keep_rows(int height, const View& view);
/// Takes as much of this as there is, whatever the view needs.
View max_size(Extent most, const View& view);
/// For a view that depends on the room that it gets.
View made_to_fit(Need need, const std::function<View(Extent)>& make);

/// With so many empty columns on each side, which it needs.
View padded(const View& view, int columns);
/// On paper of that shade.
View painted(const View& view, Shade paper);
/// A border, with any title in its top edge and any caption in its bottom one.
View boxed(const View& view, Style style, const std::string& title = {}, const Span& caption = {});
View clickable(const View& view, const Action& click, const Action& hover = {});
/// The terminal's cursor rests on it, if it is selected.
View selectable(const View& view, bool selected);

}  // namespace arcade::curses
