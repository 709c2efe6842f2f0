// What drawing depends on, besides a screen's own state.
#pragma once

#include "robot/finch.hpp"
#include "tui/curses/drawing/charset.hpp"
#include "tui/curses/drawing/view.hpp"

namespace arcade::curses {

struct Context {
    Time now;
    Charset charset;
    robot::Status finch;
};

}  // namespace arcade::curses
