// Runs the whole program inside a test, without a terminal, on a virtual clock and in a temporary
// home folder.
#pragma once

#include "tests/support/sandbox.hpp"
#include "tests/tui/picture_text.hpp"
#include "tui/arcade/commands.hpp"
#include "tui/curses/app.hpp"

namespace arcade::test {

/// A virtual clock whose calendar moves along with it.
struct CalendarClock : VirtualClock {
    std::time_t calendar_time() const override {
        return start + std::chrono::floor<std::chrono::seconds>(now().time_since_epoch()).count();
    }
    std::time_t start = 0;  ///< The date and time when now() was zero.
};

/// One user's copy of the program, with a simulated robot. A test presses keys and reads the
/// screen. Input throws std::runtime_error if the program has already ended.
class Arcade {
public:
    /// Starts the program with seed 7 in a window of the given size. `arguments` are separated by
    /// spaces, as on the command line. An argument may start with $DATA, which stands for
    /// tests/data.
    explicit Arcade(const std::string& arguments, curses::Extent window = {80, 24});

    /// Ends the program, and starts it again in the same home folder with new arguments. Adds
    /// --seed=7 unless `with_seed_7` is false.
    void restart(const std::string& arguments, bool with_seed_7 = true);

    /// Presses keys, and redraws the screen after each one. `keys` is a list of words separated by
    /// spaces. A word is a key's name (such as Enter, Esc or Down), "wait" to let ten seconds pass,
    /// or else characters to type.
    void press(const std::string& keys);
    /// Presses the keys so quickly that the screen is drawn only after the last one, or before a
    /// "wait". The real program does the same when keys arrive faster than it can draw.
    void type_ahead(const std::string& keys);
    /// Clicks the first character of `text`. Throws if the text is not on the screen.
    void click(const std::string& text) { handle(curses::Click{place_of(text)}); }
    /// Moves the mouse over the first character of `text`. Throws if the text is not on the screen.
    void hover(const std::string& text) { handle(curses::Hover{place_of(text)}); }
    /// Picks puzzle cells by typing their names. `cells` is a list such as "a1 b1".
    void pick(const std::string& cells);
    /// Advances the virtual clock by `length`, and runs the screen's and the robot's timers.
    void wait(Duration length);
    /// Moves the date forward without running any timers. The program first starts at noon on 27
    /// December 2026.
    void skip_days(int days) { clock_.start += days * 24L * 60 * 60; }
    /// Returns the position where `text` first appears on the screen. Throws if it is not there.
    curses::Point place_of(const std::string& text);
    /// Gives one key or mouse event to the program, and redraws the screen.
    void handle(const curses::Input& input);

    /// Draws the screen and returns its text.
    std::string screen() { return text_of(app_->render()); }
    /// Returns the text of the row that the terminal's cursor is on.
    std::string selected_line();
    curses::App& app() { return *app_; }
    /// Returns the commands sent to the robot so far, in the format of --robot-log.
    std::string robot_log();
    const Sandbox& home() const { return home_; }

private:
    /// Gives one event to the program without redrawing. Throws if the program has ended.
    void deliver(const curses::Input& input);
    void draw_if_running();

    Sandbox home_;
    CalendarClock clock_;
    curses::Extent window_;
    Games games_;
    std::optional<RobotLog> robot_log_;
    std::optional<Session> session_;
    std::optional<curses::App> app_;
};

}  // namespace arcade::test
