#include "tui/arcade/commands.hpp"

#include "tui/storage/players.hpp"

namespace arcade {
namespace {

cli::Flag history_flag(Options& options) {
    const auto read = [&options](std::string_view text) -> cli::Flag::Store {
        return [&options, off = cli::read_switch(text)](cli::Origin origin) {
            options.no_history = off;
            options.history_was_typed = origin == cli::Origin::typed;
        };
    };
    return {"no-history", "", "Write no history and no autosave (--history: even in a pipe)", read};
}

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
        history_flag(options),
        cli::flag("player", "NAME", "Whose scores and autosave these are", read_player_name,
                  options.player),
        cli::flag("narrate", "", "Headless, say what the Finch does", cli::read_switch,
                  options.narrate),
        cli::toggle("ascii", "Draw with ASCII alone", options.ascii),
        cli::toggle("no-mouse", "Leave the mouse to the terminal, for selecting text",
                    options.no_mouse),
        cli::choice("log-level", "How much the program's own log says (info)", levels,
                    options.log_level),
    };
}

}  // namespace

cli::Interface make_interface(const Games& games, Options& options) {
    cli::Interface program{general_flags(options)};
    for (const ArcadeGame& game : games) {
        program.commands.insert(program.commands.end(), game.commands.begin(), game.commands.end());
    }
    program.commands.push_back(robot_check_command());
    program.commands.push_back(stats_command(games));
    return program;
}

}  // namespace arcade
