// Telling a heading from a mistake. Any text may stand above the first key or row, so a mistyped
// first line would otherwise be passed over, and a different puzzle played without a word.
#pragma once

#include <optional>
#include <string_view>

#include "logic/puzzle/file/syntax.hpp"

namespace arcade::puzzle::file {

/// Whether a line that starts with this key's word sets it: "target 62", but not "Target practice".
bool means_key(const Setting& setting, Key key);

/// Whether a bare line is mostly digits, as "37O9" is.
bool resembles_row(std::string_view line);

/// The key that the line's first word is a slip for: the target for "traget 62".
std::optional<Key> intended_key(const Setting& setting);

/// The name that a bare line sets to a number: "goal" in "goal: 62". "Week 3" has none.
std::optional<std::string_view> name_set_to_number(std::string_view line);

/// How many columns a bare line such as "a b c" labels, or 0 if it is any other text.
int column_letters(std::string_view line);

}  // namespace arcade::puzzle::file
