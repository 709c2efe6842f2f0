// The terminal, through ncurses. No file outside this folder sees that library.
#pragma once

#include <memory>

#include <termios.h>

#include "tui/curses/drawing/charset.hpp"
#include "tui/curses/drawing/picture.hpp"

struct screen;  // ncurses calls this SCREEN.

namespace arcade::curses {

/// Starts ncurses, and on destruction leaves the terminal as it was found.
class Terminal {
public:
    /// Throws UsageError if no terminal description can be found.
    Terminal(bool ascii, bool with_mouse);
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal() { give_back(); }

    /// Gives the terminal back to the shell, until take().
    void give_back() const;
    void take();

    /// Restores the terminal, if we have it, without ncurses and without waiting. It is safe in a
    /// signal handler, and on another thread while this one is stuck.
    static void emergency_exit();

    Charset charset() const { return charset_; }
    bool has_256_colours() const { return colours_ == 256; }
    /// Takes in any change in the window's size.
    Extent size();
    /// Sends whatever differs from the last picture.
    void show(Picture picture);
    /// Makes the next show() redraw the whole screen.
    void invalidate();
    /// Asks the terminal to put the text on the clipboard. Some do not, and none says so.
    void copy(std::string_view text) const;

private:
    void show_row(const Picture& picture, int y);
    void use_style_of(const Glyph& glyph) const;

    termios shell_modes_;
    Charset charset_;
    std::unique_ptr<::screen, void (*)(::screen*)> screen_;
    std::string extras_on_;
    std::string extras_off_;
    std::string emergency_codes_;
    int colours_ = 0;
    Picture shown_;
};

}  // namespace arcade::curses
