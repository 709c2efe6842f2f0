#include "tui/cli/command_line.hpp"

#include <map>
#include <span>

#include <CLI/CLI.hpp>

#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "tui/errors.hpp"
#include "tui/storage/files.hpp"

namespace arcade::cli {
namespace {

/// Returns the text that ends a --help page: the examples, and the exit statuses.
std::string help_footer(const std::vector<std::string>& examples) {
    return "Examples:\n  " + join(examples, "\n  ") + R"(

The options listed by finch-arcade --help work before or after any command.
Exit status: 0 success (even a loss), 1 file error, 2 wrong usage, 3 no robot.)";
}

/// Links one of CLI11's options to the flag that it sets. CLI11 only collects the text, and the
/// flag parses it, because CLI11 would read a number such as 062 as octal.
struct Binding {
    const Flag* flag;
    /// The option as the user types it, such as "--no-quiet".
    std::string spelling;
    /// True if this option turns a switch off, as --no-quiet does for --quiet.
    bool is_opposite = false;
};
using Bindings = std::map<const CLI::Option*, Binding>;

/// Registers a flag with CLI11. A switch also gets its opposite, which --help does not list.
void add_flag(CLI::App& app, const Flag& flag, Bindings& bindings) {
    const std::string name = "--" + flag.name;
    if (!flag.is_switch()) {
        const CLI::Option* option =
            app.add_option(name)->description(flag.help)->type_name(flag.value_name)->take_last();
        bindings[option] = {.flag = &flag, .spelling = name};
        return;
    }
    const std::string opposite = "--" + flag.opposite_name();
    const CLI::Option* on = app.add_flag(name, flag.help)->disable_flag_override();
    // CLI11 hides an option whose group has no name.
    const CLI::Option* off = app.add_flag(opposite)->disable_flag_override()->group("");
    bindings[on] = {.flag = &flag, .spelling = name};
    bindings[off] = {.flag = &flag, .spelling = opposite, .is_opposite = true};
}

/// Registers a command's operands with CLI11, if the command takes any.
void add_operands(CLI::App& app, const Operands& operands) {
    if (operands.words == nullptr) return;
    if (operands.takes_many) {
        app.add_option(operands.name, *operands.words, operands.help)->type_name("");
        return;
    }
    const auto store = [&operands](const std::string& word) { operands.words->push_back(word); };
    app.add_option_function<std::string>(operands.name, store, operands.help)
        ->type_name("")
        ->required(operands.is_required);
}

/// Returns the CLI11 subcommand for one word of a command's name, and creates it if necessary.
/// Commands can share a word, as "robot check" and "robot find" do. Its help then describes both.
CLI::App* find_or_add_subcommand(CLI::App& app, const std::string& word, const Command& command) {
    for (CLI::App* existing : app.get_subcommands({})) {
        if (existing->get_name() == word)
            return existing->description(existing->get_description() + ". " + command.help);
    }
    return app.add_subcommand(word, command.help)->footer(help_footer(command.examples));
}

/// Registers a command with CLI11, along with its operands and flags. Returns its parser.
CLI::App* add_command(CLI::App& app, const Command& command, Bindings& bindings) {
    CLI::App* parser = &app;
    for (const std::string_view word : split(command.name))
        parser = find_or_add_subcommand(*parser, std::string(word), command);
    add_operands(*parser, command.operands);
    for (const Flag& flag : command.flags) add_flag(*parser, flag, bindings);
    return parser;
}

/// Stores the value of each flag that `parser` found. Flags are applied in the order in which they
/// were typed, so that the last of `--quiet --no-quiet` wins.
void apply_typed_flags(const CLI::App& parser, const Bindings& bindings) {
    std::map<const CLI::Option*, std::size_t> times_seen;
    for (const CLI::Option* option : parser.parse_order()) {
        if (!bindings.contains(option)) continue;
        const Binding& binding = bindings.at(option);
        const Flag& flag = *binding.flag;
        const Source source{.priority = Source::typed_priority, .name = binding.spelling};
        const std::vector<std::string>& values = option->results();
        try {
            if (flag.is_switch()) {
                flag.set_switch(!binding.is_opposite, source);
            } else if (flag.is_repeatable) {
                flag.set_from_text(values.at(times_seen[option]), source);
            } else {
                flag.set_from_text(values.back(), source);
            }
        } catch (const UsageError& error) {
            source.refuse(error.what());
        }
        ++times_seen[option];
    }
}

/// Returns every flag of the program, with its dashes, and every word of a command's name.
std::vector<std::string> known_arguments(const Program& program) {
    std::vector<std::string> known;
    known.reserve(program.flags.size());
    for (const Flag& flag : program.flags) known.push_back("--" + flag.name);
    for (const Command& command : program.commands) {
        for (const std::string_view word : split(command.name)) known.emplace_back(word);
        for (const Flag& flag : command.flags) known.push_back("--" + flag.name);
    }
    return known;
}

/// The arguments as they were typed, without the program's name.
using Arguments = std::span<const char* const>;

/// Returns advice to use quotes if `stray_word` comes straight after a name, as Smith does in
/// `--player Jo Smith`. Otherwise returns an empty string.
std::string advice_on_quotes(const Bindings& bindings, Arguments typed,
                             const std::string& stray_word) {
    if (stray_word.starts_with('-')) return {};
    for (const auto& [option, binding] : bindings) {
        if (!binding.flag->takes_a_name || option->results().empty()) continue;
        const std::string& name = option->results().back();
        const std::string flag_and_name = join({binding.spelling, name}, "=");
        const auto is_split_name = [&](const char* first, const char* second) {
            return (first == name || first == flag_and_name) && second == stray_word;
        };
        if (std::ranges::adjacent_find(typed, is_split_name) == typed.end()) continue;
        constexpr int max_shown_length = 60;
        return "If it is part of the name, use quotes: " + binding.spelling + " \"" +
               printable(join({name, stray_word}, " "), max_shown_length) + '"';
    }
    return {};
}

/// Throws UsageError if the second word of a name has been taken for the command's file. A word
/// counts as a file if the file exists, or if the word has a dot or a slash in it.
void check_for_split_name(const Command& command, const Bindings& bindings, Arguments typed) {
    if (command.operands.words == nullptr) return;
    for (const std::string& word : *command.operands.words) {
        if (word.empty() || word.find_first_of("./") != std::string::npos) continue;
        const std::string advice = advice_on_quotes(bindings, typed, word);
        if (!advice.empty() && !file_exists(word))
            throw UsageError("there is no file called " + quote(word) + ". " + advice);
    }
}

/// Returns the error message for arguments that CLI11 did not recognise. The message names the
/// first of them, and suggests a correction if it looks like a typo or like part of a name.
std::string explain_unexpected(const Program& program, const Bindings& bindings, Arguments typed,
                               const std::vector<std::string>& unexpected) {
    const std::string first = unexpected.empty() ? "" : unexpected.front();
    const std::string word = first.substr(0, first.find('='));
    const std::vector<std::string> known = known_arguments(program);
    const std::string message = quote(word) + " was not expected";
    if (std::ranges::count(known, word) > 0) return message + " here";
    const auto correction = std::ranges::find_if(known, [&](const std::string& candidate) {
        return is_one_typo_from(lower(word), candidate);
    });
    std::string explanation = message;
    if (correction != known.end()) explanation += ". Did you mean " + *correction + '?';
    const std::string advice = advice_on_quotes(bindings, typed, first);
    if (!advice.empty()) explanation += (correction == known.end() ? ". " : " ") + advice;
    return explanation;
}

}  // namespace

