#include "tui/arcade/commands.hpp"

namespace arcade {
namespace {

std::vector<cli::Flag> general_flags(Options& options) {
    const cli::Words<FinchMode> modes{{"auto", FinchMode::automatic},
                                      {"usb", FinchMode::usb},
                                      {"sim", FinchMode::sim},
                                      {"off", FinchMode::off}};
    cli::Words<std::string> levels;
    for (const char* level : {"trace", "debug", "info", "warn", "error", "critical", "off"}) {
        levels.emplace_back(level, level);
    }
    return {
        cli::choice("finch", "Which robot (auto on screen, sim headless)", modes, options.finch),
        cli::toggle("headless", "Lines of text, no screens", options.headless),
        cli::toggle("json", "Headless, as JSON Lines", options.json),
        cli::flag("seed", "N", "The same seed and input give the same output", cli::read_seed,
                  options.seed),
        cli::flag("robot-log", "FILE", "Write what the robot is told, as JSON Lines", typed_path,
                  options.robot_log),
        cli::toggle("quiet", "No buzzer (--no-quiet undoes it)", options.limits.quiet),
        cli::toggle("still", "No wheels (--no-still undoes it)", options.limits.still),
        cli::toggle("no-history", "Write no history and no autosave", options.no_history),
        cli::toggle("ascii", "Draw with ASCII alone", options.ascii),
        cli::choice("log-level", "How much the program's own log says (info)", levels,
                    options.log_level),
    };
}

}  // namespace

cli::Interface make_interface(const Games& games, Options& options) {
    cli::Interface interface {
        .flags = general_flags(options),
        .examples = "Examples:\n  finch-arcade                            the menu\n"
    };
    for (const ArcadeGame& game : games) {
        interface.commands.insert(interface.commands.end(), game.commands.begin(),
                                  game.commands.end());
        interface.examples += game.examples;
    }
    interface.commands.push_back(robot_check_command());
    interface.commands.push_back(stats_command(games));
    interface.examples +=
        "  finch-arcade robot check                why does the robot do nothing?\n";
    return interface;
}

}  // namespace arcade
