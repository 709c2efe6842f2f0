// Screen, the base class of every screen and dialog.
#pragma once

#include "tui/curses/input.hpp"
#include "tui/curses/widgets/context.hpp"

namespace arcade::curses {

class ScreenStack;

/// One screen or dialog. A screen handles keys, and describes its whole appearance as a View that
/// it builds from its current state. It knows nothing about the terminal.
class Screen {
public:
    /// Makes a screen that belongs to `screens`, the stack of open screens, which must outlive it.
    explicit Screen(ScreenStack& screens) : screens_(screens) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Returns the screen's name, which is shown on the title line.
    virtual std::string title() const = 0;
    /// Returns the text for the right end of the title line, which may be empty.
    virtual std::string subtitle() const { return {}; }
    /// Returns the text of the help that the ? key opens, such as a game's rules. A line that
    /// starts with two spaces is coloured as an example.
    virtual std::string help() const = 0;
    /// Returns a picture to show above the help text, if there is room for artwork. By default it
    /// is an empty view, and the help then draws the Finch under its text if that fits.
    virtual View help_picture(const Context& /*context*/) const { return {}; }
    /// Returns true if this is a dialog: a short-lived screen, such as Help or a question, that
    /// opens over another screen. The window's top line goes on showing that other screen's
    /// subtitle.
    virtual bool is_dialog() const { return false; }
    /// Returns true if the screen should be drawn inside a box, with its title in the top edge.
    virtual bool is_boxed() const { return false; }
    /// Returns the screen's appearance. It must change no state and read no file, because it may be
    /// called several times for one frame.
    virtual View view(const Context& context) = 0;

    /// Handles a key, before the shortcuts are tried. Returns true if the screen used the key, or
    /// false to pass the key on to the shortcuts.
    virtual bool press(Key /*pressed*/) { return false; }
    /// Returns the screen's own keyboard shortcuts, the most useful first. The App adds Esc (back),
    /// ? (help) and q (leave), except for any key that the screen already uses. It does not add q
    /// while the player is typing text.
    virtual Shortcuts shortcuts() = 0;
    /// Returns true while the player is typing text, so that letters such as q are not shortcuts.
    virtual bool is_typing() const { return false; }
    /// Handles one character of pasted text. By default, pasted text is ignored.
    virtual void paste(char32_t /*character*/) {}

    /// Skips to the end of any running animation, and returns true if there was one. The app calls
    /// this before each key or click. After a skip, a key still has its usual effect, but a click
    /// does not.
    virtual bool skip_animation() { return false; }
    /// Returns when tick() should next be called, or nullopt if no call is needed.
    virtual Deadline due() const { return {}; }
    /// Advances an animation, or does a small piece of background work. The app calls this on the
    /// top screen when the time that due() returns has come.
    virtual void tick() {}

    /// Runs each time that this screen becomes the top one: when it opens, and when a screen over
    /// it closes.
    virtual void on_enter() {}
    /// Runs once, as the screen closes. Returns text to print in the terminal when the program
    /// exits, such as statistics, or "" if there is none. Any text returned replaces the text from
    /// an earlier screen with the same title.
    virtual std::string on_close() { return {}; }
    /// Returns true if closing the screen now would lose a game in progress.
    virtual bool would_lose_game() const { return false; }

    /// Marks the screen as closed. The stack destroys it later, because its own code may still be
    /// running.
    void close() { closed_ = true; }
    /// Returns true once close() has been called.
    bool closed() const { return closed_; }

protected:
    /// Returns the stack that owns this screen, which gives access to the session and the robot.
    ScreenStack& screens() const { return screens_; }

private:
    /// The stack of open screens, which owns this one.
    ScreenStack& screens_;
    /// True once close() has been called, while the screen waits for the stack to destroy it.
    bool closed_ = false;
};

}  // namespace arcade::curses
