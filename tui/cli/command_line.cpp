#include "tui/cli/command_line.hpp"

#include <map>

#include <CLI/CLI.hpp>

#include "logic/unicode.hpp"
#include "tui/errors.hpp"

namespace arcade::cli {
namespace {

constexpr const char* examples = R"(Examples:
  finch-arcade                            the menu
  finch-arcade duel --opponent learning   a Finch that reads your habits
  finch-arcade puzzle --size 8x8 --difficulty hard
  finch-arcade solve homework.puzzle      the best line, with a proof
  finch-arcade robot check                why does the robot do nothing?
  printf 'r\np\ns\n' | finch-arcade duel --json --seed 7

The options of finch-arcade --help go before or after any command.
Exit status: 0 whoever won, 1 for a file, 2 for wrong usage, 3 for the robot.)";

/// Adds the commands. Each is filed under the name that its flags give.
std::map<std::string, CLI::App*> add_commands(CLI::App& app, CommandLine& line) {
    std::map<std::string, CLI::App*> commands{{"", &app}};
    const auto add = [&](const std::string& name, const std::string& help) {
        return commands[name] = app.add_subcommand(name, help);
    };
    const auto take_file = [&](const std::string& path) { line.file = path; };
    add("guess", "Find the secret number");
    add("duel", "Play against the Finch");
    add("puzzle", "More or Less, Less is More")
        ->add_option_function<std::string>("FILE", take_file, "A saved or home-made board");
    add("solve", "Find a puzzle's best ending")
        ->add_option_function<std::string>("FILE", take_file, "The board")
        ->required();
    commands["robot"] = app.add_subcommand("robot", "Test a Finch, with: robot check")
                            ->add_subcommand("check", "Test the sensors, beak, buzzer and wheels");
    add("stats", "Show totals and bests");
    return commands;
}

/// What each of CLI11's options stands for. CLI11 only collects text: it would read 062 as octal.
using Meanings = std::map<const CLI::Option*, Setting>;

void add_flag(CLI::App& app, const Flag& flag, Meanings& meanings) {
    const std::string name = "--" + flag.name;
    if (!flag.is_switch()) {
        const CLI::Option* option =
            app.add_option(name)->description(flag.help)->type_name(flag.value)->take_last();
        meanings[option] = {&flag, "", name};
        return;
    }
    const std::string opposite = "--" + flag.opposite();
    meanings[app.add_flag(name, flag.help)->disable_flag_override()] = {&flag, "true", name};
    meanings[app.add_flag(opposite)->disable_flag_override()->group("")] = {&flag, "false",
                                                                            opposite};
}

}  // namespace

std::optional<CommandLine> parse_command_line(int argc, const char* const* argv) {
    CommandLine line;
    if (argc < 2) return line;  // Setting CLI11 up would be a tenth of the menu's start.
    CLI::App app("Three terminal games to play with a Finch robot.", "finch-arcade");
    app.fallthrough()->require_subcommand(0, 1)->footer(examples);
    app.set_version_flag("--version", "finch-arcade " ARCADE_VERSION);
    app.add_option_function<std::string>(
           "--config", [&](const std::string& path) { line.config = path; },
           "Defaults for any flag, in TOML")
        ->type_name("FILE");
    const auto commands = add_commands(app, line);
    Meanings meanings;
    for (const Flag& flag : flags()) add_flag(*commands.at(flag.command), flag, meanings);

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return {};
    } catch (const CLI::ParseError& error) {
        throw UsageError(printable(error.what(), 200));
    }
    if (app.got_subcommand("robot") && !commands.at("robot")->parsed()) {
        throw UsageError("robot needs one more word: robot check");
    }
    for (const auto& [name, command] : commands) {
        if (command->parsed() && !name.empty()) line.command = name;
        for (const CLI::Option* option : command->parse_order()) {
            if (!meanings.contains(option)) continue;
            Setting& setting = line.settings.emplace_back(meanings[option]);
            if (!setting.flag->is_switch()) setting.text = option->results().back();
        }
    }
    return line;
}

}  // namespace arcade::cli
