#include "tui/arcade/commands.hpp"

#include "robot/finch2/protocol.hpp"
#include "tui/cli/config.hpp"
#include "tui/errors.hpp"
#include "tui/storage/folders.hpp"
#include "tui/storage/ledger/names.hpp"

namespace arcade {
namespace {

using cli::Setting;

/// Parses the value of --finch. Throws UsageError if it is neither a mode nor a Finch 2.0's name.
FinchChoice read_finch(std::string_view text) {
    if (const auto name = robot::finch2::finch_name(trim(text)))
        return {.mode = FinchMode::bluetooth, .name = *name};
    try {
        return {cli::read_word<FinchMode>(text, {{"auto", FinchMode::automatic},
                                                 {"usb", FinchMode::usb},
                                                 {"sim", FinchMode::sim},
                                                 {"off", FinchMode::off}})};
    } catch (const UsageError& error) {
        throw UsageError(error.what() + std::string(", nor a Finch 2.0's name, such as FN1A2B3"));
    }
}

/// The values of the flags that every command accepts. list_flags() has the help text for each.
struct GeneralFlags {
    Setting<std::vector<FinchChoice>> finch;
    Setting<bool> headless;
    Setting<bool> json;
    Setting<std::optional<std::uint64_t>> seed;
    /// The seed from each game's own section of a config file, by the name of the game.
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

/// Returns the flags that every command accepts. Parsing them stores their values in `flags`.
std::vector<cli::Flag> list_flags(GeneralFlags& flags) {
    cli::Keywords<std::string> levels;
    for (const char* level : {"trace", "debug", "info", "warn", "error", "critical", "off"}) {
        levels.emplace_back(level, level);
    }
    return {
        cli::list_flag("finch", "auto|usb|sim|off|NAME",
                       "Choose the robot. For a Finch 2.0, give its name, such as FN1A2B3",
                       read_finch, flags.finch),
        cli::toggle("headless", "Play in lines of text, for a screen reader or a script",
                    flags.headless),
        cli::toggle("json", "Print one JSON object on each line, for a script", flags.json),
        cli::flag("seed", "N", "Get the same games every time that you give this number",
                  cli::or_unset(cli::read_seed), flags.seed),
        cli::flag("robot-log", "FILE", "Log every command sent to the robot in this file",
                  typed_path, flags.robot_log),
        cli::toggle("quiet", "Keep the buzzer silent (the opposite is --no-quiet)", flags.quiet),
        cli::toggle("still", "Keep the wheels still (the opposite is --no-still)", flags.still),
        cli::toggle("sound", "Play the simulated Finch's buzzer through the speakers", flags.sound),
        cli::toggle("no-history", "Do not save scores. With piped input, only --history saves them",
                    flags.no_history),
        cli::taking_a_name(cli::flag("player", "NAME",
                                     "Save scores and unfinished games under this name",
                                     read_player_name, flags.player)),
        cli::toggle("narrate", "Describe what the Finch does (in a text duel, unless --no-narrate)",
                    flags.narrate),
        cli::toggle("ascii", "Draw with plain characters, if the screen looks scrambled",
                    flags.ascii),
        cli::toggle("no-mouse", "Ignore the mouse, so that you can select text with it",
                    flags.no_mouse),
        cli::choice("log-level", "Set how much detail the program's log has (default: info)",
                    levels, flags.log_level),
    };
}

/// Returns the games' own seeds that override the general seed, by the name of the game. A seed in
/// a game's section of a config file also applies when the game is opened from the menu.
std::map<std::string, std::optional<std::uint64_t>> resolve_seeds(const GeneralFlags& flags) {
    std::map<std::string, std::optional<std::uint64_t>> seeds;
    for (const auto& [game, game_seed] : flags.seeds_by_game) {
        if (game_seed.source.overrides(flags.seed.source)) seeds[game] = game_seed.value;
    }
    return seeds;
}

/// Turns the flags into the options for this run, and decides between settings that conflict.
/// `command` is the command to run, or nullopt for the menu.
Options resolve_options(const GeneralFlags& flags, Streams streams,
                        const std::optional<ArcadeCommand>& command) {
    // A script's games are not the player's, so piped games are recorded only with --history.
    const bool is_script = !streams.input_is_terminal && !flags.no_history.source.is_typed();
    // --quiet overrides --sound, unless --sound was typed and --quiet was not.
    const bool sound_wins =
        flags.sound.value && flags.sound.source.is_typed() && !flags.quiet.source.is_typed();
    const bool is_quiet = flags.quiet.value && !sound_wins;
    const bool can_use_screens = streams.has_screen && (!command || command->is_game());
    const std::vector<FinchChoice>& finches = flags.finch.value;
    return {.finch = finches.empty() ? std::nullopt : std::optional(finches.back().mode),
            .finch_name = finches.empty() ? "" : finches.back().name,
            .finch_choices = finches,
            .limits = {.quiet = is_quiet, .still = flags.still.value},
            .sound = flags.sound.value && !is_quiet,
            .headless = flags.headless.value || flags.json.value || !can_use_screens,
            .json = flags.json.value,
            .ascii = flags.ascii.value,
            .no_mouse = flags.no_mouse.value,
            .no_history = flags.no_history.value || is_script,
            .seed = flags.seed.value,
            .seeds_by_game = resolve_seeds(flags),
            .narrate = flags.narrate.value,
            .player = flags.player.value,
            .player_is_given = !flags.player.source.is_built_in(),
            .robot_log = flags.robot_log.value,
            .log_level = flags.log_level.value,
            .finch_is_typed = flags.finch.source.is_typed(),
            .json_is_typed = flags.json.source.is_typed()};
}

/// Returns all the program's commands: those of each game, and then the arcade's own.
std::vector<ArcadeCommand> list_commands(const Games& games, GeneralFlags& flags) {
    std::vector<ArcadeCommand> commands;
    for (const auto& game : games) {
        for (ArcadeCommand command : game->commands()) {
            // The player can reach any game from the menu, so every game's settings are always
            // read.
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

/// Throws UsageError if no menu can be shown. The menu has no JSON form. A script gets the text
/// menu only if it asks with --headless, so that one which leaves out its command by mistake still
/// fails.
void check_menu_is_usable(const GeneralFlags& flags, Streams streams,
                          const std::vector<ArcadeCommand>& commands) {
    std::vector<std::string> games;
    for (const ArcadeCommand& command : commands) {
        if (command.is_game()) games.push_back(command.usage.name);
    }
    const std::string advice = "name a game: " + listed(games, "or");
    if (flags.json.value) throw UsageError("the menu has no JSON output, so " + advice);
    if (!streams.input_is_terminal && !flags.headless.value)
        throw UsageError("the input is not a terminal. Add --headless for a text menu, or " +
                         advice);
}

}  // namespace

std::optional<Request> read_request(const Games& games, Streams streams, int argc,
                                    const char* const* argv) {
    GeneralFlags flags;
    const std::vector<ArcadeCommand> commands = list_commands(games, flags);
    cli::Program program{list_flags(flags)};
    for (const ArcadeCommand& command : commands) program.commands.push_back(command.usage);

    const auto parsed = cli::read_options(program, argc, argv);
    if (!parsed) return std::nullopt;
    for (const auto& game : games) game->check_flags();

    Request request{.warnings = parsed->warnings};
    for (const ArcadeCommand& command : commands) {
        if (parsed->command != nullptr && parsed->command->name == command.usage.name)
            request.command = command;
    }
    request.options = resolve_options(flags, streams, request.command);
    if (!request.command) check_menu_is_usable(flags, streams, commands);
    return request;
}

}  // namespace arcade
