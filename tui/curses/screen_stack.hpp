// The open screens, with the one that has the keys on top. A screen reaches all else through this.
#pragma once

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

    /// Shown above the status line, for long enough to read.
    void notify(const std::string& text) { notice = {text}; }
    struct Notice {
        std::string text;
        Deadline ends;  ///< Set when it is first drawn.
    } notice;

    /// The last statistics of each game, to be printed at the exit.
    std::string exit_summary() const;

private:
    Session& session_;
    std::vector<std::unique_ptr<Screen>> screens_;
    const Screen* entered_ = nullptr;
    std::map<std::string, std::string> statistics_;  ///< By the title of the screen.
};

}  // namespace arcade::curses
