// Runs a command in tmux, a real terminal emulator, so that a test can type at the program and read
// its screen.
#pragma once

#include "tests/support/sandbox.hpp"

namespace arcade::test {

/// A private tmux server with one window, which runs an interactive shell. The methods that wait
/// for text throw if the text never appears, or soon after the command exits without showing it.
/// The exception's message includes the screen.
class Tmux {
public:
    /// Starts a shell in `home` and types `command` at it. When the command ends, the shell prints
    /// "status=N", where N is the exit status. `home` must outlive this object.
    Tmux(const Sandbox& home, const std::string& command, int columns = 80, int rows = 24);
    Tmux(const Tmux&) = delete;
    Tmux& operator=(const Tmux&) = delete;
    ~Tmux();

    /// Presses keys, given by their tmux names and separated by spaces, such as "Down Enter C-c q".
    void press(const std::string& keys) const;
    /// Sends exactly these bytes to the program, as if the terminal had sent them.
    void send(const std::string& bytes) const;
    /// Waits for `text` to appear, and clicks its first character.
    void click(const std::string& text) const { send(click_on(text)); }
    /// Waits for `text` to appear, and returns the escape sequences for a click on its first
    /// character. Does not send them.
    std::string click_on(const std::string& text) const;
    void resize(int columns, int rows) const;

    /// Returns the text that is on the screen now, without colours.
    std::string screen() const { return tmux("capture-pane -p"); }
    /// Waits for `text` to appear, and returns the whole screen. Throws if it never appears.
    std::string see(const std::string& text) const;
    /// Waits until `text` is not on the screen. Throws if it never disappears.
    void see_no(const std::string& text) const;
    /// Runs a tmux command on this server, and returns its standard output.
    std::string tmux(const std::string& arguments) const;

private:
    const Sandbox& home_;
    /// The file name of the server's socket in `home_`. Our scratch files start with this name too.
    std::string socket_;
    /// Lets eventually() stop waiting once the command has exited.
    std::optional<WatchedProgram> watched_;
};

}  // namespace arcade::test
