// Describes the program's commands and their flags. The command line parser, the config file reader
// and --help all work from these descriptions.
//
//     Setting<int> lives{3};
//     Command snake{.name = "snake",
//                   .flags = {flag("lives", "N", "How many (3)", number_from(1, 9), lives)}};
//
// With that, `snake --lives 5` sets lives.value to 5, and so does `lives = 5` under [snake] in a
// config file. lives.source says which of them it was. `--lives ten` is refused, and --help lists
// the flag.
#pragma once

#include <functional>

#include "tui/cli/setting.hpp"
#include "tui/cli/values.hpp"

namespace arcade::cli {

/// One option, which can be typed on the command line or written in a config file. Make one with
/// flag(), toggle(), choice() or list_flag(), which connect it to the Setting that it fills in.
struct Flag {
    /// The flag's name without the leading dashes, such as "first-to".
    std::string name;
    /// The placeholder for the flag's value in --help, such as "N" or "FILE". It is empty for an
    /// on/off switch, which takes no value.
    std::string value_name;
    /// The one-line description of the flag in --help.
    std::string help;
    /// Parses `text` and stores the value in the flag's setting. Throws UsageError if the text is
    /// invalid. `source` says where the text came from, which decides whether it replaces an
    /// earlier value. A value from a config file never replaces one typed on the command line. A
    /// repeatable flag collects all its typed values in a list.
    std::function<void(std::string_view text, const Source& source)> set_from_text;
    /// Stores `is_on` in the setting of an on/off flag. `source` says where the value came from.
    /// For example, a value from a config file does not replace one typed on the command line. For
    /// a flag that takes a value, `set_switch` is null and must not be called.
    std::function<void(bool is_on, const Source& source)> set_switch;
    /// True if each use of the flag adds a value to a list. Otherwise only the last use counts.
    bool is_repeatable = false;
    /// True if config files cannot set the flag, because it performs an action, as --reset does.
    bool is_command_line_only = false;
    /// True if the flag's value is a person's name. If a stray word follows the name, as in
    /// `--player Jo Smith`, the error message then says to use quotes.
    bool takes_a_name = false;

    /// Returns true if the flag is an on/off switch that takes no value, such as --quiet.
    bool is_switch() const { return set_switch != nullptr; }

    /// Returns the name of the flag that turns this switch off. It adds or removes the prefix
    /// "no-", so "quiet" gives "no-quiet", and "no-history" gives "history".
    std::string opposite_name() const {
        constexpr std::string_view prefix = "no-";
        return name.starts_with(prefix) ? name.substr(prefix.size()) : std::string(prefix) + name;
    }
};

/// Returns the flag --`name`, whose value is parsed with `read` and stored in `setting`. In --help,
/// `value_name` (such as "N") stands for the value, and `help` describes the flag. The setting must
/// outlive the flag.
template <typename Reader, typename Value>
Flag flag(const char* name, const std::string& value_name, const char* help, Reader read,
          Setting<Value>& setting) {
    const auto store = [read = std::move(read), &setting](std::string_view text,
                                                          const Source& source) {
        setting.set(read(text), source);
    };
    return {.name = name, .value_name = value_name, .help = help, .set_from_text = store};
}

/// Returns the flag --`name`, which may be typed many times. Each value is parsed with `read` and
/// appended to the list in `setting`, which must outlive the flag. `value_name` and `help` appear
/// in --help.
///
/// A config file can give only one value, and typed values replace it.
template <typename Reader, typename Value>
Flag list_flag(const char* name, const char* value_name, const char* help, Reader read,
               Setting<std::vector<Value>>& setting) {
    const auto append = [read = std::move(read), &setting](std::string_view text,
                                                           const Source& source) {
        std::vector<Value> values;
        if (setting.source.is_typed()) values = setting.value;
        values.push_back(read(text));
        setting.set(values, source);
    };
    return {.name = name,
            .value_name = value_name,
            .help = help,
            .set_from_text = append,
            .is_repeatable = true};
}

/// Returns an on/off switch: --`name` sets `setting` to true, and --no-`name` sets it to false.
/// `help` describes the switch in --help. The setting holds a bool or an optional<bool>, and must
/// outlive the flag.
template <typename Value>
Flag toggle(const char* name, const char* help, Setting<Value>& setting) {
    Flag result = flag(name, "", help, read_switch, setting);
    result.set_switch = [&setting](bool is_on, const Source& source) {
        setting.set(is_on, source);
    };
    return result;
}

/// Returns a copy of `flag` that config files cannot set. Use it for a flag that performs an
/// action, such as --reset.
inline Flag command_line_only(Flag flag) {
    flag.is_command_line_only = true;
    return flag;
}

/// Returns a copy of `flag` whose value is a person's name. If a stray word follows the name, as in
/// `--player Jo Smith`, the error message says to use quotes.
inline Flag taking_a_name(Flag flag) {
    flag.takes_a_name = true;
    return flag;
}

/// Returns the flag --`name`, which accepts one of the words in `keywords` and stores that word's
/// value in `setting`. `help` describes the flag in --help. The setting must outlive the flag.
template <typename Meaning, typename Value>
Flag choice(const char* name, const char* help, const Keywords<Meaning>& keywords,
            Setting<Value>& setting) {
    return flag(name, join(spellings(keywords), "|"), help, one_of(keywords), setting);
}

/// Describes a command's operands: the arguments that are not flags, such as file names.
struct Operands {
    /// The placeholder for the operands in --help, such as "FILE".
    std::string name;
    /// The one-line description of the operands in --help.
    std::string help;
    /// The list in which the parser stores the operands. It is null if the command takes none.
    std::vector<std::string>* words = nullptr;
    /// True if the user must give the command's one operand (an argument that is not a flag). This
    /// field has no effect if `takes_many` is true.
    bool is_required = false;
    /// True if the command accepts any number of operands. Otherwise it accepts at most one.
    bool takes_many = false;
};

/// Describes how one command, such as `duel` or `robot check`, is typed and configured.
struct Command {
    /// The one or two words that the user types to run the command, such as "robot check".
    std::string name;
    /// The one-line description of the command in --help.
    std::string help;
    /// Example command lines for this command's --help. The program's main --help shows the first.
    std::vector<std::string> examples;
    /// The flags that belong to this command alone.
    std::vector<Flag> flags;
    /// Describes the arguments that this command accepts besides flags, such as file names. It also
    /// points to the list in which the parser stores them.
    Operands operands;

    /// True if this command's [section] of a config file applies even when the user typed another
    /// command, or none. A game needs this, because the user can open it from the menu. Only the
    /// command's own flags apply in that case, not the flags that all commands share.
    bool is_always_configured = false;
    /// This command's own copies of flags that all commands share, such as --seed. A copy gets its
    /// value only from this command's [section] of a config file.
    ///
    /// The copies are filled in whichever command the user typed. So a duel that is opened from the
    /// menu still gets the seed under [duel].
    std::vector<Flag> copies_of_general_flags;
    /// The names of flags that this command ignores when they are set at the top of a config file.
    /// Each is a flag that every command accepts, such as "finch". The command's own [section] of
    /// the file can still set them, and so can the command line.
    std::vector<std::string> ignored_outside_section;

    /// Returns the name of the command's [section] in a config file: the first word of its name.
    std::string section() const { return name.substr(0, name.find(' ')); }
};

/// Lists every command and flag that the program accepts.
struct Program {
    /// The general flags, such as --quiet, which can be used with any command.
    std::vector<Flag> flags;
    /// All of the program's commands, in the order in which --help lists them.
    std::vector<Command> commands;
};

}  // namespace arcade::cli
