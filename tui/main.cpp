// The program's entry point. It reads the options, runs the full-screen or the headless front end,
// and turns any exception into a message and an exit status.
#include <csignal>
#include <cstdlib>
#include <iostream>

#include <fcntl.h>

#include "logic/base/unicode.hpp"
#include "tui/arcade/commands.hpp"
#include "tui/arcade/screens.hpp"
#include "tui/arcade/text_menu.hpp"
#include "tui/curses/terminal/run.hpp"
#include "tui/errors.hpp"
#include "tui/headless/console.hpp"
#include "tui/robot_check/advice.hpp"

namespace arcade {
namespace {

/// A shell reports death by a signal as this number plus the signal's number.
constexpr int signal_exit_base = 128;

/// Opens /dev/null in place of any standard stream that is closed. Otherwise the next file to be
/// opened would take that stream's descriptor, and receive the game's output. /dev/null is opened
/// read-only, so reading it gives an empty input and writing to it fails.
void fill_closed_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
    }
}

/// Finds out whether the program can draw on a terminal, and whether its input comes from one.
Streams find_streams() {
    const char* name = std::getenv("TERM");
    const std::string_view term = name != nullptr ? name : "";
    const bool input_is_terminal = isatty(STDIN_FILENO) != 0;
    const bool can_draw = isatty(STDOUT_FILENO) != 0 && !term.empty() && term != "dumb";
    return {.has_screen = input_is_terminal && can_draw, .input_is_terminal = input_is_terminal};
}

/// Runs a command without screens. First reminds a person who may have forgotten to give a name.
void run_headless_command(headless::Console& console, const ArcadeCommand& command) {
    if (console.interactive() && command.is_game() && console.session().may_be_a_named_player())
        print_diagnostic("Playing with no name. To keep your own scores, add --player NAME.");
    command.run_headless(console);
}

/// Runs the request in the headless or the full-screen front end, until the user has finished.
void run_front_end(const Games& games, const Request& request, Session& session, EventLoop& loop) {
    const auto& [command, options, warnings] = request;
    if (options.headless) {
        std::ranges::for_each(warnings, print_diagnostic);
        headless::Console console(session, loop);
        if (command) {
            run_headless_command(console, *command);
        } else {
            run_text_menu(console, games);
        }
        console.flush();
    } else {
        curses::App app(session);
        std::ranges::for_each(warnings, session.warn);
        open_arcade(app.screens(), games, command ? command->open_screen : Opener());
        run_on_terminal(app, loop);
    }
}

/// Runs the requested command, or the menu if there is none. Throws if the command fails, or if a
/// game could not be saved in the history.
void run(const Games& games, const Request& request) {
    const auto& [command, options, warnings] = request;
    const bool is_game = !command || command->is_game();
    // A headless run may be a script, so it moves a real robot only if --finch asks for one.
    const FinchMode default_mode = options.headless ? FinchMode::sim : FinchMode::automatic;
    const FinchMode mode = is_game ? options.finch.value_or(default_mode) : FinchMode::off;

    const auto log_error = start_log(options.log_level.value_or("info"));
    if (log_error && options.log_level) print_diagnostic("no log is being written: " + *log_error);
    log_info("Started: " + (command ? command->usage.name : "menu"));

    // Opening the robot log empties it. A config file may name one for the games, so a command
    // that uses no robot, such as `stats`, must not open it.
    RobotLog robot_log(is_game || command->drives_robot ? options.robot_log : "");

    const Signals signals;
    Signals::on_crash(Watchdog::handle_crash);
    RealClock clock;
    Session session(options, scorings(games), mode, clock, robot_log);
    EventLoop loop(session, signals);
    if (mode == FinchMode::usb || mode == FinchMode::bluetooth) {
        announce_search(options.finch_name);
        loop.wait_for_finch();
        if (const auto problem = session.finch().status().problem)
            throw robot::RobotError(*problem, options.finch_name);
    }
    try {
        run_front_end(games, request, session, loop);
        session.finch().suspend();
        loop.flush(robot_log.output());
    } catch (...) {
        // A signal or an error is ending the program. The loop's watchdog is still running here, so
        // a stalled disk or terminal cannot keep a signal waiting.
        if (const auto loss = session.finish_storing()) print_diagnostic(*loss);
        throw;
    }
    if (const auto loss = session.finish_storing()) throw FileError(*loss);
    robot_log.close();
}

/// Prints the error message, and returns `status`. Unblocks signals first, so that Ctrl-C works
/// even if standard error has stalled.
int report_failure(ExitStatus status, const std::string& message) {
    Signals::unblock_fatal_signals();
    print_diagnostic(message);
    return status;
}

}  // namespace
}  // namespace arcade

int main(int argc, char** argv) {
    using namespace arcade;
    try {
        fill_closed_streams();
        // With this signal ignored, passing a file size limit fails the write, as a full disk does.
        std::signal(SIGXFSZ, SIG_IGN);
        const Games games = list_games();
        if (const auto request = read_request(games, find_streams(), argc, argv))
            run(games, *request);
        if (!std::cout.flush()) throw_file_error("write to", "standard output");
        return exit_ok;
    } catch (const Interrupted& interruption) {
        // Let the signal kill the process after all, so that the shell can see why it ended.
        std::raise(interruption.signal);
        Signals::allow_default_action(interruption.signal);
        // The process gets here only if the signal is ignored, or if this is process 1.
        return signal_exit_base + interruption.signal;
    } catch (const UsageError& error) {
        return report_failure(exit_usage, error.what() + std::string("\nSee finch-arcade --help."));
    } catch (const robot::RobotError& error) {
        return report_failure(exit_robot, advice(error.problem, error.finch_name));
    } catch (const std::exception& error) {
        return report_failure(exit_file, printable(error.what()));
    }
}
