// What the user can do at a terminal: press a key, click, or paste.
#pragma once

#include <optional>
#include <variant>

#include "tui/curses/drawing/picture.hpp"

namespace arcade::curses {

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
constexpr Key page_up = up + 7;
constexpr Key page_down = up + 8;

}  // namespace key

/// Which way an arrow or one of hjkl points.
constexpr std::optional<Point> direction(Key pressed) {
    if (pressed == key::left || pressed == 'h') return Point{-1, 0};
    if (pressed == key::down || pressed == 'j') return Point{0, 1};
    if (pressed == key::up || pressed == 'k') return Point{0, -1};
    if (pressed == key::right || pressed == 'l') return Point{1, 0};
    return {};
}

constexpr bool is_pick(Key pressed) {
    return pressed == key::enter || pressed == ' ';
}

constexpr std::optional<int> digit_of(Key pressed) {
    if (pressed < '0' || pressed > '9') return {};
    return static_cast<int>(pressed - '0');
}

struct Click {
    Point at;
};

/// The mouse has moved there, or its right button was pressed there.
struct Hover {
    Point at;
};

/// One character of a paste's first line. It is text, and never a command.
struct Pasted {
    char32_t character;
};

using Input = std::variant<Key, Click, Hover, Pasted>;

/// Something that a key does. The bottom line lists these, and a click there does the same.
struct Shortcut {
    Key key;  ///< 0 for a mere note about several keys.
    std::string does;
    Action action;
    std::string keys;            ///< What to call it, if it is not the one key's own name.
    bool on_bottom_line = true;  ///< Help lists them all.

    std::string key_name() const {
        if (!keys.empty()) return keys;
        if (key == key::enter) return "Enter";
        return key == key::escape ? "Esc" : std::string(1, static_cast<char>(key));
    }
};
using Shortcuts = std::vector<Shortcut>;

inline Shortcut unlisted(Shortcut shortcut) {
    shortcut.on_bottom_line = false;
    return shortcut;
}

inline Shortcut note(const std::string& keys, const std::string& does) {
    return {.key = 0, .does = does, .keys = keys};
}

}  // namespace arcade::curses
