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

    void set_window(Extent size, Charset charset, bool has_256_colours);
    void handle(const Input& input);
    /// Moves any animation on to the present.
    void tick();
    /// Changes nothing.
    Picture draw();
    /// Draws, and takes it that the user sees the picture: lists keep their place, and the time to
    /// read a notice begins.
    Picture show();
    /// When the picture will next change by itself.
    Deadline due();

    /// Closes every screen, and returns the statistics to print.
    std::string finish();

    /// The top screen's own, and then those of every screen, unless it has a use for their keys.
    Shortcuts shortcuts();

private:
    bool is_too_small() const;
    void press(Key pressed);
    /// False if the key means nothing here.
    bool offer(Key pressed);
    void click(Point point);
    void hover(Point point);
    void leave(Screen& screen, bool and_exit);
    void dismiss_notice();
    View whole_view(const Context& context);
    void draw_notice(const Canvas& window);

    ScreenStack screens_;
    Extent window_;
    Charset charset_ = Charset::unicode;
    bool has_tiles_ = false;
    std::optional<Point> opening_click_;  ///< The last click that opened or closed a screen.
    Time opened_at_;
};

}  // namespace arcade::curses
