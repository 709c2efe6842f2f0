// A real terminal emulator, with an interactive shell in it, to type at and to read.
#pragma once

#include "tests/support/sandbox.hpp"

namespace arcade::test {

/// The functions that wait for text throw if it never comes, or soon after the command exits
/// without showing it. The exception has the screen in its message.
class Tmux {
public:
    /// Types the command at the shell. When it ends, the shell prints "status=N".
    Tmux(const Sandbox& home, const std::string& command, int columns = 80, int rows = 24);
    Tmux(const Tmux&) = delete;
    Tmux& operator=(const Tmux&) = delete;
    ~Tmux();

    /// Keys by tmux's names, with spaces between: "Down Enter C-c q".
    void press(const std::string& keys) const;
    /// Exactly these bytes, as if the terminal sent them.
    void send(const std::string& bytes) const;
    /// Waits for the text, and clicks its first character.
    void click(const std::string& text) const { send(click_on(text)); }
    /// The bytes of that click.
    std::string click_on(const std::string& text) const;
    void resize(int columns, int rows) const;

    std::string screen() const { return tmux("capture-pane -p"); }
    /// Returns the screen, once it shows the text.
    std::string see(const std::string& text) const;
    void see_no(const std::string& text) const;
    std::string tmux(const std::string& arguments) const;

private:
    const Sandbox& home_;
    std::string socket_;
    std::optional<WatchedProgram> watched_;
};

}  // namespace arcade::test
