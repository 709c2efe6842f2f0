// Reads one player's history into memory. A history is a file with one record on each line, and a
// record is added whenever the state of an attempt is stored.
#pragma once

#include "tui/storage/ledger/history_file.hpp"
#include "tui/storage/ledger/record.hpp"

namespace arcade {

/// A list that owns its attempts. An attempt is one player's try at one board, duel or match.
using AttemptList = std::vector<std::unique_ptr<Attempt>>;

/// The position of one attempt among several lists of attempts: which list, and where in it.
struct ListPosition {
    /// Which of the lists passed to merge_order() holds the attempt, counted from 0.
    std::size_t list;
    /// The attempt's index within the list that holds it.
    std::size_t index;
    auto operator<=>(const ListPosition&) const = default;
};

/// Returns the position of every attempt in `lists`, in order of time, as if the lists were merged.
/// Attempts from one list always keep their order, even if the computer's clock was set back.
std::vector<ListPosition> merge_order(const std::vector<const AttemptList*>& lists);

/// Reads one player's history files into a Ledger, which is a list of their attempts in memory.
/// Call catch_up() to read whatever has been added to the files since the last call.
class History {
public:
    /// Prepares to read one player's history `files`, but reads nothing until catch_up().
    /// `scorings` holds each game's rules for reading its records, and must outlive this object.
    History(std::vector<Path> files, const std::vector<ScoringRules>& scorings);

    /// Reads the games that were added to the history files since the last call, and adds those
    /// games to ledger(). If a file has been cleared or replaced, empties ledger() and reads every
    /// file again. Throws FileError if reading fails. It is safe to call again after a failure.
    void catch_up();
    /// Adds a copy of `attempt` to the player's attempts in memory. Writes no file, so the attempt
    /// counts in this run even if saving fails.
    ///
    /// If an attempt with the same id is already in memory:
    /// - If either one is unfinished, keeps the one with more progress.
    /// - If both finished at the same time with the same result, keeps one.
    /// - Otherwise, keeps both.
    void add(const Attempt& attempt) { ledger_.add(attempt.clone()); }

    /// Returns the paths of the player's history files. There are several if a rename has merged
    /// two players, or a sync program has made a conflict copy.
    const std::vector<Path>& files() const { return files_; }
    /// Returns the attempts that have been read or added so far.
    const Ledger& ledger() const { return ledger_; }
    /// Returns how many records have been read from the files, including unreadable ones.
    long long record_count() const;
    /// Returns how many records were skipped because they are damaged or from a newer release.
    long long unreadable_record_count() const;
    /// Returns true if the files have unreadable records, and not one readable attempt.
    bool is_wholly_unreadable() const {
        return ledger_.attempts().empty() && unreadable_record_count() > 0;
    }

private:
    /// The progress of reading one history file.
    struct FileReader {
        /// Turns this file's records into attempts.
        RecordParser parser;
        /// How far the file has been read.
        Bookmark bookmark;
    };

    /// Reads the new entries in every history file, and adds them to `ledger_`, oldest first.
    /// Returns false, and adds nothing, if a file has been cleared or replaced since it was last
    /// read. All the files must then be read again from the start. Throws FileError if a file
    /// exists but cannot be read.
    bool add_new_records();
    /// Makes the next read start from the beginning of every file.
    void rewind_readers();

    /// The paths of the player's history files. There are several if a rename has merged two
    /// players, or a sync program has made a conflict copy.
    std::vector<Path> files_;
    const std::vector<ScoringRules>* scorings_;  ///< Each game's rules for reading its records.
    std::vector<FileReader> readers_;  ///< One reader for each of files_, in the same order.
    /// The attempts that have been read from the files, or added in memory, so far.
    Ledger ledger_;
};

}  // namespace arcade
