#include "tui/cli/config.hpp"

#include <algorithm>

#include "logic/base/unicode.hpp"
#include "tui/cli/config_syntax.hpp"
#include "tui/errors.hpp"
#include "tui/storage/folders.hpp"

namespace arcade::cli {
namespace {

struct Config {
    std::string file_name;
    int place;  ///< From 1. A later file overrides an earlier one.
    std::string text;
};

const Flag* find_flag(const std::vector<Flag>& flags, const std::string& name) {
    for (const Flag& flag : flags) {
        if (flag.name == name || (flag.is_switch() && flag.opposite() == name)) return &flag;
    }
    return nullptr;
}

/// "puzzle", "robot" and "robot.check" each name one.
const Command* find_command(const Interface& program, std::string section) {
    std::ranges::replace(section, '.', ' ');
    for (const Command& command : program.commands) {
        if (section == command.section() || section == command.name) return &command;
    }
    return nullptr;
}

std::string why_unknown(const Interface& program, const std::string& name) {
    if (name.find(':') != std::string::npos) return "write this with an =, as in size = 3x3";
    std::vector<std::string> sections;
    for (const Command& command : program.commands) {
        if (find_flag(command.flags, name) != nullptr)
            sections.push_back('[' + command.section() + ']');
    }
    return sections.empty() ? "unknown key" : "this key belongs under " + listed(sections, "or");
}

/// What a key such as puzzle.size stands for.
struct Key {
    const Command* section = nullptr;  ///< Null, outside any section.
    const Flag* flag = nullptr;
    bool is_general = false;
    bool is_opposite = false;  ///< As no-quiet is of quiet.
};

Key look_up(const Interface& program, const std::string& text) {
    Key key;
    std::string name = lower(text);
    if (const std::size_t dot = name.rfind('.'); dot != std::string::npos) {
        const std::string section = name.substr(0, dot);
        key.section = find_command(program, section);
        if (key.section == nullptr) throw UsageError("there is no command " + quote(section));
        name.erase(0, dot + 1);
    }
    std::ranges::replace(name, '_', '-');
    key.flag = find_flag(program.flags, name);
    key.is_general = key.flag != nullptr;
    if (!key.is_general && key.section != nullptr) key.flag = find_flag(key.section->flags, name);
    if (key.flag == nullptr) throw UsageError(why_unknown(program, name));
    key.is_opposite = name != key.flag->name;
    return key;
}

/// Each file has two ranks, as the running command's own section beats the rest of the file.
int rank_of(const Key& key, const Command* running, int place) {
    const int usual = 2 * place - 1;
    if (key.section == nullptr) {
        const bool is_ignored =
            running != nullptr &&
            std::ranges::count(running->ignored_outside_section, key.flag->name) > 0;
        return is_ignored ? Source::unused : usual;
    }
    if (key.section == running) return usual + 1;
    return key.section->is_always_configured && !key.is_general ? usual : Source::unused;
}

void apply_entry(const Interface& program, const Command* running, const Config& config,
                 ConfigEntry entry, std::vector<std::string>& warnings) {
    const std::string shown_key = printable(entry.key, 40);
    try {
        const Key key = look_up(program, entry.key);
        if (key.flag->is_action) {
            if (key.section == running)
                warnings.push_back(config.file_name + ": " + shown_key +
                                   " is ignored, as it has to be typed");
            return;
        }
        if (key.is_opposite) entry.value = read_switch(entry.value) ? "false" : "true";
        const std::string source = config.file_name + ": " + shown_key;
        key.flag->set(entry.value, {rank_of(key, running, config.place), source});
        const Flag* own = key.section != nullptr
                              ? find_flag(key.section->configured_for_menu, key.flag->name)
                              : nullptr;
        if (own != nullptr) own->set(entry.value, {2 * config.place, source});
    } catch (const UsageError& error) {
        throw UsageError(shown_key + ": " + error.what());
    }
}

/// Checks every line, whichever command is running. Throws UsageError, naming the file and key.
void apply_config(const Interface& program, const Command* running, const Config& config,
                  std::vector<std::string>& warnings) {
    try {
        for (const ConfigEntry& entry : read_entries(config.text))
            apply_entry(program, running, config, entry, warnings);
    } catch (const UsageError& error) {
        throw UsageError(config.file_name + ": " + error.what());
    }
}

constexpr std::size_t max_bytes = 1 << 16;

/// A later one beats an earlier one: the room's come before the user's own.
std::vector<Config> read_configs(CommandLine& line) {
    if (line.config) return {{shown(*line.config), 1, read_file(*line.config, max_bytes)}};
    std::vector<Path> folders = system_config_folders();
    std::ranges::reverse(folders);
    folders.push_back(folder(Home::config));
    std::vector<Config> configs;
    for (const Path& place : folders) {
        const Path file = place / config_file_name;
        bool is_own_file = false;
        try {
            if (!file_exists(file)) continue;
            is_own_file = &place == &folders.back();
            configs.push_back(
                {shown(file), static_cast<int>(configs.size()) + 1, read_file(file, max_bytes)});
        } catch (const FileError& error) {
            if (is_own_file) throw;  // That is one that the user can mend.
            line.warnings.push_back(error.what() + std::string(". Going on without it."));
        }
    }
    return configs;
}

}  // namespace

std::optional<CommandLine> read_options(const Interface& program, int argc,
                                        const char* const* argv) {
    auto line = read_command_line(program, argc, argv);
    if (!line) return {};
    for (const Config& config : read_configs(*line))
        apply_config(program, line->command, config, line->warnings);
    return line;
}

}  // namespace arcade::cli
