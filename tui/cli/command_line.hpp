// Turns the words of a command line into settings.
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

}  // namespace arcade::cli
