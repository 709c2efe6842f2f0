#include "tui/cli/read_options.hpp"

#include <algorithm>

#include "tui/cli/command_line.hpp"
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

Request read_options(const Interface& program, int argc, const char* const* argv) {
    const auto line = parse_command_line(program, argc, argv);
    if (!line) return {.answered = true};

    Sources sources;
    const auto store = [&](const std::vector<Setting>& settings, Origin origin) {
        for (const Setting& setting : settings) {
            const Flag::Store store_value = setting.read();
            store_value(origin);
            sources.by_name[setting.flag->name] = setting.source;
        }
    };
    for (const Path& file : config_files(*line)) {
        constexpr std::size_t max_bytes = 1 << 16;
        store(parse_config(program, read_file(file, max_bytes), shown(file), line->command),
              Origin::config);
    }
    store(line->settings, Origin::typed);

    for (const Command& command : program.commands) {
        if (command.check) command.check(sources);
    }
    return {line->command};
}

}  // namespace arcade::cli
