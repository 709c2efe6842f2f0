#include "tui/cli/read_options.hpp"

#include <algorithm>

#include "tui/cli/config.hpp"
#include "tui/storage/folders.hpp"

namespace arcade::cli {
namespace {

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
