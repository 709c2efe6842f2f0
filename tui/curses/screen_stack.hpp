// The open screens, with the one that has the keys on top. A screen reaches all else through this.
#pragma once

#include <functional>
#include <map>

#include "tui/curses/screen.hpp"
#include "tui/session/session.hpp"

namespace arcade::curses {

class ScreenStack {
public:
    explicit ScreenStack(Session& session) : session_(session) {}

    Session& session() { return session_; }
    robot::Finch& finch() { return session_.finch(); }
    Time now() const { return session_.now(); }

    template <typename Kind, typename... Arguments>
    void open(Arguments&&... arguments) {
        auto screen = std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...);
        screens_.push_back(std::move(screen));
    }
    void close_all();
    /// Destroys the screens that have closed, and enters any that has come to the top.
    void tidy();

    bool empty() const { return screens_.empty(); }
    Screen& top() { return *screens_.back(); }
    /// The screen under any dialogs.
    Screen& base();
    /// Whether closing them all would lose a game.
    bool at_risk() const;

    /// Whether leaving the top screen should end the program: it is the menu, or a game that the
    /// command line opened.
    bool leaving_exits() const {
        return screens_.size() == 1 || (screens_.size() == 2 && !menu_was_shown_);
    }

    /// For the end of a game: Enter and clicks do nothing for a moment, as they were meant for it.
    void ignore_picks() { ignore_picks_until_ = now() + 700ms; }
    /// Each one ignored adds a little to it, so a key that is held down stays ignored.
    bool is_ignoring_picks();
    /// Any other key shows that the player has seen the ending.
    void stop_ignoring_picks() { ignore_picks_until_ = {}; }

    /// Shown in place of the bottom line, for long enough to read.
    void notify(const std::string& text) { notice = {text}; }
    struct Notice {
        std::string text;
        Deadline ends;  ///< Set when it is first drawn.
    } notice;

    /// For a screen with a lot to work out, which should give way to the player.
    std::function<bool()> is_input_waiting = [] { return false; };
    /// Puts the text on the clipboard.
    std::function<void(const std::string&)> copy = [](const std::string&) {};

    /// The last statistics of each game, to be printed at the exit.
    std::string exit_summary() const;

private:
    Session& session_;
    std::vector<std::unique_ptr<Screen>> screens_;
    const Screen* entered_ = nullptr;
    bool menu_was_shown_ = false;  ///< Not so, while it is under a game from the command line.
    Time ignore_picks_until_;
    std::map<std::string, std::string> statistics_;  ///< By the title of the screen.
};

}  // namespace arcade::curses
