// Widgets with a coloured background: tiles, buttons and bars. Each also has a "plain look", made
// of borders and reverse video, for a terminal with few colours.
#pragma once

#include "tui/curses/widgets/context.hpp"

namespace arcade::curses {

/// Whether a widget is drawn to stand out, usually because it is selected.
enum class Highlight { off, on };

/// Returns Highlight::on if the condition is true, and otherwise Highlight::off.
constexpr Highlight highlight_if(bool condition) {
    return condition ? Highlight::on : Highlight::off;
}

/// Whether the keyboard is controlling this widget, or another part of the screen.
enum class Focus { elsewhere, here };

/// Returns Focus::here if the condition is true, and otherwise Focus::elsewhere.
constexpr Focus focus_if(bool condition) {
    return condition ? Focus::here : Focus::elsewhere;
}

/// Returns `view` on a background of the colour `paper`. A terminal with few colours gets no
/// background, and shows a highlighted tile in reverse video.
View tile(const Context& context, const View& view, Shade paper,
          Highlight highlight = Highlight::off);
/// Returns `view` on a small coloured tile, with a margin at the sides and half a row above and
/// below. A terminal with few colours gets a box instead, in reverse video if it is highlighted.
/// With no room for borders, the chip is only one row high.
View chip(const Context& context, const View& view, Shade paper,
          Highlight highlight = Highlight::off);
/// Returns `view` on a coloured tile of at least the given size, such as a playing card. A terminal
/// with few colours gets a box instead.
View plate(const Context& context, const View& view, Extent size, Shade paper);

/// Returns a button labelled `words`, which runs `click` when it is clicked and `hover` when the
/// mouse moves over it. A highlighted button is drawn as selected, and gets the terminal's cursor.
View button(const Context& context, const std::string& words, Highlight highlight,
            const Action& click, const Action& hover = {});
/// Returns the button that Enter presses while the player types in a text field. The button is
/// highlighted, but leaves the terminal's cursor in the field.
View default_button(const Context& context, const std::string& words, const Action& click);

/// Returns a row of options like tabs, in which the option at index `chosen` is highlighted. The
/// highlight is brighter while the row has the focus. Clicking an option calls `choose` with its
/// index.
View segments(const Context& context, const std::vector<std::string>& names, int chosen,
              Focus focus, const std::function<void(int)>& choose);

/// Returns one character cell filled with the colour `paper`. Returns the text `fallback` instead
/// if `context` (the drawing conditions) says that the terminal has few colours.
Span block(const Context& context, Shade paper, const Span& fallback);
/// Returns a progress bar that is `width` columns wide, with its first `filled` columns in the
/// colour `paper`. `context` says what the terminal can show.
View bar(const Context& context, int filled, int width, Shade paper);

}  // namespace arcade::curses
