// Keys, clicks and pastes, as ncurses reads them.
#pragma once

#include <deque>

#include "robot/clock.hpp"
#include "tui/curses/input.hpp"

namespace arcade::curses {

/// Make the Terminal first.
class Keyboard {
public:
    explicit Keyboard(bool with_mouse);

    /// Nothing, if nothing more has been typed. It waits only for the rest of a key.
    std::optional<Input> next(Time now);

private:
    enum class Paste { none, first_line, later_line };

    void take_character(char32_t character);
    void take_named_key(int code);
    void take_escape();
    void take_mouse();

    std::deque<Input> ready_;
    Paste paste_ = Paste::none;
    Time last_heard_;
};

}  // namespace arcade::curses
