// One line of text that can be edited.
#pragma once

#include "tui/curses/drawing/view.hpp"
#include "tui/curses/input.hpp"

namespace arcade::curses {

class TextField {
public:
    /// It holds `limit` characters at most.
    explicit TextField(std::size_t limit) : limit_(limit) {}

    std::string text() const;
    bool empty() const { return text_.empty(); }
    void set(std::string_view text);
    /// Text to start with. Typing replaces it, and moving the caret keeps it.
    void suggest(std::string_view text);
    void insert(char32_t character);
    /// False for a key that neither edits nor is text. ? is left for help.
    bool press(Key pressed);
    /// Up to this wide, and scrolled to keep the caret in view.
    View view(int width) const;

private:
    // The caret moves by whole characters, each of which may be several code points.
    std::size_t before_caret() const;
    std::size_t after_caret() const;

    std::size_t limit_;
    std::u32string text_;
    std::size_t caret_ = 0;
    bool is_suggestion_ = false;
};

}  // namespace arcade::curses
