// The only code that knows the history lines of versions 1 and 2, which releases 1.0 and 1.1 wrote.
#pragma once

#include <unordered_map>

#include "tui/storage/ledger/attempt.hpp"

namespace arcade {

/// Takes the old lines of one file, in order.
class OldLines {
public:
    /// The line as today's release would write it, and what its own release made of it. Throws if
    /// it is damaged.
    std::pair<nlohmann::json, AsReleased> upgrade(const nlohmann::json& old);

private:
    AsReleased upgrade_guess(const nlohmann::json& old, nlohmann::json& line);

    std::unordered_map<std::string, int> times_seen_;  ///< By key, or else by content.
    /// An old match has a line for each secret. These are the games of those under way, by key.
    std::unordered_map<std::string, std::vector<std::pair<int, std::optional<double>>>> solved_;
};

}  // namespace arcade
