// Terminal, which shows pictures on the real terminal through ncurses. No file outside this folder
// uses that library.
#pragma once

#include <memory>

#include <termios.h>

#include "tui/curses/drawing/charset.hpp"
#include "tui/curses/drawing/picture.hpp"

struct screen;  // ncurses calls this SCREEN.

namespace arcade::curses {

/// The user's choices about how the terminal is used.
struct TerminalOptions {
    bool force_ascii = false;  ///< True to draw in ASCII, even if the terminal can show Unicode.
    bool use_mouse = true;     ///< True to ask the terminal to report clicks and mouse moves.
};

/// The terminal that the program draws on. The constructor starts ncurses, and the destructor
/// leaves the terminal as it was found.
class Terminal {
public:
    /// Starts ncurses. Throws UsageError if no usable terminal description can be found.
    explicit Terminal(TerminalOptions options);
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal() { release(); }

    /// Gives the terminal back to the shell in its original state, until acquire() is called.
    /// Erases the game's picture, and discards any key presses that have not been read. Does
    /// nothing if the terminal is already released.
    void release() const;
    /// Takes over the terminal for full-screen drawing, at the start or after release().
    void acquire();

    /// Restores the terminal if the program is using it, without calling ncurses and without
    /// waiting. It is safe to call in a signal handler, or from another thread while the main
    /// thread is stuck.
    static void emergency_restore();

    /// Returns the set of characters that may be drawn on this terminal.
    Charset charset() const { return charset_; }
    /// Returns true if the program draws with 256 colours on this terminal, and false for 8 or
    /// none.
    bool has_256_colours() const { return colour_count_ == 256; }
    /// Returns the current size of the window. If the size has changed, it also resizes ncurses and
    /// makes the next show() redraw everything.
    Extent size();
    /// Displays the picture, sending only the rows that differ from the previous picture.
    void show(Picture picture);
    /// Makes the next show() redraw the whole screen.
    void invalidate();
    /// Asks the terminal to put `text` on the clipboard. Some terminals ignore the request, and
    /// there is no way to tell. Sends nothing to a terminal that is too old to support a mouse.
    void copy(std::string_view text) const;

private:
    /// Passes row `y` of the picture to ncurses, replacing what was on that row.
    void show_row(const Picture& picture, int y);
    /// Tells ncurses to draw the next characters in the colours and attributes of `glyph`.
    void use_style_of(const Glyph& glyph) const;

    /// The terminal's settings from before ncurses started, which emergency_restore() puts back.
    termios shell_modes_;
    /// The set of characters that may be drawn on this terminal.
    Charset charset_;
    /// ncurses's handle for the terminal, which is freed with delscreen().
    std::unique_ptr<::screen, void (*)(::screen*)> screen_;
    /// The escape codes that tell the terminal to mark the start and end of pasted text, and to
    /// report the mouse if that is wanted. It is empty if the terminal is too old to understand
    /// them.
    std::string enable_input_codes_;
    /// The escape codes that tell the terminal to stop reporting the mouse, and to stop marking the
    /// start and end of pasted text.
    std::string disable_input_codes_;
    /// The escape codes that emergency_restore() writes to reset the terminal. They are prepared in
    /// advance, because a signal handler cannot call ncurses.
    std::string emergency_codes_;
    /// How many colours the program draws with: 256, 8, or 0 for no colour.
    int colour_count_ = 0;
    /// The picture that is on the terminal, which show() compares with the next one.
    Picture last_picture_;
};

}  // namespace arcade::curses
