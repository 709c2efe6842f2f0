// Turns the text of a config file into settings.
#pragma once

#include "tui/cli/flags.hpp"

namespace arcade::cli {

/// The settings that bear on `command`. All are checked. Throws UsageError, naming file and key.
std::vector<Setting> parse_config(const std::string& text, const std::string& file_name,
                                  const std::string& command);

}  // namespace arcade::cli
