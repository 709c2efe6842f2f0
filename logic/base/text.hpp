// Reading what people type, and wording what they read.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arcade {

std::string_view trim(std::string_view text);

/// Changes ASCII letters only, whatever the locale.
std::string lower(std::string_view text);

/// With a capital letter first.
std::string capitalised(std::string text);

/// The pieces between any of the separators, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t");

/// A decimal number with an optional sign. One too long for an int comes back as the nearest int,
/// so that a range check refuses it as too big rather than as not a number.
std::optional<int> parse_int(std::string_view text);

/// "1 try", "2 tries". The plural is `one` with an s unless it is given.
std::string counted(long long count, std::string_view one, std::string_view many = {});

std::string join(const std::vector<std::string>& items, std::string_view separator);

/// "a", "a and b", "a, b and c".
std::string listed(const std::vector<std::string>& items, std::string_view conjunction = "and");

/// A typo adds, drops or changes a letter, or swaps two neighbours.
bool is_one_typo_from(std::string_view word, std::string_view meant);

}  // namespace arcade
