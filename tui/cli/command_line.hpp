// Turns the words of a command line into settings.
#pragma once

#include "tui/cli/command.hpp"

namespace arcade::cli {

struct CommandLine {
    const Command* command = nullptr;
    std::optional<std::string> config;
    std::vector<Setting> settings;
};

/// Nothing, when it has printed the help or the version. Throws UsageError.
std::optional<CommandLine> parse_command_line(const Interface& program, int argc,
                                              const char* const* argv);

}  // namespace arcade::cli
