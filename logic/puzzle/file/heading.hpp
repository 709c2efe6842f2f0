// Telling a heading from a setting or a mistake. Any text may stand above the first key or row, so
// only the clearest mistakes are caught there.
#pragma once

#include <optional>
#include <string_view>

#include "logic/puzzle/file/syntax.hpp"

namespace arcade::puzzle::file {

/// Whether a line that starts with this key's word sets it: "target 62", but not "Target practice".
bool sets_key(const Setting& setting, Key key);

/// The key and the number that a sentence gives: "Target is 62", "4 moves", or "**Target:** 62".
std::optional<std::pair<Key, int>> setting_in_sentence(std::string_view line);

/// What is wrong with a line that sets no key but is meant to: "traget 62", "goal: 62", "ops + -".
std::optional<std::string> setting_error(const Setting& setting);

/// True of "37O9", "3 7 zero 9" and "#REF! 9", but not of "Yr 10".
bool is_mostly_digits(std::string_view line);

/// How many columns a line such as "a b c" labels, or 0 if it is any other text.
int count_column_letters(std::string_view line);

}  // namespace arcade::puzzle::file
