// The only code that knows the history lines of versions 1 and 2, which releases 1.0 and 1.1 wrote.
#pragma once

#include <unordered_map>

#include <nlohmann/json.hpp>

#include "tui/storage/ledger/attempt.hpp"

namespace arcade {

/// An old record, rewritten in the current format.
struct UpgradedRecord {
    nlohmann::json record;
    RuleExceptions exceptions;  ///< Where the old release's rules differ from the current ones.
};

/// Takes the old lines of one file, in order.
class OldLines {
public:
    /// The line as today's release would write it, and what its own release made of it. Throws if
    /// it is damaged.
    UpgradedRecord upgrade(const nlohmann::json& old);

private:
    RuleExceptions upgrade_guess(const nlohmann::json& old, nlohmann::json& line);

    std::unordered_map<std::string, int> times_seen_;  ///< By key, or else by content.
    /// An old match has a line for each secret. These are the games of those under way, by key.
    std::unordered_map<std::string, std::vector<std::pair<int, std::optional<double>>>> solved_;
};

}  // namespace arcade
