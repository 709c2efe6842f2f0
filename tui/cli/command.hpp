// What a command tells the command line and the config file about itself: above all, its flags.
//
//     Setting<int> lives{3};
//     Command snake{.name = "snake",
//                   .flags = {flag("lives", "N", "How many (3)", number_from(1, 9), lives)}};
//
// Now `snake --lives 5` sets lives.value to 5, and so does `lives = 5` under [snake] in a config.
// lives.source says which of them it was. `--lives ten` is refused, and --help lists the flag.
#pragma once

#include <functional>

#include "tui/cli/setting.hpp"
#include "tui/cli/values.hpp"

namespace arcade::cli {

struct Flag {
    std::string name;
    std::string value_name;  ///< What help calls its value. Empty for a switch.
    std::string help;
    /// A switch is given "true" or "false". Throws UsageError, saying what was expected.
    std::function<void(std::string_view text, const Source& source)> set;
    bool is_repeatable = false;
    bool is_action = false;  ///< It does something, so it has to be typed.

    bool is_switch() const { return value_name.empty(); }
    /// What undoes a switch: "no-quiet" for "quiet", and "history" for "no-history".
    std::string opposite() const { return name.starts_with("no-") ? name.substr(3) : "no-" + name; }
};

/// `read` turns text into the setting's value. The setting must outlive the flag.
template <typename Reader, typename Value>
Flag flag(const char* name, const std::string& value_name, const char* help, Reader read,
          Setting<Value>& setting) {
    return {name, value_name, help,
            [read = std::move(read), &setting](std::string_view text, const Source& source) {
                setting.set(read(text), source);
            }};
}

/// A flag that may be typed many times, each of which adds to the list.
template <typename Reader, typename Value>
Flag list_flag(const char* name, const char* value_name, const char* help, Reader read,
               Setting<std::vector<Value>>& setting) {
    const auto add = [read = std::move(read), &setting](std::string_view text,
                                                        const Source& source) {
        std::vector<Value> values;
        if (setting.source.is_typed()) values = setting.value;
        values.push_back(read(text));
        setting.set(values, source);
    };
    return {name, value_name, help, add, true};
}

inline Flag toggle(const char* name, const char* help, Setting<bool>& setting) {
    return flag(name, "", help, read_switch, setting);
}

inline Flag action(Flag flag) {
    flag.is_action = true;
    return flag;
}

/// A flag whose value is one of some words.
template <typename Meaning, typename Value>
Flag choice(const char* name, const char* help, const Words<Meaning>& words,
            Setting<Value>& setting) {
    return flag(name, join(spellings(words), "|"), help, one_of(words), setting);
}

/// The words after a command that are not flags.
struct Operands {
    std::string name;
    std::string help;
    std::vector<std::string>* words = nullptr;  ///< Where they go. Null, if it takes none.
    bool is_required = false;
    bool takes_many = false;
};

struct Command {
    std::string name;  ///< One word or two. The first names its section of the config file.
    std::string help;
    std::vector<std::string> examples;  ///< For its --help. The first is in the general one too.
    std::vector<Flag> flags;
    Operands operands;

    /// Whether a config sets its flags even while another command runs.
    bool is_always_configured = false;
    /// General flags that its section of a config sets for it even then. Its own flag takes them.
    std::vector<Flag> configured_for_menu;
    /// General flags that a config can set for it only in its own section.
    std::vector<std::string> ignored_outside_section;

    std::string section() const { return name.substr(0, name.find(' ')); }
};

/// All that can be asked of the program.
struct Interface {
    std::vector<Flag> flags;  ///< For any command.
    std::vector<Command> commands;
};

}  // namespace arcade::cli
