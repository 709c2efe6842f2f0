// One line of the history. Each game turns its own typed result into one, and back.
#pragma once

#include <ctime>
#include <map>
#include <optional>
#include <string>

namespace arcade {

using Counts = std::map<std::string, long long, std::less<>>;

struct Record {
    std::string game;
    std::string kind;  ///< Only games of one kind, such as "1 to 100", compete for a best.
    Counts counts;
    std::string id;                  ///< The same for everyone who plays the same board or seed.
    std::optional<long long> score;  ///< None for a game that can set no best.
    /// The game's own. A reader skips what it does not know.
    std::map<std::string, std::string, std::less<>> notes;

    /// False for a line that only says how an attempt stands.
    bool adds_to_totals = true;
    /// The same on each line about one attempt. Lines from before version 1.1 have none.
    std::string attempt;
    std::string player;
    std::time_t time = 0;

    /// Empty if there is none.
    std::string note(std::string_view name) const {
        const auto found = notes.find(name);
        return found == notes.end() ? "" : found->second;
    }
    long long count(std::string_view name) const {
        const auto found = counts.find(name);
        return found == counts.end() ? 0 : found->second;
    }
};

/// Nothing, if the line is damaged or from a newer release.
std::optional<Record> parse_record(std::string_view line);
std::string record_text(const Record& record);

/// A value for Record::id, for a game whose label says all of what was played.
std::string id_for(std::string_view label);
/// A value for Record::attempt, by chance.
std::string new_attempt_key();

}  // namespace arcade
