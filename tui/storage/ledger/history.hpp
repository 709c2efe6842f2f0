// Follows one player's history files, and keeps the ledger that they add up to.
#pragma once

#include "tui/storage/ledger/history_file.hpp"
#include "tui/storage/ledger/record.hpp"

namespace arcade {

using AttemptList = std::vector<std::unique_ptr<Attempt>>;

/// Where an attempt is among several lists.
struct ListPosition {
    std::size_t list;   ///< Which list it is in.
    std::size_t index;  ///< Its index in that list.
    auto operator<=>(const ListPosition&) const = default;
};

/// Returns the order in which to merge several lists of attempts by time. Each list keeps its own
/// order, even if its clock was set back, so the times decide only between different lists.
std::vector<ListPosition> merge_order(const std::vector<const AttemptList*>& lists);

class History {
public:
    /// A player has several files after a rename has joined two. The scorings must outlive it.
    History(std::vector<Path> files, const std::vector<Scoring>& scorings);

    /// Reads the lines that are new since the last time. Throws FileError, and can be called again.
    void catch_up();
    /// Adds an attempt that may not be in any file, because it could not be written.
    void add(const Attempt& attempt) { ledger_.add(attempt.clone()); }

    const std::vector<Path>& files() const { return files_; }
    const Ledger& ledger() const { return ledger_; }
    long long line_count() const;
    long long unreadable_lines() const;
    bool is_wholly_unreadable() const {
        return ledger_.attempts().empty() && unreadable_lines() > 0;
    }

private:
    struct Reader {
        LineParser parser;
        Bookmark bookmark;
    };

    bool read_new_lines();
    void start_again();

    std::vector<Path> files_;
    const std::vector<Scoring>* scorings_;
    std::vector<Reader> readers_;  ///< One for each file.
    Ledger ledger_;
};

}  // namespace arcade
