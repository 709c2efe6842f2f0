// Splits the text of a config file into keys and values. docs/reference/config.md describes the
// syntax.
#pragma once

#include <string>
#include <vector>

namespace arcade::cli {

/// One `key = value` line of a config file.
struct ConfigEntry {
    /// The key, prefixed by its section if it has one: `size` under [puzzle] is "puzzle.size".
    std::string key;
    /// The value, without its quotes. The items of a list are separated by spaces. A key that
    /// stands alone on its line has the value "true".
    std::string value;
};

/// Parses a config file's UTF-8 text, and returns its `key = value` entries in order. A key under a
/// heading such as `[puzzle]` gets the prefix "puzzle.", but `[default]` adds no prefix. A key with
/// no `=` gets the value "true". Unknown keys are not detected here. On a syntax error, throws a
/// UsageError that quotes the line.
std::vector<ConfigEntry> parse_config(std::string_view text);

}  // namespace arcade::cli
