// Combines the command line with the config files. The command line overrides the user's config,
// which overrides the system-wide config.
#pragma once

#include "tui/cli/command_line.hpp"

namespace arcade::cli {

/// Sets the program's flags from the command line and the config files, and returns which command
/// to run. For --help or --version, prints the answer and returns nullopt.
///
/// Throws UsageError if an argument or a config line is invalid, and FileError if the user's own
/// config or the --config file cannot be read. An unreadable system-wide config only adds a
/// warning.
std::optional<CommandLine> read_options(const Program& program, int argc, const char* const* argv);

}  // namespace arcade::cli
