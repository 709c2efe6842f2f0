#include "tui/cli/config.hpp"

#include <algorithm>

#include "logic/base/decode.hpp"
#include "logic/base/unicode.hpp"
#include "tui/cli/config_syntax.hpp"
#include "tui/errors.hpp"
#include "tui/storage/folders.hpp"

namespace arcade::cli {
namespace {

constexpr std::size_t max_config_bytes = 64 * std::size_t{1024};

/// A config file that has been read.
///
/// Each file has two priorities, because the running command's own section overrides the rest of
/// the file. The first file has priorities 1 and 2, the second has 3 and 4, and so on. So anything
/// in a later file overrides everything in an earlier one.
struct ConfigFile {
    static constexpr int priorities_per_file = 2;

    /// The file's path, as messages show it.
    std::string name;
    /// How many config files were read before this one.
    int index = 0;
    /// The file's contents, in whichever encoding it was saved.
    std::string bytes;

    /// Returns the priority of a line that is outside the running command's own section.
    int base_priority() const {
        return Source::built_in_priority + 1 + priorities_per_file * index;
    }
    /// Returns the priority of a line in the running command's own section.
    int own_section_priority() const { return base_priority() + 1; }
};

/// Returns the flag with this name, or the switch with this opposite name. Returns null if there is
/// neither.
const Flag* find_flag(const std::vector<Flag>& flags, const std::string& name) {
    for (const Flag& flag : flags) {
        if (flag.name == name || (flag.is_switch() && flag.opposite_name() == name)) return &flag;
    }
    return nullptr;
}

/// Returns the command that a section such as "puzzle", "robot" or "robot.check" configures, or
/// null if there is none. If several commands share the section, returns the first.
const Command* find_command(const Program& program, std::string section) {
    std::ranges::replace(section, '.', ' ');
    for (const Command& command : program.commands) {
        if (section == command.section() || section == command.name) return &command;
    }
    return nullptr;
}

/// Returns the error message for a key that matches no flag in its section.
std::string explain_unknown_key(const Program& program, const std::string& name) {
    if (name.find(':') != std::string::npos) return "write this with an =, as in size = 3x3";
    std::vector<std::string> sections;
    for (const Command& command : program.commands) {
        if (find_flag(command.flags, name) != nullptr)
            sections.push_back('[' + command.section() + ']');
    }
    return sections.empty() ? "unknown key" : "this key belongs under " + listed(sections, "or");
}

/// The command and the flag that a key such as "puzzle.size" refers to.
struct ResolvedKey {
    /// The command whose section holds the key, or null if the key is outside any section.
    const Command* command = nullptr;
    const Flag* flag = nullptr;
    /// True if the flag can be used with any command.
    bool is_general = false;
    /// True if the key is the opposite of a switch, as "no-quiet" is of "quiet".
    bool is_opposite = false;
};

/// Looks up a key, ignoring case and reading _ as -. Throws UsageError if it is unknown.
ResolvedKey resolve_key(const Program& program, const std::string& text) {
    ResolvedKey key;
    std::string name = lower(text);
    if (const std::size_t dot = name.rfind('.'); dot != std::string::npos) {
        const std::string section = name.substr(0, dot);
        key.command = find_command(program, section);
        if (key.command == nullptr) throw UsageError("there is no command " + quote(section));
        name.erase(0, dot + 1);
    }
    std::ranges::replace(name, '_', '-');
    key.flag = find_flag(program.flags, name);
    key.is_general = key.flag != nullptr;
    if (!key.is_general && key.command != nullptr) key.flag = find_flag(key.command->flags, name);
    if (key.flag == nullptr) throw UsageError(explain_unknown_key(program, name));
    key.is_opposite = name != key.flag->name;
    return key;
}

/// Returns the priority of a line in `file` that has this key. `running` is the command that is
/// being run, or null for the menu.
int priority_of(const ResolvedKey& key, const Command* running, const ConfigFile& file) {
    if (key.command == nullptr) {
        const bool is_ignored =
            running != nullptr &&
            std::ranges::count(running->ignored_outside_section, key.flag->name) > 0;
        return is_ignored ? Source::unused_priority : file.base_priority();
    }
    if (key.command == running) return file.own_section_priority();
    const bool applies_anyway = key.command->is_always_configured && !key.is_general;
    return applies_anyway ? file.base_priority() : Source::unused_priority;
}

/// Stores one entry's value in its flag's setting. Throws a UsageError that names the key if the
/// key or the value is invalid.
void apply_entry(const Program& program, const Command* running, const ConfigFile& file,
                 const ConfigEntry& entry, std::vector<std::string>& warnings) {
    constexpr int max_shown_length = 40;
    const std::string shown_key = printable(entry.key, max_shown_length);
    const std::string source_name = file.name + ": " + shown_key;
    try {
        const ResolvedKey key = resolve_key(program, entry.key);
        if (key.flag->is_command_line_only) {
            if (key.command == running)
                warnings.push_back(source_name + " is ignored, as it has to be typed");
            return;
        }
        const auto store = [&](const Flag& flag, int priority) {
            const Source source{.priority = priority, .name = source_name};
            if (key.is_opposite) {
                flag.set_switch(!read_switch(entry.value), source);
            } else {
                flag.set_from_text(entry.value, source);
            }
        };
        store(*key.flag, priority_of(key, running, file));
        if (key.command == nullptr) return;
        if (const Flag* copy = find_flag(key.command->copies_of_general_flags, key.flag->name))
            store(*copy, file.own_section_priority());
    } catch (const UsageError& error) {
        throw UsageError(shown_key + ": " + error.what());
    }
}

/// Applies a whole config file. Every line is checked, even one for a command that is not running.
/// Throws a UsageError that names the file if a line is invalid, or if the file is not text.
void apply_config(const Program& program, const Command* running, const ConfigFile& file,
                  std::vector<std::string>& warnings) {
    try {
        for (const ConfigEntry& entry : parse_config(decode_text(file.bytes)))
            apply_entry(program, running, file, entry, warnings);
    } catch (const UsageError& error) {
        throw UsageError(file.name + ": " + error.what());
    } catch (const DecodeError& error) {
        throw UsageError(file.name + ": " + error.what() + ": save the config as plain text");
    }
}

/// Reads one config file. Throws FileError if it cannot be read.
ConfigFile read_config_file(const Path& path, int index) {
    return {
        .name = printable_path(path), .index = index, .bytes = read_file(path, max_config_bytes)};
}

/// Reads the config files that exist, lowest priority first: the system-wide ones, and then the
/// user's. Throws FileError if the user's file cannot be read, because the user can fix that. Any
/// other file that cannot be read is skipped with a warning.
std::vector<ConfigFile> read_usual_config_files(std::vector<std::string>& warnings) {
    std::vector<Path> folders = system_config_folders();
    std::ranges::reverse(folders);
    folders.push_back(app_folder(XdgBase::config));
    std::vector<ConfigFile> files;
    for (const Path& config_folder : folders) {
        const Path path = config_folder / config_file_name;
        // This stays false if file_exists() throws, as the user may then have no file to fix.
        bool is_users_file = false;
        try {
            if (!file_exists(path)) continue;
            is_users_file = &config_folder == &folders.back();
            files.push_back(read_config_file(path, static_cast<int>(files.size())));
        } catch (const FileError& error) {
            if (is_users_file) throw;
            warnings.push_back(error.what() + std::string(". Going on without it."));
        }
    }
    return files;
}

}  // namespace

std::optional<CommandLine> read_options(const Program& program, int argc, const char* const* argv) {
    auto command_line = read_command_line(program, argc, argv);
    if (!command_line) return std::nullopt;

    // A file that is given with --config replaces all the usual ones.
    std::vector<ConfigFile> files;
    if (command_line->config_path) {
        files.push_back(read_config_file(*command_line->config_path, /*index=*/0));
    } else {
        files = read_usual_config_files(command_line->warnings);
    }
    for (const ConfigFile& file : files)
        apply_config(program, command_line->command, file, command_line->warnings);
    return command_line;
}

}  // namespace arcade::cli
