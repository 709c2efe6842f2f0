// Things on coloured paper. Each also has a plain look, for a terminal with few colours.
#pragma once

#include "tui/curses/widgets/context.hpp"

namespace arcade::curses {

/// On paper. The plain look has none, and is reversed if it is lit.
View tile(const Context& context, const View& view, Shade paper, bool is_lit = false);
/// A tile with a margin, and half a row more above and below. The plain look is a box.
View chip(const Context& context, const View& view, Shade paper, bool is_lit = false);
/// A tile of this size, such as a playing card. The plain look is a box.
View plate(const Context& context, const View& view, Extent size, Shade paper);

View button(const Context& context, const std::string& words, bool selected, const Action& click,
            const Action& hover = {});

/// A few values side by side, with one chosen. It is brightest while the keys are on it.
View segments(const Context& context, const std::vector<std::string>& names, int chosen,
              bool has_focus, const std::function<void(int)>& choose);

/// One column of a solid colour, or else the plain mark.
Span block(const Context& context, Shade paper, const Span& mark);
/// So many columns of colour, on a track of that width.
View bar(const Context& context, int filled, int width, Shade paper);

}  // namespace arcade::curses
