// Sets the flags that a command line gives.
#pragma once

#include "tui/cli/command.hpp"

namespace arcade::cli {

struct CommandLine {
    const Command* command = nullptr;  ///< Null, if it names none.
    std::optional<std::string> config;
    std::vector<std::string> warnings;  ///< About the config files that were read for it.
};

/// Nothing, when it has printed the help or the version. Throws UsageError.
std::optional<CommandLine> read_command_line(const Interface& program, int argc,
                                             const char* const* argv);

}  // namespace arcade::cli
