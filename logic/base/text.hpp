// Small string helpers for parsing what people type and for building English messages.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arcade {

/// Returns `text` without the ASCII white space at its start and end. The result points into
/// `text`.
std::string_view trim(std::string_view text);

/// Returns `text` with its ASCII letters in lower case. Other characters are unchanged, whatever
/// the locale.
std::string lower(std::string_view text);

/// Returns `text` with its first character in upper case, if that character is an ASCII letter.
std::string capitalised(std::string text);

/// Splits `text` at every character that is in `separators`, and returns the pieces that are not
/// empty. The pieces point into `text`.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t");

/// Parses a decimal integer, which may have a sign and surrounding white space. Returns nullopt if
/// `text` is anything else. A number too large for an int is returned as INT_MAX or -INT_MAX, so
/// that the caller's range check reports it as out of range rather than as not a number.
std::optional<int> parse_int(std::string_view text);

/// Returns `count` followed by the right form of a noun, such as "1 try" or "2 tries". If `plural`
/// is empty, the plural is `singular` with an "s" added.
std::string counted(long long count, std::string_view singular, std::string_view plural = {});

/// Returns the items as one string, with `separator` between each item and the next.
std::string join(const std::vector<std::string>& items, std::string_view separator);

/// Returns the items as an English list, such as "a", "a and b" or "a, b and c". `conjunction` is
/// the word that goes before the last item.
std::string listed(const std::vector<std::string>& items, std::string_view conjunction = "and");

/// Returns true if `typed` equals `intended`, or differs from it by one typo. A typo adds, drops or
/// changes one letter, or swaps two adjacent letters.
bool is_one_typo_from(std::string_view typed, std::string_view intended);

}  // namespace arcade
