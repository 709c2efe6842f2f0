// The curses front end: a stack of screens, and the loop that feeds the top one.
#pragma once

#include <map>

#include "tui/curses/screen.hpp"
#include "tui/session/event_loop.hpp"

namespace arcade::curses {

class App {
public:
    App(Session& session, EventLoop& loop);
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    /// However it ends: stops the robot, restores the terminal, and prints the statistics.
    ~App();

    /// Until the last screen closes.
    void run();

    Session& session() { return session_; }
    robot::Finch& finch() { return session_.finch(); }
    static Time now() { return RealClock().now(); }

    template <typename Kind, typename... Arguments>
    Kind& open(Arguments&&... arguments) {
        auto screen = std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...);
        Kind& opened = *screen;
        screens_.push_back(std::move(screen));
        return opened;
    }

    /// Asks first, if a game would be lost.
    void quit();

    /// Shown above the status line, for long enough to read.
    void notify(const std::string& notice);

private:
    void handle(const Input& input);
    void press(Key pressed);
    void click(Point point);
    void close_from(std::size_t first);
    bool at_risk(std::size_t first) const;
    void tidy_stack();
    void draw();
    void show_notice(const Canvas& body);
    std::string farewell();
    void read_keyboard();
    Screen& top() { return *screens_.back(); }

    Session& session_;
    EventLoop& loop_;
    std::optional<Terminal> terminal_;
    InputDecoder input_;
    std::vector<std::unique_ptr<Screen>> screens_;
    const Screen* entered_ = nullptr;
    std::vector<Hotspot> hotspots_;
    bool too_small_ = false;
    std::string notice_;
    Deadline notice_ends_;                          ///< Set when it is first drawn.
    std::map<std::string, std::string> farewells_;  ///< The last statistics of each game.
};

}  // namespace arcade::curses
