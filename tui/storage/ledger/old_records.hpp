// Converts the history records that releases 1.0 and 1.1 wrote, which have format version 1 or 2.
// Other code sees only the result, with any special rules in OldReleaseRules.
#pragma once

#include <unordered_map>

#include <nlohmann/json.hpp>

#include "tui/storage/ledger/attempt.hpp"

namespace arcade {

/// A history record from an old release, rewritten in the current format.
struct UpgradedRecord {
    /// The record's fields, in the current format.
    nlohmann::json record;
    /// The old release's scoring rules that still apply to this record. They let the player keep
    /// what they earned under that release, such as a best score.
    OldReleaseRules old_rules;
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

    /// Converts the guessing game's fields in `old` from an old history format to the current one,
    /// and writes them to `record`. Returns the special scoring rules that let the player keep what
    /// they earned in the old release.
    ///
    /// Pass the records in file order, because one record may continue a series of games from
    /// earlier records.
    OldReleaseRules upgrade_guess(const nlohmann::json& old, nlohmann::json& record);

    /// How many records of each attempt have been read so far, by the attempt's id. The count is
    /// used as the revision number, so an attempt's third record is revision 3.
    std::unordered_map<std::string, int> records_by_attempt_id_;
    /// Counts the records that have no attempt id, by a hash of their content. The count is used to
    /// give them ids, so two identical records become HASH-1 and HASH-2.
    std::unordered_map<std::string, int> records_by_hash_;
    /// The games solved so far in each unfinished guessing match, by the attempt's id. They are
    /// collected because the old format had a record for each game, but a current record lists the
    /// whole match.
    std::unordered_map<std::string, std::vector<SolvedSecret>> solved_by_attempt_id_;
};

}  // namespace arcade
