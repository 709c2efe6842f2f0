// The main loop of the full-screen front end, which connects the App to a real terminal.
#pragma once

#include "tui/curses/app.hpp"
#include "tui/session/event_loop.hpp"

namespace arcade::curses {

/// Runs `app` on the terminal until its last screen closes, using `loop` to wait for input, timers
/// and signals. Afterwards, even if an exception was thrown, the robot is stopped, the terminal is
/// restored, and the games' statistics are printed.
void run_on_terminal(App& app, EventLoop& loop);

}  // namespace arcade::curses
