// The Finch on screen. It mirrors what the robot is being told: beak, wheels and notes.
#pragma once

#include "robot/finch.hpp"
#include "tui/curses/terminal/canvas.hpp"

namespace arcade::curses {

constexpr Point bird_size{19, 6};

void draw_bird(const Canvas& canvas, Point at, const robot::Status& status);

}  // namespace arcade::curses
