// Sets the flags that a config file gives.
#pragma once

#include "tui/cli/command.hpp"

namespace arcade::cli {

struct Config {
    std::string file_name;
    int place;  ///< From 1. A later file beats an earlier one.
    std::string text;
};

/// Every line is checked, whichever command is running. Throws UsageError, naming file and key.
void apply_config(const Interface& program, const Command* running, const Config& config,
                  std::vector<std::string>& warnings);

}  // namespace arcade::cli
