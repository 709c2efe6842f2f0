// Splits the text of a config file into its entries. docs/scripting.md has the syntax.
#pragma once

#include <string>
#include <vector>

namespace arcade::cli {

/// Under [puzzle], `size = "4x4"` is {"puzzle.size", "4x4"}.
struct ConfigEntry {
    std::string key;
    std::string value;
};

/// Throws UsageError, quoting the line.
std::vector<ConfigEntry> read_entries(std::string_view text);

}  // namespace arcade::cli
