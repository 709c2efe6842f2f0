// What surrounds every screen: a line at the top, and one at the bottom.
#pragma once

#include "tui/curses/input.hpp"
#include "tui/curses/widgets/context.hpp"

namespace arcade::curses {

View title_line(const Context& context, const std::string& title, const std::string& subtitle);
/// Five keys at most, always with the last, and the robot's corner. `switches` are shown there.
View bottom_line(const Context& context, Shortcuts shortcuts, const Shortcuts& switches);

/// With no room for borders, it takes the whole body.
View dialog_box(const Context& context, const std::string& title, const View& contents);
View too_small(Extent window, Extent least);

}  // namespace arcade::curses
