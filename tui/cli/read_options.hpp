// Puts the command line over the config file, and checks that the result hangs together.
#pragma once

#include "tui/cli/command.hpp"

namespace arcade::cli {

struct Request {
    const Command* command = nullptr;  ///< Null asks for the menu.
    bool answered = false;             ///< It was for the help or the version, now printed.
};

/// Stores each flag's value where the flag says. Throws UsageError and FileError.
Request read_options(const Interface& program, int argc, const char* const* argv);

}  // namespace arcade::cli
