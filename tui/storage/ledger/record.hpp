// One line of the history: a JSON object with the whole state of an attempt, or just a name.
#pragma once

#include "tui/storage/files.hpp"
#include "tui/storage/ledger/old_records.hpp"
#include "tui/storage/ledger/scores.hpp"

namespace arcade {

/// Each ends with a newline.
std::string attempt_line(const Attempt& attempt, const std::string& player);
std::string name_line(const std::string& player);

/// The player of the last line that names one. Throws FileError.
std::optional<std::string> last_name_in(const Path& history);

/// Reads the lines of one file, in order.
class LineParser {
public:
    explicit LineParser(const std::vector<Scoring>& scorings) : scorings_(&scorings) {}

    /// Null for a line with just a name, and for one that is damaged or from a newer release.
    std::unique_ptr<Attempt> parse(std::string_view text);
    long long lines() const { return lines_; }
    /// How many were damaged, or from a newer release. Each loses only itself.
    long long unreadable() const { return unreadable_; }

private:
    std::unique_ptr<Attempt> attempt_in(const nlohmann::json& line) const;

    const std::vector<Scoring>* scorings_;
    OldLines old_lines_;
    long long lines_ = 0;
    long long unreadable_ = 0;
};

}  // namespace arcade
