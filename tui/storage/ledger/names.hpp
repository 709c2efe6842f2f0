// The rules for players' names: which are valid, when two mean the same player, and how they sort.
#pragma once

#include <string>
#include <string_view>

namespace arcade {

/// Checks a name that the user typed, and returns it without extra spaces. An empty name stands for
/// the unnamed player. Throws UsageError if the name has more than 32 characters, or only invisible
/// ones. Also throws if it has control codes or is not valid UTF-8.
std::string read_player_name(std::string_view text);

/// Returns a normalised form of the name, for deciding whether two names mean the same player. It
/// ignores differences such as case and spacing. It is empty if the name has no visible character.
std::string normalised_name(std::string_view name);
/// Returns true if `name` comes before `other` in alphabetical order. Case is ignored, and accents
/// only break ties.
bool name_sorts_before(const std::string& name, const std::string& other);

}  // namespace arcade
