// Reads the options, hands over to a front end, and turns what comes of it into an exit status.
#include <cstdlib>

#include <spdlog/spdlog.h>

#include "logic/unicode.hpp"
#include "tui/cli/read_options.hpp"
#include "tui/curses/play.hpp"
#include "tui/errors.hpp"
#include "tui/headless/commands.hpp"

namespace arcade {
namespace {

bool has_screen() {
    const char* name = std::getenv("TERM");
    const std::string_view term = name != nullptr ? name : "";
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && !term.empty() && term != "dumb";
}

void run_headless(Session& session, robot::Mode robot_to_check) {
    const std::string& command = session.options().command;
    headless::Console console(session);
    if (command == "guess") play_guess(console);
    if (command == "duel") play_duel(console);
    if (command == "puzzle") play_puzzle(console);
    if (command == "solve") solve(console);
    if (command == "stats") show_stats(console);
    if (command == "robot") check_robot(console, robot_to_check);
    session.close();
    console.flush();
}

void run(Options options) {
    const bool is_tool =
        options.command == "solve" || options.command == "stats" || options.command == "robot";
    options.headless = options.headless || options.json || is_tool || !has_screen();
    if (options.headless && options.command.empty()) {
        throw UsageError(
            "the menu needs a terminal; without one, name a game: guess, duel or puzzle");
    }
    // A script moves no robot unasked. `robot check` opens its own, and the other tools need none.
    const robot::Mode robot_to_check = options.finch.value_or(robot::Mode::usb);
    if (is_tool) options.finch = robot::Mode::off;
    if (!options.finch)
        options.finch = options.headless ? robot::Mode::sim : robot::Mode::automatic;

    const auto no_log = start_log(options.log_level.value_or("info"));
    if (no_log && options.log_level) complain("no log is being written: " + *no_log);
    spdlog::info("Started: {}", options.command.empty() ? "menu" : options.command);

    const Signals signals;
    Session session(options, signals);
    if (options.headless) return run_headless(session, robot_to_check);
    curses::play(session);
    session.close();
}

int fail_with(ExitStatus status, const std::string& message) {
    complain(message);
    return status;
}

}  // namespace
}  // namespace arcade

int main(int argc, char** argv) {
    using namespace arcade;
    try {
        if (const auto options = cli::read_options(argc, argv)) run(*options);
        return exit_ok;
    } catch (const Interrupted& interruption) {
        Signals::yield_to(interruption.signal);
        return 128 + interruption.signal;  // Reached only as process 1, which no signal kills.
    } catch (const UsageError& error) {
        return fail_with(exit_usage, error.what() + std::string("\nSee finch-arcade --help."));
    } catch (const robot::RobotError& error) {
        return fail_with(exit_robot, error.what());
    } catch (const std::exception& error) {
        return fail_with(exit_file, printable(error.what()));
    }
}
