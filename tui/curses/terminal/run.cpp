#include "tui/curses/terminal/run.hpp"

#include <csignal>

#include "tui/curses/terminal/keyboard.hpp"
#include "tui/curses/terminal/terminal.hpp"
#include "tui/errors.hpp"

namespace arcade::curses {
namespace {

/// Returns true if poll() reports one of `events`, a hang-up or an error on standard input. It does
/// not wait.
bool stdin_has_event(short events) {
    pollfd input{STDIN_FILENO, events, 0};
    return poll(&input, 1, 0) > 0;
}

/// Takes over the terminal for as long as it exists, and passes input and pictures between the
/// terminal and the App.
class TerminalLoop {
public:
    TerminalLoop(App& app, EventLoop& loop)
        : app_(app),
          loop_(loop),
          terminal_({.force_ascii = app.session().options().ascii,
                     .use_mouse = !app.session().options().no_mouse}) {
        loop_.hooks = {.suspend = [this] { terminal_.release(); },
                       .resume = [this] { terminal_.acquire(); },
                       .resize = [this] { terminal_.invalidate(); }};
        loop_.watchdog().set_terminal_restorer(Terminal::emergency_restore);
        app_.screens().is_input_waiting = [] { return stdin_has_event(POLLIN); };
        app_.screens().copy = [this](const std::string& text) { terminal_.copy(text); };
        terminal_.acquire();
    }
    TerminalLoop(const TerminalLoop&) = delete;
    TerminalLoop& operator=(const TerminalLoop&) = delete;

    ~TerminalLoop() {
        app_.session().finch().suspend();
        loop_.hooks = {};
        const std::string summary = app_.finish();
        terminal_.release();
        loop_.watchdog().set_terminal_restorer(nullptr);
        write_all(STDOUT_FILENO, summary);
    }

    void run() {
        const Session& session = app_.session();
        while (app_.is_running()) {
            app_.set_window(terminal_.size(), terminal_.charset(), terminal_.has_256_colours());
            if (const auto input = keyboard_.next(session.now())) {
                const auto* pressed = std::get_if<Key>(&*input);
                if (pressed != nullptr && *pressed == key::ctrl('l')) {
                    terminal_.invalidate();
                } else {
                    app_.handle(*input);
                }
                loop_.check_signals();
                continue;
            }
            terminal_.show(app_.render());
            // After a hang-up, poll says "readable" for ever, so the loop would spin.
            const bool readable = loop_.wait({STDIN_FILENO, POLLIN, 0}, app_.due());
            if (readable && stdin_has_event(POLLHUP)) throw Interrupted{SIGHUP};
            // Ticking comes after drawing, so that it never delays the response to a key.
            app_.tick();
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
