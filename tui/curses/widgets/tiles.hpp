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

/// Returns `view` drawn on the colour `background`. A terminal with few colours ignores
/// `background`, and uses reverse video if `highlight` is on.
View tile(const Context& context, const View& view, Shade background,
          Highlight highlight = Highlight::off);
/// Returns `view` on a small tile of the colour `background`, with a margin all round. A very short
/// window gets no margin above or below.
///
/// A terminal without 256 colours or without Unicode gets a box instead, or [brackets] in a very
/// short window. `highlight` matters only on such a terminal, where it turns on reverse video.
View chip(const Context& context, const View& view, Shade background,
          Highlight highlight = Highlight::off);
/// Returns `view` on a rectangle of the colour `background` that is at least `size` big, for
/// drawing something like a playing card. A terminal with few colours gets an outlined box instead.
View card_tile(const Context& context, const View& view, Extent size, Shade background);

/// Returns a button labelled `words`, which runs `click` when it is clicked and `hover` when the
/// mouse moves over it. A highlighted button is drawn as selected, and gets the terminal's cursor.
View button(const Context& context, const std::string& words, Highlight highlight,
            const Action& click, const Action& hover = {});
/// Returns a button labelled `words`, which runs `click` when it is clicked. Use it beside a text
/// field, to show what Enter will do. The button is always highlighted, but the cursor stays in the
/// field. The screen must handle Enter itself.
View default_button(const Context& context, const std::string& words, const Action& click);

/// Returns `names` as a row of tabs, with the one at index `chosen` highlighted. The highlight is
/// brighter if `focus` says that the keyboard is controlling this row. Clicking a tab calls
/// `choose` with its index.
View tab_row(const Context& context, const std::vector<std::string>& names, int chosen, Focus focus,
             const std::function<void(int)>& choose);

/// Returns one character cell filled with the colour `background`. Returns the text `fallback`
/// instead if `context` says that the terminal lacks 256 colours or Unicode.
Span block(const Context& context, Shade background, const Span& fallback);
/// Returns a progress bar that is `width` columns wide, with its first `filled` columns in the
/// colour `background`. `context` says what the terminal can show.
View bar(const Context& context, int filled, int width, Shade background);

}  // namespace arcade::curses
