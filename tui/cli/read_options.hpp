// Puts the command line over the config file, and checks that the result hangs together.
#pragma once

#include "tui/cli/options.hpp"

namespace arcade::cli {

/// Nothing, when it has printed the help or the version. Throws UsageError and FileError.
std::optional<Options> read_options(int argc, const char* const* argv);

}  // namespace arcade::cli
