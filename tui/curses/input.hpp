// The input that a screen receives (keys, clicks, mouse moves and pasted text), and Shortcut, which
// ties a key to an action.
#pragma once

#include <optional>
#include <variant>

#include "tui/curses/drawing/picture.hpp"

namespace arcade::curses {

/// A key that was pressed: either a Unicode character, or one of the constants in namespace `key`.
using Key = char32_t;

namespace key {

/// Returns the key code for Ctrl with a small letter, such as Ctrl-U for 'u'.
constexpr Key ctrl(char letter) {
    return letter - 'a' + 1;
}
constexpr Key tab = '\t';
constexpr Key enter = '\r';
constexpr Key escape = 0x1b;
constexpr Key backspace = 0x7f;
// The remaining keys have codes past the end of Unicode, so that they cannot clash with text.
/// The Up arrow key. Its code is above every Unicode character, so it cannot clash with text.
constexpr Key up = 0x110000;
constexpr Key down = up + 1;       ///< The Down arrow key.
constexpr Key right = up + 2;      ///< The Right arrow key.
constexpr Key left = up + 3;       ///< The Left arrow key.
constexpr Key home = up + 4;       ///< The Home key.
constexpr Key end = up + 5;        ///< The End key.
constexpr Key del = up + 6;        ///< The Delete key.
constexpr Key page_up = up + 7;    ///< The Page Up key.
constexpr Key page_down = up + 8;  ///< The Page Down key.

}  // namespace key

/// Returns the {x, y} offset of one move in the direction of an arrow key, or of h (left), j
/// (down), k (up) or l (right). For example, Up gives {0, -1}. Returns nullopt for any other key.
constexpr std::optional<Point> direction(Key pressed) {
    if (pressed == key::left || pressed == 'h') return Point{-1, 0};
    if (pressed == key::down || pressed == 'j') return Point{0, 1};
    if (pressed == key::up || pressed == 'k') return Point{0, -1};
    if (pressed == key::right || pressed == 'l') return Point{1, 0};
    return {};
}

/// Returns how many items a key moves through a list: `page_size` for PgDn, and more than any list
/// holds for End. PgUp and Home give the negatives of those. Returns nullopt for any other key.
constexpr std::optional<int> jump_distance(Key pressed, int page_size) {
    constexpr int all_the_way = 1'000'000;
    if (pressed == key::page_up) return -page_size;
    if (pressed == key::page_down) return page_size;
    if (pressed == key::home) return -all_the_way;
    if (pressed == key::end) return all_the_way;
    return {};
}

/// Returns true for an arrow key, h, j, k, l, PgUp, PgDn, Home or End.
constexpr bool is_movement(Key pressed) {
    return direction(pressed) || jump_distance(pressed, 1);
}

/// Returns true for Enter and Space, the keys that pick the selected item.
constexpr bool is_enter_or_space(Key pressed) {
    return pressed == key::enter || pressed == ' ';
}

/// Returns the value of a digit key, or nullopt for any other key.
constexpr std::optional<int> digit_of(Key pressed) {
    if (pressed < '0' || pressed > '9') return {};
    return static_cast<int>(pressed - '0');
}

/// A press of the left mouse button, at a position in the window.
struct Click {
    /// The column and row of the window at which the click happened.
    Point position;
};

/// An input event which says that the mouse has moved to a position in the window. A press of the
/// right button is also reported as a Hover.
struct Hover {
    /// The column and row of the window that the mouse is now over.
    Point position;
};

/// An input event that carries one character from the first line of pasted text. The character is
/// never treated as a shortcut key, so pasting a q does not quit.
struct Pasted {
    /// The character that was pasted, as a Unicode code point.
    char32_t character;
};

/// One input event from the user.
using Input = std::variant<Key, Click, Hover, Pasted>;

/// A key, with its description and its action. The bottom line and the help list the shortcuts, and
/// clicking one there has the same effect as pressing its key.
struct Shortcut {
    /// The keyboard key that runs the action. It is 0 if this shortcut has no action, and only
    /// describes keys that are handled elsewhere, as "↑↓ move" does.
    Key key;
    /// A word or two that say what the key does, such as "quit".
    std::string description;
    /// Runs when the key is pressed or the shortcut is clicked. It is empty if the shortcut is only
    /// a hint about keys that are handled elsewhere.
    Action action;
    /// The name to show for the key or keys, such as "Ctrl-U". If it is empty, the name comes from
    /// `key`.
    std::string keys;
    /// True if the bottom line may show this shortcut. The help lists it either way.
    bool on_bottom_line = true;

    /// Returns the name to show for the key, such as "Enter", "q" or "↑↓".
    std::string key_name() const {
        if (!keys.empty()) return keys;
        if (key == key::enter) return "Enter";
        return key == key::escape ? "Esc" : std::string(1, static_cast<char>(key));
    }
};
/// A list of keys, each with its description and its action, such as those that one screen offers.
using Shortcuts = std::vector<Shortcut>;

/// Returns a copy of `shortcut` that is marked to appear in the help, but not on the bottom line.
inline Shortcut help_only(Shortcut shortcut) {
    shortcut.on_bottom_line = false;
    return shortcut;
}

/// Returns a shortcut with no action, which only tells the player about keys that are handled
/// elsewhere. An example is key_hint("↑↓", "move").
inline Shortcut key_hint(const std::string& keys, const std::string& description) {
    return {.key = 0, .description = description, .keys = keys};
}

}  // namespace arcade::curses
