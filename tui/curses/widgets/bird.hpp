// The Finch on screen. It mirrors what the robot is being told: beak, wheels and notes.
#pragma once

#include "tui/curses/widgets/context.hpp"

namespace arcade::curses {

View bird(const Context& context);

}  // namespace arcade::curses
