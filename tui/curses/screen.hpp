// One screen or dialog. It is drawn whole from its state, and knows nothing of the terminal.
#pragma once

#include "tui/curses/input.hpp"
#include "tui/curses/widgets/context.hpp"

namespace arcade::curses {

class ScreenStack;

class Screen {
public:
    explicit Screen(ScreenStack& screens) : screens_(screens) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    virtual std::string title() const = 0;
    /// For the right of the title line.
    virtual std::string subtitle() const { return {}; }
    /// What ? shows: the rules, with an example.
    virtual std::string help() const = 0;
    /// Over the words of the help. With none, the Finch is under them.
    virtual View help_picture(const Context& /*context*/) const { return {}; }
    /// A dialog is a moment's business of the screen beneath it, whose title line it keeps.
    virtual bool is_dialog() const { return false; }
    virtual bool is_boxed() const { return false; }
    /// Changes no state and reads no file, as it may be called several times for one picture.
    virtual View view(const Context& context) = 0;

    /// Has the first go at each key. False leaves it to the shortcuts.
    virtual bool press(Key /*pressed*/) { return false; }
    /// The most useful first. Esc, q and the other keys of every screen are added to them.
    virtual Shortcuts shortcuts() = 0;
    /// Whether letters are text just now, and so no shortcuts.
    virtual bool is_typing() const { return false; }
    virtual void paste(char32_t /*character*/) {}

    /// Called before any key or click is handled. True if there was one to skip.
    virtual bool skip_animation() { return false; }
    /// When tick() should next be called.
    virtual Deadline due() const { return {}; }
    virtual void tick() {}

    /// Called each time that it comes to the top.
    virtual void enter() {}
    /// Called once, as it closes. Returns the statistics to leave in the scrollback.
    virtual std::string leave() { return {}; }
    /// Whether closing it would lose a game.
    virtual bool at_risk() const { return false; }

    /// Only marks it, as its own code may be running. The stack destroys it later.
    void close() { closed_ = true; }
    bool closed() const { return closed_; }

protected:
    ScreenStack& screens() const { return screens_; }

private:
    ScreenStack& screens_;
    bool closed_ = false;
};

}  // namespace arcade::curses
