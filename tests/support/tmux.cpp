#include "tests/support/tmux.hpp"

#include <algorithm>

#include "logic/base/unicode.hpp"

namespace arcade::test {

Tmux::Tmux(const Sandbox& home, const std::string& command, int columns, int rows) : home_(home) {
    static int servers_started = 0;
    socket_ = ".tmux" + std::to_string(++servers_started);
    // The first prompt is a bare $, so that any "status=" on the screen is the command's.
    home_.write(".bashrc",
                "PS1='$ '\nunset HISTFILE\nexport TERM=xterm-256color\n"
                "PATH=$BUILD:$SOURCE/tests/tools:$PATH\n");
    tmux("-f /dev/null set -g status off ';' new-session -d -x " + std::to_string(columns) +
         " -y " + std::to_string(rows) + " bash --rcfile .bashrc -i");
    see("$");
    // The shell also shows a prompt after Ctrl-Z, but then it still has the command as a job.
    const std::string mark_exit = "PROMPT_COMMAND='[[ $(jobs -p) ]] || : >" + socket_ + ".exited'";
    home_.write(socket_ + ".command", mark_exit + "; PS1='status=$? $ '; " + command);
    send("eval \"$(<" + socket_ + ".command)\"\r");
    watched_.emplace([this] { return exists(home_.path() / (socket_ + ".exited")); });
}

Tmux::~Tmux() {
    tmux("kill-server");
}

void Tmux::press(const std::string& keys) const {
    tmux("send-keys " + keys);
}

void Tmux::send(const std::string& bytes) const {
    home_.write(socket_ + ".keys", bytes);
    tmux("load-buffer " + socket_ + ".keys ';' paste-buffer -r");
}

std::string Tmux::click_on(const std::string& text) const {
    const std::string shown = see(text);
    const std::u32string before = from_utf8(shown.substr(0, shown.find(text)));
    const std::string column_and_row = std::to_string(before.size() - before.rfind('\n')) + ';' +
                                       std::to_string(std::ranges::count(before, '\n') + 1);
    return "\x1b[<0;" + column_and_row + "M\x1b[<0;" + column_and_row + 'm';
}

void Tmux::resize(int columns, int rows) const {
    tmux("resize-window -x " + std::to_string(columns) + " -y " + std::to_string(rows));
}

std::string Tmux::see(const std::string& text) const {
    std::string shown;
    if (eventually([&] { return (shown = screen()).find(text) != std::string::npos; }))
        return shown;
    throw std::runtime_error("never saw \"" + text + "\" on:\n" + shown);
}

void Tmux::see_no(const std::string& text) const {
    if (eventually([&] { return screen().find(text) == std::string::npos; })) return;
    throw std::runtime_error("\"" + text + "\" never left:\n" + screen());
}

std::string Tmux::tmux(const std::string& arguments) const {
    return home_.run("exec tmux -u -S " + socket_ + ' ' + arguments).out;
}

}  // namespace arcade::test
