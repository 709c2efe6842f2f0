// Writes and parses the records of a history file. A record is a JSON object on one line. It holds
// either the whole state of an attempt, or only a player's name.
#pragma once

#include "tui/storage/files.hpp"
#include "tui/storage/ledger/old_records.hpp"
#include "tui/storage/ledger/scores.hpp"

namespace arcade {

/// Returns the history record for this player's attempt, as a line of JSON with its newline.
std::string attempt_record(const Attempt& attempt, const std::string& player);
/// Returns a history record that holds only a player's name, as a line of JSON with its newline. It
/// is appended after a rename, so that a copy of the history still names its owner.
std::string name_record(const std::string& player);

/// Returns the player's name from the last record in the file that has one, or nullopt if no record
/// does. Throws FileError if the file cannot be read.
std::optional<std::string> last_name_in(const Path& history);

/// Parses the lines of a player's history file into attempts. An attempt is one play of a game. Use
/// one parser for each file, and give it the lines in order, because a line in an old format can
/// depend on earlier ones.
class RecordParser {
public:
    /// Makes a parser for the games in `scorings`, which must outlive it.
    explicit RecordParser(const std::vector<ScoringRules>& scorings) : scorings_(&scorings) {}

    /// Parses one line of a history file, and returns the attempt at a game that it describes.
    /// Returns nullptr if the line only gives the player's name. Also returns nullptr if the line
    /// is damaged or comes from a newer release, and adds 1 to unreadable_count(). Later lines can
    /// still be parsed.
    std::unique_ptr<Attempt> parse(std::string_view text);
    /// Returns how many records have been given to parse(), including unreadable ones.
    long long record_count() const { return record_count_; }
    /// Returns how many of the parsed records were damaged, or came from a newer release.
    long long unreadable_count() const { return unreadable_count_; }

private:
    /// Builds the attempt from a record in the current format. Throws if the record is damaged, or
    /// names an unknown game.
    std::unique_ptr<Attempt> build_attempt(const nlohmann::json& record) const;

    const std::vector<ScoringRules>* scorings_;  ///< Each game's rules for reading its records.
    /// Converts records that older releases wrote to the current format.
    OldRecordUpgrader upgrader_;
    /// How many records have been given to parse(), including unreadable ones.
    long long record_count_ = 0;
    /// How many of the parsed records were damaged, or came from a newer release.
    long long unreadable_count_ = 0;
};

}  // namespace arcade
