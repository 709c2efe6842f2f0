// Converts the history records that releases 1.0 and 1.1 wrote, which have format version 1 or 2.
// Other code sees only the result, with any special rules in RuleExceptions.
#pragma once

#include <unordered_map>

#include <nlohmann/json.hpp>

#include "tui/storage/ledger/attempt.hpp"

namespace arcade {

/// A history record from an old release, rewritten in the current format.
struct UpgradedRecord {
    /// The record's fields, in the current format.
    nlohmann::json record;
    /// The ways in which today's scoring rules are changed for this attempt, which an old release
    /// recorded. They let the player keep what the attempt earned at the time, such as a best
    /// score.
    RuleExceptions exceptions;
};

/// Converts old history records to the current format. Use one upgrader for each file, and give it
/// the records in order, because the meaning of an old record can depend on earlier ones.
class OldRecordUpgrader {
public:
    /// Converts `old`, a line of history written by an earlier release, to the current format. The
    /// result also says which of today's scoring rules to waive, so that the player keeps what they
    /// earned. Throws a std::exception if `old` is damaged.
    ///
    /// Pass each line once, in file order, because this object numbers repeated lines as it sees
    /// them.
    UpgradedRecord upgrade(const nlohmann::json& old);

private:
    /// The result of one game in a guessing match, as an old release recorded it.
    struct SolvedSecret {
        /// How many guesses the player took to find the secret.
        int tries = 0;
        /// The average distance between a guess and the secret, if the record gave it.
        std::optional<double> average_off;
    };

    /// Converts the guessing game's fields from `old`, a history record in an old format, and
    /// writes them to `record`. Returns the scoring exceptions that let the attempt keep what it
    /// earned under the old release's rules.
    ///
    /// Pass the records in file order, because a match's earlier games are remembered between
    /// calls.
    RuleExceptions upgrade_guess(const nlohmann::json& old, nlohmann::json& record);

    /// How many history records have been read so far for each attempt id. The count becomes the
    /// record's revision number, so an attempt's third record is revision 3.
    ///
    /// The map also counts records that have no id, using a hash of their content as the key. That
    /// count is used to make an id. For example, two identical records get HASH-1 and HASH-2.
    std::unordered_map<std::string, int> times_seen_;
    /// The games solved so far in each unfinished guessing match, by the attempt's id. They are
    /// collected because the old format had a record for each game, but a current record lists the
    /// whole match.
    std::unordered_map<std::string, std::vector<SolvedSecret>> solved_by_attempt_id_;
};

}  // namespace arcade
