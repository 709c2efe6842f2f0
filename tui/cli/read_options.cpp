#include "tui/cli/read_options.hpp"

#include <algorithm>

#include "tui/cli/config.hpp"
#include "tui/storage/files.hpp"

namespace arcade::cli {
namespace {

/// A later one beats an earlier one: the room's come before the user's own.
std::vector<Path> config_files(const CommandLine& line) {
    if (line.config) return {*line.config};
    std::vector<Path> files = system_config_folders();
    std::ranges::reverse(files);
    files.push_back(folder(Home::config));
    for (Path& file : files) file /= config_file_name;
    std::erase_if(files, [](const Path& file) { return !file_exists(file); });
    return files;
}

}  // namespace

std::optional<CommandLine> read_options(const Interface& program, int argc,
                                        const char* const* argv) {
    auto line = read_command_line(program, argc, argv);
    if (!line) return {};

    constexpr std::size_t max_bytes = 1 << 16;
    int place = 0;
    for (const Path& file : config_files(*line)) {
        apply_config(program, line->command, {shown(file), ++place, read_file(file, max_bytes)});
    }
    return line;
}

}  // namespace arcade::cli
