#include "tui/curses/terminal/run.hpp"

#include <csignal>

#include "tui/curses/terminal/keyboard.hpp"
#include "tui/curses/terminal/terminal.hpp"
#include "tui/errors.hpp"

namespace arcade::curses {
namespace {

bool input_has(short events) {
    pollfd input{STDIN_FILENO, events, 0};
    return poll(&input, 1, 0) > 0;
}

class TerminalLoop {
public:
    TerminalLoop(App& app, EventLoop& loop)
        : app_(app),
          loop_(loop),
          terminal_(app.session().options().ascii, !app.session().options().no_mouse) {
        loop_.hooks = {.suspend = [this] { terminal_.give_back(); },
                       .resume = [this] { terminal_.take(); },
                       .resize = [this] { terminal_.invalidate(); }};
        loop_.watchdog().set_last_resort(Terminal::emergency_exit);
        app_.screens().is_input_waiting = [] { return input_has(POLLIN); };
        app_.screens().copy = [this](const std::string& text) { terminal_.copy(text); };
        terminal_.take();
    }
    TerminalLoop(const TerminalLoop&) = delete;
    TerminalLoop& operator=(const TerminalLoop&) = delete;

    ~TerminalLoop() {
        app_.session().finch().suspend();
        loop_.hooks = {};
        const std::string summary = app_.finish();
        terminal_.give_back();
        loop_.watchdog().set_last_resort(nullptr);
        write_all(STDOUT_FILENO, summary);
    }

    void run() {
        const Session& session = app_.session();
        while (app_.is_running()) {
            app_.set_window(terminal_.size(), terminal_.charset(), terminal_.has_256_colours());
            if (const auto input = keyboard_.next(session.now())) {
                if (const auto* pressed = std::get_if<Key>(&*input);
                    pressed && *pressed == key::ctrl('l')) {
                    terminal_.invalidate();
                } else {
                    app_.handle(*input);
                }
                loop_.check_signals();
                continue;
            }
            terminal_.show(app_.show());
            // After a hang-up, poll says "readable" for ever, so the loop would spin.
            const bool readable = loop_.wait({STDIN_FILENO, POLLIN, 0}, app_.due());
            if (readable && input_has(POLLHUP)) throw Interrupted{SIGHUP};
            app_.tick();  // After the drawing, so that a key's answer never waits for this.
        }
    }

private:
    App& app_;
    EventLoop& loop_;
    Terminal terminal_;
    Keyboard keyboard_;
};

}  // namespace

void run_on_terminal(App& app, EventLoop& loop) {
    TerminalLoop(app, loop).run();
}

}  // namespace arcade::curses
