#include "tui/arcade/commands.hpp"

#include "robot/finch2/protocol.hpp"
#include "tui/cli/config.hpp"
#include "tui/errors.hpp"
#include "tui/storage/folders.hpp"
#include "tui/storage/ledger/names.hpp"

namespace arcade {
namespace {

using cli::Setting;

struct FinchChoice {
    std::optional<FinchMode> mode;
    std::string name;
};

FinchChoice read_finch(std::string_view text) {
    if (const auto name = robot::finch2::finch_name(trim(text)))
        return {FinchMode::bluetooth, *name};
    try {
        return {cli::read_word<FinchMode>(text, {{"auto", FinchMode::automatic},
                                                 {"usb", FinchMode::usb},
                                                 {"sim", FinchMode::sim},
                                                 {"off", FinchMode::off}})};
    } catch (const UsageError& error) {
        throw UsageError(error.what() + std::string(", nor a Finch 2.0's name, such as FN1A2B3"));
    }
}

struct GeneralFlags {
    Setting<FinchChoice> finch;
    Setting<bool> headless;
    Setting<bool> json;
    Setting<std::optional<std::uint64_t>> seed;
    std::map<std::string, Setting<std::optional<std::uint64_t>>> seeds_by_game;
    Setting<std::string> robot_log;
    Setting<bool> quiet;
    Setting<bool> still;
    Setting<bool> sound;
    Setting<bool> no_history;
    Setting<std::string> player;
    Setting<std::optional<bool>> narrate;
    Setting<bool> ascii;
    Setting<bool> no_mouse;
    Setting<std::optional<std::string>> log_level;
};

std::vector<cli::Flag> list_flags(GeneralFlags& flags) {
    cli::Keywords<std::string> levels;
    for (const char* level : {"trace", "debug", "info", "warn", "error", "critical", "off"}) {
        levels.emplace_back(level, level);
    }
    return {
        cli::flag("finch", "auto|usb|sim|off|NAME",
                  "Which robot plays. NAME is a Finch 2.0's, such as FN1A2B3", read_finch,
                  flags.finch),
        cli::toggle("headless", "Play in lines of text, with no screens", flags.headless),
        cli::toggle("json", "Play headless, and print one JSON object a line", flags.json),
        cli::flag("seed", "N", "Deal the same games each time for this number",
                  cli::or_unset(cli::read_seed), flags.seed),
        cli::flag("robot-log", "FILE", "Write each command that the robot gets to this file",
                  typed_path, flags.robot_log),
        cli::toggle("quiet", "Keep the buzzer silent (the opposite is --no-quiet)", flags.quiet),
        cli::toggle("still", "Keep the wheels still (the opposite is --no-still)", flags.still),
        cli::toggle("sound", "Play the simulated Finch's buzzer through the speakers", flags.sound),
        cli::toggle("no-history", "Keep no scores. A piped game keeps none without --history",
                    flags.no_history),
        cli::flag("player", "NAME", "Keep scores and unfinished games under this name",
                  read_player_name, flags.player),
        cli::toggle("narrate", "When headless, say in words what the Finch does", flags.narrate),
        cli::toggle("ascii", "Draw with plain characters, if the screen looks scrambled",
                    flags.ascii),
        cli::toggle("no-mouse", "Leave the mouse to the terminal, for selecting text",
                    flags.no_mouse),
        cli::choice("log-level", "How much goes in the program's own log (default: info)", levels,
                    flags.log_level),
    };
}

/// A seed in a game's own section holds for that game from the menu too, unless a stronger source
/// sets one for all.
std::map<std::string, std::optional<std::uint64_t>> settle_seeds(const GeneralFlags& flags) {
    std::map<std::string, std::optional<std::uint64_t>> seeds;
    for (const auto& [game, own] : flags.seeds_by_game) {
        if (own.source.overrides(flags.seed.source)) seeds[game] = own.value;
    }
    return seeds;
}

Options settle(const GeneralFlags& flags, Streams streams, bool is_game) {
    // A script's games are not the player's, so a pipe is recorded only if that is typed.
    const bool is_script = !streams.input_is_terminal && !flags.no_history.source.is_typed();
    // --quiet beats --sound, unless only the second was typed.
    const bool sound_wins =
        flags.sound.value && flags.sound.source.is_typed() && !flags.quiet.source.is_typed();
    const bool is_quiet = flags.quiet.value && !sound_wins;
    return {.finch = flags.finch.value.mode,
            .finch_name = flags.finch.value.name,
            .limits = {.quiet = is_quiet, .still = flags.still.value},
            .sound = flags.sound.value && !is_quiet,
            .headless = flags.headless.value || flags.json.value || !is_game || !streams.has_screen,
            .json = flags.json.value,
            .ascii = flags.ascii.value,
            .no_mouse = flags.no_mouse.value,
            .no_history = flags.no_history.value || is_script,
            .seed = flags.seed.value,
            .seeds_by_game = settle_seeds(flags),
            .narrate = flags.narrate.value,
            .player = flags.player.value,
            .player_is_given = !flags.player.source.is_built_in(),
            .robot_log = flags.robot_log.value,
            .log_level = flags.log_level.value,
            .finch_is_typed = flags.finch.source.is_typed(),
            .json_is_typed = flags.json.source.is_typed()};
}

std::vector<ArcadeCommand> list_commands(const Games& games, GeneralFlags& flags) {
    std::vector<ArcadeCommand> commands;
    for (const auto& game : games) {
        for (ArcadeCommand command : game->commands()) {
            // The menu is never far away, so each game's own settings always hold.
            command.usage.is_always_configured = command.is_game();
            if (command.is_game()) {
                command.usage.copies_of_general_flags = {
                    cli::flag("seed", "N", "", cli::or_unset(cli::read_seed),
                              flags.seeds_by_game[command.usage.name])};
            }
            commands.push_back(command);
        }
    }
    commands.push_back(robot_check_command());
    commands.push_back(robot_find_command());
    commands.push_back(stats_command());
    return commands;
}

}  // namespace

std::optional<Request> read_request(const Games& games, Streams streams, int argc,
                                    const char* const* argv) {
    GeneralFlags flags;
    const std::vector<ArcadeCommand> commands = list_commands(games, flags);
    cli::Program program{list_flags(flags)};
    for (const ArcadeCommand& command : commands) program.commands.push_back(command.usage);

    const auto line = cli::read_options(program, argc, argv);
    if (!line) return {};
    for (const auto& game : games) game->check_flags();

    Request request{.warnings = line->warnings};
    for (const ArcadeCommand& command : commands) {
        if (line->command != nullptr && line->command->name == command.usage.name)
            request.command = command;
    }
    request.options = settle(flags, streams, !request.command || request.command->is_game());
    if (request.options.headless && !request.command) {
        throw UsageError("the menu needs a terminal; without one, name a game, such as duel");
    }
    return request;
}

}  // namespace arcade
