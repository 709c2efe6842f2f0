// Every flag, in one table that serves both the command line and the config file.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "tui/cli/options.hpp"

namespace arcade::cli {

struct Flag {
    std::string command;  ///< Empty for a flag that goes with any.
    std::string name;
    std::string value;  ///< What help calls its value. Empty for a switch.
    std::string help;
    /// Throws UsageError, saying what was expected. A switch is given "true" or "false".
    std::function<void(Options&, std::string_view)> set;

    bool is_switch() const { return value.empty(); }
    /// What undoes a switch: "no-quiet" for "quiet", and "history" for "no-history".
    std::string opposite() const { return name.starts_with("no-") ? name.substr(3) : "no-" + name; }
};

const std::vector<Flag>& flags();

/// A value for a flag, and where it came from.
struct Setting {
    const Flag* flag;
    std::string text;
    std::string source;  ///< "--size", or "config.toml: puzzle.size".

    /// Throws UsageError, naming the source.
    void apply(Options& options) const;
};

}  // namespace arcade::cli
