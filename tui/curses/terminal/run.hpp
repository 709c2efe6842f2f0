// The loop that joins the screens to a real terminal.
#pragma once

#include "tui/curses/app.hpp"
#include "tui/session/event_loop.hpp"

namespace arcade::curses {

/// Until the last screen closes. However it ends, the robot is stopped, the terminal is restored,
/// and the statistics are printed.
void run_on_terminal(App& app, EventLoop& loop);

}  // namespace arcade::curses
