// Turns the bytes that a terminal sends into keys, clicks and pasted text.
//
// getch() knows only the sequences in one terminfo entry. It hands over any other as Esc and some
// letters, which would close a screen and then play them, and under tmux's entry it cannot read a
// click past column 223.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "robot/clock.hpp"

namespace arcade::curses {

struct Point {
    int x = 0;
    int y = 0;
    bool operator==(const Point&) const = default;
};

/// A character, or one of the keys below.
using Key = char32_t;

namespace key {

constexpr Key ctrl(char letter) {
    return letter - 'a' + 1;
}
constexpr Key tab = '\t';
constexpr Key enter = '\r';
constexpr Key escape = 0x1b;
constexpr Key backspace = 0x7f;
// The rest lie past the end of Unicode.
constexpr Key up = 0x110000;
constexpr Key down = up + 1;
constexpr Key right = up + 2;
constexpr Key left = up + 3;
constexpr Key home = up + 4;
constexpr Key end = up + 5;
constexpr Key del = up + 6;

}  // namespace key

/// Which way an arrow or one of hjkl points.
std::optional<Point> direction(Key pressed);
inline bool is_pick(Key pressed) {
    return pressed == key::enter || pressed == ' ';
}

/// One character of a paste's first line. It is text, and never a command.
struct Pasted {
    char32_t character;
    bool operator==(const Pasted&) const = default;
};

/// A Point is a click.
using Input = std::variant<Key, Point, Pasted>;

class InputDecoder {
public:
    void feed(std::string_view bytes, Time now);
    std::optional<Input> next(Time now);
    /// When to stop waiting for the rest of something, and call next() again.
    Deadline due() const;

private:
    std::optional<Input> decode(std::string_view bytes);

    std::string bytes_;
    Time fed_at_;
    bool pasting_ = false;
    bool past_first_line_ = false;
};

}  // namespace arcade::curses
