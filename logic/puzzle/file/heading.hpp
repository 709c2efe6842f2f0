// Tells a board file's heading apart from its settings and from typing mistakes. The heading is any
// free text above the first key or row of digits, so only the clearest mistakes are caught there.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "logic/puzzle/file/syntax.hpp"

namespace arcade::puzzle::file {

/// Returns true if a line of a board file is a setting, such as "target 62", and false if the line
/// is a heading, such as "Target practice". The line's first word must be the name of `key`. A
/// separator such as ':' or '=' after that word always marks a setting.
bool sets_key(const SplitLine& setting, Key key);

/// A target or a number of moves that a board file gives in ordinary words, such as "Target is 62".
struct InformalSetting {
    /// The setting that is given: either Key::target or Key::moves.
    Key key;
    /// The number that the file gives for the setting.
    int value;
};

/// Parses a line that gives the target or the number of moves informally, such as "Target is 62",
/// "4 moves" or "**Target:** 62". Returns nullopt for any other line, including "target: 62".
std::optional<InformalSetting> parse_informal_setting(std::string_view line);

/// Checks whether a line with no valid key looks like a mistyped setting, such as "traget 62",
/// "goal: 62" or "ops + -". Returns an error message if it does, and nullopt otherwise.
std::optional<std::string> setting_error(const SplitLine& setting);

/// Returns true if the line looks like a row of digits, even if it has mistakes in it. Examples are
/// "37O9", "3 7 zero 9" and "#REF! 9". Returns false for a heading such as "Yr 10".
bool is_mostly_digits(std::string_view line);

/// Returns the number of letters in a line of column labels, such as 3 for "a b c". The letters
/// must run alphabetically from a, in either case. The line must also contain a space, tab, comma
/// or semicolon, so "abc" does not count. Returns 0 for any other line.
int count_column_letters(std::string_view line);

}  // namespace arcade::puzzle::file
