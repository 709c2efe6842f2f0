// The whole program but for the terminal, on a virtual clock and in a scratch home folder.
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

class Arcade {
public:
    /// `arguments` are as on the command line. $DATA in one stands for tests/data.
    explicit Arcade(const std::string& arguments, curses::Extent window = {80, 24});

    /// Ends the program, and starts it again in the same home.
    void restart(const std::string& arguments, bool with_seed_7 = true);

    /// Words with spaces between: a key's name such as Enter, Esc or Down, "wait" for ten seconds
    /// to pass, or else characters to type.
    void press(const std::string& keys);
    /// Presses the keys so quickly that the screen is drawn only after the last one, or before a
    /// "wait". The real program does the same when keys arrive faster than it can draw.
    void type_ahead(const std::string& keys);
    /// Clicks the first character of the text. Throws if it is not on the screen.
    void click(const std::string& text) { handle(curses::Click{place_of(text)}); }
    void hover(const std::string& text) { handle(curses::Hover{place_of(text)}); }
    /// Picks each of the puzzle's cells, by typing its name.
    void pick(const std::string& cells);
    void wait(Duration length);
    /// It is noon on 27 December 2026 when the program first starts.
    void skip_days(int days) { clock_.start += days * 24L * 60 * 60; }
    curses::Point place_of(const std::string& text);
    void handle(const curses::Input& input);

    std::string screen() { return text_of(app_->show()); }
    /// The row that the terminal's cursor is on.
    std::string selected_line();
    curses::App& app() { return *app_; }
    /// What the robot has been told, as --robot-log has it.
    std::string robot_log();
    const Sandbox& home() const { return home_; }

private:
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
