#include "tui/cli/command_line.hpp"

#include <map>

#include <CLI/CLI.hpp>

#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "tui/errors.hpp"

namespace arcade::cli {
namespace {

std::string footer(const std::vector<std::string>& examples) {
    return "Examples:\n  " + join(examples, "\n  ") + R"(

The options of finch-arcade --help go before or after any command.
Exit status: 0 success (even a loss), 1 file error, 2 wrong usage, 3 no robot.)";
}

/// What one of CLI11's options stands for. CLI11 only collects text: it would read 062 as octal.
struct Meaning {
    const Flag* flag;
    std::string spelling;
    const char* switch_value = nullptr;  ///< "true" or "false". Null, if it is no switch.
};
using Meanings = std::map<const CLI::Option*, Meaning>;

void add_flag(CLI::App& app, const Flag& flag, Meanings& meanings) {
    const std::string name = "--" + flag.name;
    if (!flag.is_switch()) {
        const CLI::Option* option =
            app.add_option(name)->description(flag.help)->type_name(flag.value_name)->take_last();
        meanings[option] = {&flag, name};
        return;
    }
    const std::string opposite = "--" + flag.opposite();
    const CLI::Option* on = app.add_flag(name, flag.help)->disable_flag_override();
    const CLI::Option* off = app.add_flag(opposite)->disable_flag_override()->group("");
    meanings[on] = {&flag, name, "true"};
    meanings[off] = {&flag, opposite, "false"};
}

void add_operands(CLI::App& app, const Operands& operands) {
    if (operands.words == nullptr) return;
    if (operands.takes_many) {
        app.add_option(operands.name, *operands.words, operands.help);
        return;
    }
    const auto keep = [&operands](const std::string& word) { operands.words->push_back(word); };
    app.add_option_function<std::string>(operands.name, keep, operands.help)
        ->required(operands.is_required);
}

/// "robot check" and "robot find" share their first word, whose help then has both of theirs.
CLI::App* add_word(CLI::App& app, const std::string& word, const Command& command) {
    for (CLI::App* shared : app.get_subcommands({})) {
        if (shared->get_name() == word)
            return shared->description(shared->get_description() + ". " + command.help);
    }
    return app.add_subcommand(word, command.help)->footer(footer(command.examples));
}

CLI::App* add_command(CLI::App& app, const Command& command, Meanings& meanings) {
    CLI::App* added = &app;
    for (const std::string_view word : split(command.name))
        added = add_word(*added, std::string(word), command);
    add_operands(*added, command.operands);
    for (const Flag& flag : command.flags) add_flag(*added, flag, meanings);
    return added;
}

/// In the order typed, so that the last of `--quiet --no-quiet` wins.
void set_flags(const CLI::App& app, const Meanings& meanings) {
    std::map<const CLI::Option*, std::size_t> times_seen;
    for (const CLI::Option* option : app.parse_order()) {
        if (!meanings.contains(option)) continue;
        const auto& [flag, spelling, switch_value] = meanings.at(option);
        const Source source{Source::typed, spelling};
        const std::vector<std::string>& values = option->results();
        const std::string& value =
            flag->is_repeatable ? values.at(times_seen[option]++) : values.back();
        try {
            flag->set(flag->is_switch() ? switch_value : value, source);
        } catch (const UsageError& error) {
            source.refuse(error.what());
        }
    }
}

/// Names the first word that nothing took, and what it may be a slip for.
std::string why_unexpected(const Interface& program, const std::vector<std::string>& words) {
    const std::string word = words.empty() ? "" : words.front().substr(0, words.front().find('='));
    std::vector<std::string> known;
    known.reserve(program.flags.size());
    for (const Flag& flag : program.flags) known.push_back("--" + flag.name);
    for (const Command& command : program.commands) {
        for (const std::string_view part : split(command.name)) known.emplace_back(part);
        for (const Flag& flag : command.flags) known.push_back("--" + flag.name);
    }
    const std::string unexpected = quote(word) + " was not expected";
    if (std::ranges::count(known, word) > 0) return unexpected + " here";
    const auto meant = std::ranges::find_if(
        known, [&](const std::string& one) { return is_one_typo_from(lower(word), one); });
    return unexpected + (meant == known.end() ? "" : ". Did you mean " + *meant + '?');
}

}  // namespace

std::optional<CommandLine> read_command_line(const Interface& program, int argc,
                                             const char* const* argv) {
    CommandLine line;
    CLI::App app("Terminal games to play with a Finch robot.", "finch-arcade");
    app.fallthrough()->require_subcommand(0, 1);
    app.set_version_flag("--version", "finch-arcade " ARCADE_VERSION);
    app.add_option_function<std::string>(
           "--config", [&](const std::string& path) { line.config = path; },
           "Read settings from this file")
        ->type_name("FILE");
    Meanings meanings;
    std::map<const Command*, CLI::App*> added;
    std::vector<std::string> examples{"finch-arcade    # the menu"};
    for (const Command& command : program.commands) {
        added[&command] = add_command(app, command, meanings);
        if (!command.examples.empty()) examples.push_back(command.examples.front());
    }
    app.footer(footer(examples));
    for (const Flag& flag : program.flags) add_flag(app, flag, meanings);

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return {};
    } catch (const CLI::ExtrasError&) {
        throw UsageError(why_unexpected(program, app.remaining(true)));
    } catch (const CLI::ParseError& error) {
        throw UsageError(printable(error.what(), 200));
    }
    set_flags(app, meanings);
    std::vector<std::string> unfinished;
    for (const auto& [command, parser] : added) {
        if (parser->parsed()) {
            line.command = command;
            set_flags(*parser, meanings);
        } else if (app.got_subcommand(command->section())) {
            unfinished.push_back(command->name);
        }
    }
    if (line.command == nullptr && !unfinished.empty()) {
        throw UsageError(app.get_subcommands().front()->get_name() +
                         " needs one more word: " + listed(unfinished, "or"));
    }
    return line;
}

}  // namespace arcade::cli