std::optional<CommandLine> read_command_line(const Program& program, int argc,
                                             const char* const* argv) {
    CommandLine result;
    CLI::App app("Terminal games to play with a Finch robot.", "finch-arcade");
    app.fallthrough();             // General flags may also come after the command.
    app.require_subcommand(0, 1);  // There is at most one command.
    app.set_version_flag("--version", "finch-arcade " ARCADE_VERSION);
    const auto store_config_path = [&](const std::string& path) { result.config_path = path; };
    app.add_option_function<std::string>("--config", store_config_path,
                                         "Read settings from this file")
        ->type_name("FILE");

    Bindings bindings;
    std::map<const Command*, CLI::App*> parsers;
    std::vector<std::string> examples{
        "finch-arcade    # open the menu",
        "finch-arcade --headless    # open the menu as lines of text"};
    for (const Command& command : program.commands) {
        parsers[&command] = add_command(app, command, bindings);
        if (!command.examples.empty()) examples.push_back(command.examples.front());
    }
    app.footer(help_footer(examples));
    for (const Flag& flag : program.flags) add_flag(app, flag, bindings);

    const Arguments typed(argv + 1, argv + argc);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);  // This prints the help or the version. It does not end the process.
        return std::nullopt;
    } catch (const CLI::ExtrasError&) {
        // Half of a name may have taken the file's place, which leaves the real file unexpected.
        for (const auto& [command, parser] : parsers) {
            if (parser->parsed()) check_for_split_name(*command, bindings, typed);
        }
        throw UsageError(
            explain_unexpected(program, bindings, typed, app.remaining(/*recurse=*/true)));
    } catch (const CLI::ParseError& error) {
        constexpr int max_message_length = 200;
        throw UsageError(printable(error.what(), max_message_length));
    }

    apply_typed_flags(app, bindings);
    // If only "robot" was typed, these are "robot check" and "robot find".
    std::vector<std::string> partly_typed_commands;
    for (const auto& [command, parser] : parsers) {
        if (parser->parsed()) {
            result.command = command;
            check_for_split_name(*command, bindings, typed);
            apply_typed_flags(*parser, bindings);
        } else if (app.got_subcommand(command->section())) {
            partly_typed_commands.push_back(command->name);
        }
    }
    if (result.command == nullptr && !partly_typed_commands.empty()) {
        const std::string first_word = app.get_subcommands().front()->get_name();
        throw UsageError(first_word +
                         " needs one more word: " + listed(partly_typed_commands, "or"));
    }
    return result;
}

}  // namespace arcade::cli
