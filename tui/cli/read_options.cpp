#include "tui/cli/read_options.hpp"

#include "tui/cli/command_line.hpp"
#include "tui/cli/config.hpp"
#include "tui/storage/files.hpp"

namespace arcade::cli {
namespace {

std::vector<Setting> read_config(const Interface& interface, const CommandLine& line) {
    constexpr std::size_t max_bytes = 1 << 16;
    const Path path = line.config ? Path(*line.config) : folder(Home::config) / "config.toml";
    if (!line.config && !file_exists(path)) return {};
    return parse_config(interface, read_file(path, max_bytes), shown(path), line.command);
}

}  // namespace

Request read_options(const Interface& interface, int argc, const char* const* argv) {
    const auto line = parse_command_line(interface, argc, argv);
    if (!line) return {.answered = true};

    std::map<const Command*, Sources> sources;
    const auto store = [&](const std::vector<Setting>& settings, Origin origin) {
        for (const Setting& setting : settings) {
            setting.read()(origin);
            sources[setting.command].by_name[setting.flag->name] = setting.source;
        }
    };
    store(read_config(interface, *line), Origin::config);
    store(line->settings, Origin::typed);

    for (const Command& command : interface.commands) {
        if (command.check) command.check(sources[&command]);
    }
    return {line->command};
}

}  // namespace arcade::cli
