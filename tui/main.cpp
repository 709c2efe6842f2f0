// Reads the options, hands over to a front end, and turns what comes of it into an exit status.
#include <csignal>
#include <cstdlib>
#include <iostream>

#include <fcntl.h>

#include "logic/base/unicode.hpp"
#include "tui/arcade/commands.hpp"
#include "tui/arcade/screens.hpp"
#include "tui/curses/terminal/run.hpp"
#include "tui/errors.hpp"
#include "tui/headless/console.hpp"
#include "tui/robot_check/advice.hpp"

namespace arcade {
namespace {

/// The next file opened would take the number of a closed stream, and get the game's output.
/// Opened for reading, this stand-in is an empty input, and an output that fails.
void fill_closed_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
    }
}

Streams find_streams() {
    const char* name = std::getenv("TERM");
    const std::string_view term = name != nullptr ? name : "";
    const bool input_is_terminal = isatty(STDIN_FILENO) != 0;
    const bool can_draw = isatty(STDOUT_FILENO) != 0 && !term.empty() && term != "dumb";
    return {input_is_terminal && can_draw, input_is_terminal};
}

void run(const Games& games, const Request& request) {
    const auto& [command, options, warnings] = request;
    const bool is_game = !command || command->is_game();
    // A script moves no robot unasked.
    const FinchMode usual = options.headless ? FinchMode::sim : FinchMode::automatic;
    const FinchMode mode = is_game ? options.finch.value_or(usual) : FinchMode::off;

    const auto no_log = start_log(options.log_level.value_or("info"));
    if (no_log && options.log_level) complain("no log is being written: " + *no_log);
    log_info("Started: " + (command ? command->usage.name : "menu"));

    // A config may name a log for the games, and `stats` must not empty it.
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
    if (options.headless) {
        std::ranges::for_each(warnings, complain);
        headless::Console console(session, loop);
        if (console.interactive() && command->is_game() && session.may_be_a_named_player())
            complain("Playing with no name. To keep your own scores, add --player NAME.");
        command->run_headless(console);
        console.flush();
    } else {
        curses::App app(session);
        std::ranges::for_each(warnings, session.warn);
        open_arcade(app.screens(), games, command ? command->open_screen : Opener());
        run_on_terminal(app, loop);
    }
    session.finch().suspend();
    loop.flush(robot_log.output());
    robot_log.close();
}

int fail_with(ExitStatus status, const std::string& message) {
    Signals::unblock();
    complain(message);
    return status;
}

}  // namespace
}  // namespace arcade

int main(int argc, char** argv) {
    using namespace arcade;
    try {
        fill_closed_streams();
        // A file size limit is then a failed write, like a full disk.
        std::signal(SIGXFSZ, SIG_IGN);
        const Games games = list_games();
        if (const auto request = read_request(games, find_streams(), argc, argv))
            run(games, *request);
        if (!std::cout.flush()) fail("write to", "standard output");
        return exit_ok;
    } catch (const Interrupted& interruption) {
        std::raise(interruption.signal);
        Signals::yield_to(interruption.signal);
        return 128 + interruption.signal;  // The signal is ignored, or we are process 1.
    } catch (const UsageError& error) {
        return fail_with(exit_usage, error.what() + std::string("\nSee finch-arcade --help."));
    } catch (const robot::RobotError& error) {
        return fail_with(exit_robot, advice(error.problem, error.finch_name));
    } catch (const std::exception& error) {
        return fail_with(exit_file, printable(error.what()));
    }
}
