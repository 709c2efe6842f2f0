// The terminal, through ncurses. No file outside this folder sees that library.
#pragma once

#include <bitset>
#include <memory>

#include <termios.h>

#include "tui/curses/drawing/charset.hpp"
#include "tui/curses/drawing/picture.hpp"

struct screen;  // ncurses calls this SCREEN.

namespace arcade::curses {

/// Has the terminal from construction, and leaves it as it was found.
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

    /// A cruder give_back(), which never waits and does without ncurses, so that another thread can
    /// call it while this one is stuck.
    std::function<void()> emergency_exit() const;

    Charset charset() const { return charset_; }
    /// Takes in any change in the window's size.
    Extent size();
    /// Sends whatever differs from the last picture.
    void show(Picture picture);
    /// Makes the next picture go out whole.
    void invalidate();

private:
    void show_row(const Picture& picture, int y);
    void use(const Style& style);

    termios shell_modes_;
    Charset charset_;
    std::unique_ptr<::screen, void (*)(::screen*)> screen_;
    std::string extras_on_;
    std::string extras_off_;
    int colours_ = 0;
    std::bitset<256> pairs_made_;
    Picture shown_;
};

}  // namespace arcade::curses
