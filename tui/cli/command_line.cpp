#include "tui/cli/command_line.hpp"

#include <map>

#include <CLI/CLI.hpp>

#include "logic/unicode.hpp"
#include "tui/errors.hpp"

namespace arcade::cli {
namespace {

std::string footer(const std::vector<std::string>& examples) {
    return "Examples:\n  " + join(examples, "\n  ") + R"(

The options of finch-arcade --help go before or after any command.
Exit status: 0 whoever won, 1 for a file, 2 for wrong usage, 3 for the robot.)";
}

/// What each of CLI11's options stands for. CLI11 only collects text: it would read 062 as octal.
using Meanings = std::map<const CLI::Option*, Setting>;

void add_flag(CLI::App& app, const Command* command, const Flag& flag, Meanings& meanings) {
    const std::string name = "--" + flag.name;
    if (!flag.is_switch()) {
        const CLI::Option* option =
            app.add_option(name)->description(flag.help)->type_name(flag.value)->take_last();
        meanings[option] = {command, &flag, "", name};
        return;
    }
    const std::string opposite = "--" + flag.opposite();
    const CLI::Option* on = app.add_flag(name, flag.help)->disable_flag_override();
    const CLI::Option* off = app.add_flag(opposite)->disable_flag_override()->group("");
    meanings[on] = {command, &flag, "true", name};
    meanings[off] = {command, &flag, "false", opposite};
}

CLI::App* add_command(CLI::App& app, const Command& command, Meanings& meanings) {
    CLI::App* added = &app;
    for (const std::string_view word : split(command.name)) {
        added = added->add_subcommand(std::string(word), command.help)
                    ->footer(footer(command.examples));
    }
    if (command.takes == Command::Files::any_number) {
        added->add_option("FILE", *command.files, "Saved or home-made boards");
    } else if (command.takes != Command::Files::none) {
        const auto keep = [&command](const std::string& path) { command.files->push_back(path); };
        added->add_option_function<std::string>("FILE", keep, "A saved or home-made board")
            ->required(command.takes == Command::Files::one);
    }
    for (const Flag& flag : command.flags) add_flag(*added, &command, flag, meanings);
    return added;
}

void collect_settings(const CLI::App& app, const Meanings& meanings, CommandLine& line) {
    for (const CLI::Option* option : app.parse_order()) {
        if (!meanings.contains(option)) continue;
        Setting& setting = line.settings.emplace_back(meanings.at(option));
        if (!setting.flag->is_switch()) setting.text = option->results().back();
    }
}

}  // namespace

std::optional<CommandLine> parse_command_line(const Interface& program, int argc,
                                              const char* const* argv) {
    CommandLine line;
    if (argc < 2) return line;  // Setting CLI11 up would be a tenth of the menu's start.
    CLI::App app("Terminal games to play with a Finch robot.", "finch-arcade");
    app.fallthrough()->require_subcommand(0, 1);
    app.set_version_flag("--version", "finch-arcade " ARCADE_VERSION);
    app.add_option_function<std::string>(
           "--config", [&](const std::string& path) { line.config = path; },
           "Defaults for any flag, as lines of: name = value")
        ->type_name("FILE");
    Meanings meanings;
    std::map<const Command*, CLI::App*> added;
    std::vector<std::string> examples{"finch-arcade    # the menu"};
    for (const Command& command : program.commands) {
        added[&command] = add_command(app, command, meanings);
        if (!command.examples.empty()) examples.push_back(command.examples.front());
    }
    app.footer(footer(examples));
    for (const Flag& flag : program.flags) add_flag(app, nullptr, flag, meanings);

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return {};
    } catch (const CLI::ParseError& error) {
        throw UsageError(printable(error.what(), 200));
    }
    collect_settings(app, meanings, line);
    for (const auto& [command, parser] : added) {
        if (!app.got_subcommand(command->section())) continue;
        if (!parser->parsed()) {
            throw UsageError(command->section() + " needs one more word: " + command->name);
        }
        if (command->files != nullptr && std::ranges::count(*command->files, "") > 0) {
            throw UsageError("the board file's name is empty");
        }
        line.command = command;
        collect_settings(*parser, meanings, line);
    }
    return line;
}

}  // namespace arcade::cli
