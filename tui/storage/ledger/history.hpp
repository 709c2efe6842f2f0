// Follows one player's history files, and keeps the ledger that they add up to.
#pragma once

#include "tui/storage/ledger/history_file.hpp"
#include "tui/storage/ledger/record.hpp"

namespace arcade {

/// Merges lists of attempts. Each keeps its own order, even where its clock was set back, and the
/// times only say how they interleave. Gives the list and the place of each attempt.
std::vector<std::pair<std::size_t, std::size_t>> interleave(
    const std::vector<const std::vector<std::unique_ptr<Attempt>>*>& lists);

class History {
public:
    /// A player has several files after a rename has joined two. The scorings must outlive it.
    History(std::vector<Path> files, const std::vector<Scoring>& scorings);

    /// Reads the lines that are new since the last time. Throws FileError, and can be called again.
    void catch_up();
    /// Takes in a line that is in no file.
    void add(std::string_view line);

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
