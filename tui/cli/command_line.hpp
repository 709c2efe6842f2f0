// Parses the command line. This is the only part of the program that uses the CLI11 library.
#pragma once

#include "tui/cli/command.hpp"

namespace arcade::cli {

/// The result of parsing the command line. The values of flags are not here, because each flag
/// stores its value in its own Setting.
struct CommandLine {
    /// The command that the user asked to run, or null if they named none.
    const Command* command = nullptr;
    /// The file that was given with --config, or nullopt if the usual config files apply.
    std::optional<std::string> config_path;
    /// Messages for the user about config files or config lines that were skipped.
    std::vector<std::string> warnings;
};

/// Parses the arguments, stores each flag's value in its setting, and returns which command to run.
/// Reads no config file. For --help or --version, prints the answer and returns nullopt. Throws
/// UsageError if the arguments are invalid. The result points into `program`.
std::optional<CommandLine> read_command_line(const Program& program, int argc,
                                             const char* const* argv);

}  // namespace arcade::cli
