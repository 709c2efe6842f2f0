// Players' names: how they are typed, when two are the same, and their order.
#pragma once

#include <string>
#include <string_view>

namespace arcade {

/// With its spaces tidied. An empty name is the unnamed player's. Throws UsageError.
std::string read_player_name(std::string_view text);

/// The same for every way to type one person's name. Empty for a name that cannot be seen.
std::string player_key(std::string_view name);
/// Whether the first comes before the second in a register, whatever their case and accents.
bool comes_before(const std::string& name, const std::string& other);

}  // namespace arcade
