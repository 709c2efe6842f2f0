// Turns the text of a config file into settings.
#pragma once

#include "tui/cli/command.hpp"

namespace arcade::cli {

/// The settings that bear on the running command. All are checked. Throws UsageError, naming file
/// and key.
std::vector<Setting> parse_config(const Interface& program, const std::string& text,
                                  const std::string& file_name, const Command* running);

}  // namespace arcade::cli
