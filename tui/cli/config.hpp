// Sets every flag: from the command line, the user's config and the room's.
#pragma once

#include "tui/cli/command_line.hpp"

namespace arcade::cli {

/// Nothing, when it has printed the help or the version. Throws UsageError and FileError.
std::optional<CommandLine> read_options(const Interface& program, int argc,
                                        const char* const* argv);

}  // namespace arcade::cli
