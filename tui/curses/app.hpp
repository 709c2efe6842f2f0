// The front end with screens, less the terminal: input goes in, and pictures come out.
#pragma once

#include "tui/curses/screen_stack.hpp"

namespace arcade::curses {

class App {
public:
    explicit App(Session& session);
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    ~App();

    Session& session() { return screens_.session(); }
    ScreenStack& screens() { return screens_; }
    /// False once the last screen has closed.
    bool is_running();

    void set_window(Extent size, Charset charset);
    void handle(const Input& input);
    /// Moves any animation on to the present.
    void tick();
    Picture draw();
    /// When the picture will next change by itself.
    Deadline due();

    /// Closes every screen, and returns the statistics to print.
    std::string finish();

private:
    bool is_too_small() const;
    void press(Key pressed);
    void click(Point point);
    Shortcuts shortcuts();
    void go_back();
    void quit();
    View notice();

    ScreenStack screens_;
    Extent window_;
    Charset charset_ = Charset::unicode;
};

}  // namespace arcade::curses
