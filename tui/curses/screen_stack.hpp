// ScreenStack, which owns the open screens. A screen also uses it to reach the rest of the program,
// such as the session, the robot and the clipboard.
#pragma once

#include <functional>
#include <map>
#include <set>

#include "tui/curses/screen.hpp"
#include "tui/session/session.hpp"

namespace arcade::curses {

/// The open screens, in the order that they were opened. The top screen is the newest one, and it
/// is drawn and receives input. If it is a dialog, the screen under it may be drawn dimly behind
/// it.
class ScreenStack {
public:
    /// Makes a stack with no screens open. `session` is the current run of the program, and must
    /// outlive the stack.
    explicit ScreenStack(Session& session) : session_(session) {}

    /// Returns the current run of the program, which supplies the options, the player and the
    /// robot.
    Session& session() { return session_; }
    /// Returns the robot, real or simulated, that acts out the events of a game.
    robot::Finch& finch() { return session_.finch(); }
    /// Returns the time on a clock that never goes backward, for animations and deadlines.
    Time now() const { return session_.now(); }

    /// Opens a new screen on top of the others. Its constructor is given this stack, followed by
    /// `arguments`.
    template <typename ScreenType, typename... Arguments>
    void open(Arguments&&... arguments) {
        auto screen = std::make_unique<ScreenType>(*this, std::forward<Arguments>(arguments)...);
        screens_.push_back(std::move(screen));
    }
    /// Marks every screen as closed, which ends the program.
    void close_all();
    /// Removes the screens that are marked as closed, calling on_close() on each one first. Any
    /// text that on_close() returns is kept for exit_summary(), which is printed when the program
    /// exits.
    ///
    /// If a different screen is now on top, calls its on_enter(). If that call opens another
    /// screen, the new screen gets on_enter() too.
    void apply_changes();

    /// Returns true if no screen is open.
    bool empty() const { return screens_.empty(); }
    /// Returns the screen that receives input. The stack must not be empty.
    Screen& top() { return *screens_.back(); }
    /// Returns the topmost screen that is not a dialog.
    Screen& top_non_dialog();
    /// Returns the screen directly under the top one. Returns null if there is none, or if that
    /// screen has never been on top and so is not ready to be drawn.
    Screen* screen_under_top();
    /// Returns true if closing all the screens would lose a game in progress.
    bool would_lose_game() const;

    /// Returns true if leaving the top screen should end the program. That is so for the main menu,
    /// and for a game that was opened straight from the command line.
    bool leaving_exits() const {
        return screens_.size() == 1 || (screens_.size() == 2 && !menu_was_shown_);
    }

    /// Makes the app ignore Enter, Space and clicks for 700 ms. The pause goes on while those
    /// presses keep coming less than 100 ms apart, as from a held key. Any other key ends the
    /// pause. Call this when a game ends, so that a late press does not dismiss the result.
    void ignore_enter_briefly() { ignore_enter_until_ = now() + 700ms; }
    /// Returns true if an Enter, Space or click should be ignored, so that it does not dismiss a
    /// game's result. These presses are ignored for a short time after ignore_enter_briefly() is
    /// called.
    ///
    /// A call that returns true also keeps them ignored for at least the next 100 ms. A key that is
    /// held down therefore stays ignored.
    bool should_ignore_enter();
    /// Ends the short period after a game in which Enter, Space and clicks are ignored. The app
    /// calls this when any other key is pressed, which shows that the player has seen the game end.
    void stop_ignoring_enter() { ignore_enter_until_ = {}; }

    /// A short message that is shown in place of the bottom line, for long enough to read.
    struct Notice {
        /// The message, or empty if there is none to show.
        std::string text;
        /// When the message disappears. It is nullopt until the message is first shown.
        Deadline expires_at;
    };
    /// The message that is being shown, or waiting to be shown, in place of the bottom line.
    Notice notice;
    /// Shows a message in place of the bottom line for a few seconds, replacing any earlier one.
    void notify(const std::string& text) { notice = {.text = text}; }

    /// Returns true if the user has sent input that has not been read yet. A screen that is doing a
    /// long calculation calls it to know when to pause.
    std::function<bool()> is_input_waiting = [] { return false; };
    /// Asks the terminal to put text on the clipboard, which some terminals ignore. This callback
    /// does nothing until the code that runs the real terminal replaces it.
    std::function<void(const std::string&)> copy = [](const std::string&) {};

    /// Returns the latest statistics of each game that was played, to print when the program exits.
    /// Each game's statistics come under a line that names the game.
    std::string exit_summary() const;

private:
    /// The current run of the program, which supplies the options, the player and the robot.
    Session& session_;
    /// The open screens, from the bottom of the stack to the top.
    std::vector<std::unique_ptr<Screen>> screens_;
    /// The screen whose on_enter() was called most recently, or null if there is none or it has
    /// been destroyed. It is compared with the top screen to notice when that changes.
    const Screen* last_entered_ = nullptr;
    /// The open screens whose on_enter() has been called at least once.
    std::set<const Screen*> entered_;
    /// True once the main menu has been the top screen. It is false while the menu is still hidden
    /// under a game that the command line opened.
    bool menu_was_shown_ = false;
    /// The time until which Enter, Space and clicks are ignored, so that a late press does not
    /// dismiss a result that has just appeared.
    Time ignore_enter_until_;
    /// The text to print when the program exits, such as a game's results, keyed by screen title.
    /// Each screen supplies its text from on_close(). Unless it is empty, that text replaces any
    /// earlier text with the same title.
    std::map<std::string, std::string> statistics_by_title_;
};

}  // namespace arcade::curses
