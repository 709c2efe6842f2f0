// What surrounds every screen: the title line, the robot's status line, and the keys.
#pragma once

#include "robot/finch.hpp"
#include "tui/curses/screen.hpp"

namespace arcade::curses {

struct Frame {
    const Screen& titled;  ///< The screen under any dialogs.
    const Screen& top;
    const robot::Finch& finch;
    std::function<void(Key)> press;
};

/// Returns the room that is left for the screen itself.
Canvas draw_frame(const Canvas& window, const Frame& frame);

/// Over the bottom of the body, on as many rows as it needs.
void draw_notice(const Canvas& body, const std::string& notice);

/// When the picture will change with no news to say so: a note ends by itself.
Deadline frame_due(const robot::Status& status, Time now);

void draw_too_small(const Canvas& window);

}  // namespace arcade::curses
