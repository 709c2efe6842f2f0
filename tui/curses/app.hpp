// App, the full-screen front end without the terminal itself. Input goes in and pictures come out,
// so tests can drive it in the same way as the real terminal does.
#pragma once

#include "tui/curses/screen_stack.hpp"

namespace arcade::curses {

/// Manages the open screens. The screen in front receives the input, and is drawn between the
/// window's title line and bottom line.
class App {
public:
    /// Makes an app with no screens open. While the app exists, warnings from `session` (the
    /// current run of the program) are shown as temporary messages over the window's bottom line.
    explicit App(Session& session);
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    /// Prints any notice that was never shown, so that a warning is not lost.
    ~App();

    /// Returns the current run of the program, which supplies the options, the player and the
    /// robot.
    Session& session() { return screens_.session(); }
    /// Returns the open screens and dialogs, so that the caller can open another on top.
    ScreenStack& screens() { return screens_; }
    /// Returns true if any screen is still open, after bringing the stack of screens up to date.
    /// Closed screens get their on_close() call and are removed. A screen that has just come to the
    /// top gets its on_enter() call.
    bool is_running();

    /// Tells the app the window's size, and which characters and colours the terminal can show.
    void set_window(Extent size, Charset charset, bool has_256_colours);
    /// Handles one key, click, mouse move or pasted character. While the window is too small, all
    /// input is ignored except q, which quits unless that would lose a game.
    void handle(const Input& input);
    /// Calls the top screen's tick() once, to advance its animation or background work, if the time
    /// that the screen asked for has come.
    void tick();
    /// Returns the whole window, drawn into a grid of character cells in memory with the largest
    /// layout that fits. Drawing changes no state, and sends nothing to the terminal.
    Picture draw();
    /// Calls draw(), and returns the picture for the caller to display. Also saves each list's
    /// scroll position, and starts the timer of any new message on the bottom line.
    Picture render();
    /// Returns the time at which the window must next be updated even if no input arrives, such as
    /// for an animation. Returns nullopt if no update is needed.
    Deadline due();

    /// Closes every screen, and returns the games' statistics to print as the program exits.
    std::string finish();

    /// Returns the top screen's shortcuts, followed by the standard ones: q to leave, Esc to go
    /// back and ? for help. A standard one is left out if the screen needs that key itself, for a
    /// shortcut or for typing.
    Shortcuts shortcuts();

private:
    /// What happens once the player has left a screen: either the screen under it is shown again,
    /// or the program exits.
    enum class AfterLeaving { go_back, exit_program };

    /// Returns true if the window is too small for even the smallest layout.
    bool is_too_small() const;
    /// Skips any running animation, and passes the key to the screen in front, or else runs the
    /// key's shortcut. If a capital letter does nothing, tries the lower-case letter. If nothing
    /// uses the key, briefly shows "That key does nothing here." Ignores Enter and Space for a
    /// moment after a game ends.
    void press(Key pressed);
    /// Offers the key to the top screen. If the screen does not use it, runs the shortcut for that
    /// key, with Space counting as Enter. Returns false if nothing used the key.
    bool dispatch_key(Key pressed);
    /// Runs the click action of whatever is drawn at `point`. During an animation, only skips the
    /// animation.
    ///
    /// Two kinds of accidental click are ignored: one just after a game ends, and the second half
    /// of a double click that changed the screen.
    void click(Point point);
    /// Runs the hover action of whatever is drawn at `point`, if it has one.
    void hover(Point point);
    /// Closes `screen`, which need not be the top one. Asks the player to confirm first if closing
    /// it would discard an unfinished game. If `after` is exit_program, closes every other screen
    /// too.
    void leave(Screen& screen, AfterLeaving after);
    /// Removes the notice (the temporary message that covers the bottom line). A new notice whose
    /// timer has not started is kept, so that the user gets to see it.
    void dismiss_notice();
    /// Returns a picture of the window, drawn in the largest layout that fits. Calls `make_view`
    /// once for each layout that it tries, largest first.
    ///
    /// If no layout shows everything, prefers a layout that cuts nothing off. Among those layouts,
    /// chooses the one that needs the least scrolling.
    Picture draw_best_layout(const std::function<View(const Context&)>& make_view);
    /// Returns the view of the whole window: the title line, the current screen and the bottom
    /// line. `context` gives the drawing conditions, such as the level of detail.
    View window_view(const Context& context);
    /// Draws the current notice (a temporary message), if there is one, over the window's bottom
    /// line. A long notice also covers the rows above that line.
    ///
    /// The notice's timer starts when it is first shown. Once the time is up, this function clears
    /// the notice instead of drawing it.
    void draw_notice(const Canvas& window);

    /// The open screens and dialogs. The top one is drawn and receives the input.
    ScreenStack screens_;
    /// The size of the terminal's window.
    Extent window_;
    /// The characters that the terminal can show.
    Charset charset_ = Charset::unicode;
    /// True if the terminal can draw coloured tiles, which need 256 colours and Unicode.
    bool has_tiles_ = false;
    /// The position of the last click that opened or closed a screen. It is kept so that the second
    /// half of a double click can be ignored.
    std::optional<Point> screen_change_click_;
    /// The time of the last click that opened or closed a screen. Another click on the same spot
    /// soon afterwards is ignored, because it is the second half of a double click.
    Time screen_change_time_;
};

}  // namespace arcade::curses
