// Reads the options, hands over to a front end, and turns what comes of it into an exit status.
#include <cstdlib>

#include <spdlog/spdlog.h>

#include "logic/unicode.hpp"
#include "tui/cli/read_options.hpp"
#include "tui/curses/title_screen.hpp"
#include "tui/errors.hpp"
#include "tui/headless/commands.hpp"

namespace arcade {
namespace {

bool has_screen() {
    const char* name = std::getenv("TERM");
    const std::string_view term = name != nullptr ? name : "";
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && !term.empty() && term != "dumb";
}

void run(Options options) {
    const bool is_game = options.command.empty() || headless::commands.at(options.command).is_game;
    options.headless = options.headless || options.json || !is_game || !has_screen();
    if (options.headless && options.command.empty()) {
        throw UsageError("the menu needs a terminal; without one, name a game, such as duel");
    }
    // A script moves no robot unasked.
    const FinchMode usual = options.headless ? FinchMode::sim : FinchMode::automatic;

    const Signals signals;
    const auto no_log = start_log(options.log_level.value_or("info"));
    if (no_log && options.log_level) complain("no log is being written: " + *no_log);
    spdlog::info("Started: {}", options.command.empty() ? "menu" : options.command);

    Session session(options, is_game ? options.finch.value_or(usual) : FinchMode::off, signals);
    if (options.headless) {
        headless::Console console(session);
        headless::commands.at(options.command).run(console);
        session.close();
        console.flush();
    } else {
        curses::App app(session);
        open_title(app);
        app.run();
        session.close();
    }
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
