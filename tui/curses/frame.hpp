// What surrounds every screen: a line at the top, and one at the bottom.
#pragma once

#include "tui/curses/input.hpp"
#include "tui/curses/widgets/context.hpp"

namespace arcade::curses {

View title_line(const std::string& title, const std::string& subtitle);
/// Five keys at most, always with the last, and the robot's corner. `switches` are shown there.
View bottom_line(const Context& context, Shortcuts shortcuts, const Shortcuts& switches);
/// Keeps the body inside the margins, with an empty row beside each line.
View framed(Extent window, const View& top_line, const View& body, const View& last_line);

/// With no room for borders, it takes the whole body.
View dialog_box(const Context& context, const std::string& title, const View& contents);
View too_small(Extent window, Extent least);

}  // namespace arcade::curses
