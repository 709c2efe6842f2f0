// What a command tells the command line and the config file about itself: above all, its flags.
#pragma once

#include <functional>
#include <map>

#include "logic/text.hpp"
#include "tui/cli/values.hpp"

namespace arcade::headless {
class Console;
}
namespace arcade::curses {
class ScreenStack;
}

namespace arcade::cli {

enum class Origin { config, typed };

struct Flag {
    /// Stores a value that has been read. A config is checked whole, but only partly stored.
    using Store = std::function<void(Origin)>;

    std::string name;
    std::string value;  ///< What help calls its value. Empty for a switch.
    std::string help;
    /// Throws UsageError, saying what was expected. A switch is given "true" or "false".
    std::function<Store(std::string_view)> read;

    bool is_switch() const { return value.empty(); }
    /// What undoes a switch: "no-quiet" for "quiet", and "history" for "no-history".
    std::string opposite() const { return name.starts_with("no-") ? name.substr(3) : "no-" + name; }
};

/// A flag that keeps what `reader` makes of its text: in `typed` if it was on the command line,
/// and in `configured` if not.
template <typename Reader, typename Target>
Flag flag(const char* name, const std::string& value, const std::string& help, const Reader& reader,
          Target& configured, Target& typed) {
    return {name, value, help, [reader, &configured, &typed](std::string_view text) -> Flag::Store {
                return [read = reader(text), &configured, &typed](Origin origin) {
                    Target& target = origin == Origin::typed ? typed : configured;
                    target = read;
                };
            }};
}

template <typename Reader, typename Target>
Flag flag(const char* name, const std::string& value, const std::string& help, const Reader& reader,
          Target& target) {
    return flag(name, value, help, reader, target, target);
}

inline Flag toggle(const char* name, const char* help, bool& target) {
    return flag(name, "", help, read_switch, target);
}

/// A flag whose value is one of some words.
template <typename Value, typename Target>
Flag choice(const char* name, const char* help, const Words<Value>& words, Target& target) {
    const auto reader = [words](std::string_view text) { return read_word(text, words); };
    return flag(name, join(spellings(words), "|"), help, reader, target);
}

/// Where the value of each flag came from, by the flag's name.
struct Sources {
    std::map<std::string, std::string> by_name;  ///< "--size", or "config.toml: puzzle.size".

    bool typed(const std::string& name) const {
        return by_name.contains(name) && by_name.at(name) == "--" + name;
    }
    /// Throws a UsageError that names the flag or the key.
    [[noreturn]] void refuse(const std::string& name, const std::string& cause) const;
};

struct Command {
    enum class Files { none, optional, one, any_number };

    std::string name;  ///< One word or two. The first names its section of the config file.
    std::string help;
    std::vector<std::string> examples;  ///< For its --help. The first is in the general one too.
    std::vector<Flag> flags;
    Files takes = Files::none;
    std::vector<std::string>* files = nullptr;  ///< Where those that are named go.

    /// Runs once all the flags are stored, to see that they go together.
    std::function<void(const Sources&)> check;
    std::function<void(headless::Console&)> run_headless;
    /// Only a game has a screen, and a Finch to play with.
    std::function<void(curses::ScreenStack&)> open_screen;

    bool drives_robot = false;  ///< For a command that is no game.

    bool is_game() const { return open_screen != nullptr; }
    std::string section() const { return name.substr(0, name.find(' ')); }
};

/// All that can be asked of the program.
struct Interface {
    std::vector<Flag> flags;  ///< For any command.
    std::vector<Command> commands;
};

/// A flag's value, and where it came from.
struct Setting {
    const Command* command;  ///< Whose flag it is, or null for a general one.
    const Flag* flag;
    std::string text;
    std::string source;

    /// Throws UsageError, naming the source.
    Flag::Store read() const;
};

}  // namespace arcade::cli
