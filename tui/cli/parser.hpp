// Turns the words of a command line, and the text of a config file, into settings.
#pragma once

#include "tui/cli/flags.hpp"

namespace arcade::cli {

struct CommandLine {
    std::string command;
    std::optional<std::string> file;
    std::optional<std::string> config;
    std::vector<Setting> settings;
};

/// Nothing, when it has printed the help or the version. Throws UsageError.
std::optional<CommandLine> parse_command_line(int argc, const char* const* argv);

/// The settings that bear on `command`. All are checked. Throws UsageError, naming file and key.
std::vector<Setting> parse_config(const std::string& text, const std::string& file_name,
                                  const std::string& command);

}  // namespace arcade::cli
