// One screen or dialog. Each is drawn whole from its state, and ncurses sends the difference.
#pragma once

#include "tui/curses/terminal/canvas.hpp"

namespace arcade::curses {

class App;

/// The smallest window, and what is left of it between the title line and the two at the bottom.
constexpr Point least_window{80, 24};
constexpr Point stage_size{least_window.x, least_window.y - 3};

/// One entry on the bottom line. A click on it presses its key, unless that is 0.
struct KeyHint {
    std::string keys;
    std::string does;
    Key key = 0;
};
using KeyHints = std::vector<KeyHint>;

class Screen {
public:
    explicit Screen(App& app) : app_(app) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    virtual std::string title() const = 0;
    /// For the right of the title line.
    virtual std::string subtitle() const { return {}; }
    virtual KeyHints keys() const = 0;
    /// What ? shows: the rules and keys, with an example.
    virtual std::string help() const = 0;
    /// A dialog is drawn over the screen beneath it.
    virtual bool is_dialog() const { return false; }
    virtual void draw(const Canvas& body) = 0;

    /// False leaves the key to mean what it does everywhere. Esc closes the screen.
    virtual bool press(Key pressed) = 0;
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

    void close() { closed_ = true; }
    bool closed() const { return closed_; }

protected:
    App& app() const { return app_; }

private:
    App& app_;
    bool closed_ = false;
};

inline Canvas stage(const Canvas& body) {
    return body.middle(stage_size.x, stage_size.y);
}

}  // namespace arcade::curses
