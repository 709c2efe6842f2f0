// What surrounds every screen: the title line, the robot's status line, and the keys.
#pragma once

#include "tui/curses/input.hpp"
#include "tui/curses/widgets/context.hpp"

namespace arcade::curses {

View title_line(const std::string& title, const std::string& subtitle);
View status_line(const Context& context, const Shortcuts& switches);
/// As many as fit, and always the last.
View key_line(Shortcuts shortcuts);

/// It hides what is under it. With no room for borders, it takes the whole body.
View dialog_box(const Context& context, const std::string& title, const View& contents);
View too_small(Extent window, Extent least);

}  // namespace arcade::curses
