// The Finch on screen. Its beak, wheels and notes mirror what the robot is being told, and its face
// and pose show how it feels about that.
#pragma once

#include "tui/curses/widgets/context.hpp"

namespace arcade::curses {

/// With `words` in a bubble, of two short lines at most. `listening` is for while the player is
/// in the middle of something. Nothing, if there is no room for art.
View bird(const Context& context, const std::string& words, bool listening = false);

}  // namespace arcade::curses
