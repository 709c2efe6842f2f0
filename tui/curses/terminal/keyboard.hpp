// Keys, clicks and pastes. ncurses reads the keys, and we read the mouse reports.
#pragma once

#include <deque>
#include <string>

#include "robot/clock.hpp"
#include "tui/curses/input.hpp"

namespace arcade::curses {

/// Make the Terminal first.
class Keyboard {
public:
    Keyboard();

    /// Nothing, if nothing more has been typed. It waits no longer than the escape delay: half of
    /// a sequence is kept, and finished by a later call.
    std::optional<Input> next(Time now);

private:
    enum class Paste { none, first_line, later_line };

    bool read_one(Duration pause);
    void take_character(char32_t character, Duration pause);
    void take_named_key(int code);
    void take_sequence_byte(int byte, Duration pause);
    void deliver(const Input& input);
    void deliver_escapes();

    std::deque<Input> ready_;
    int escapes_ = 0;  ///< Held back, until what follows shows whether they were the Esc key.
    bool last_was_escape_ = false;
    std::string sequence_;  ///< An unfinished one that starts with Esc [, or empty.
    Paste paste_ = Paste::none;
    Time last_heard_;
};

}  // namespace arcade::curses
