// Collects the pupils that a report is about, each with their history of attempts.
#pragma once

#include "tui/storage/ledger/history.hpp"
#include "tui/storage/ledger/players.hpp"

namespace arcade {

/// Returns a player's name as reports show it, which is "(no name)" if the name is empty.
inline std::string display_name_for(const std::string& name) {
    return name.empty() ? "(no name)" : name;
}

/// One person in a report, with all their attempts.
struct Pupil {
    /// The pupil's name. It is empty for someone on the current computer account who gave no name.
    std::string name;
    std::string folder;  ///< The data folder where the history was found, as text safe to print.
    History history;     ///< Everything that was read from the pupil's files.
    /// The attempts that are in both this pupil's history and another pupil's. Nobody can tell
    /// whose they are, so they earn no marks. set_shared_attempts_aside() moves them here, out of
    /// ledger().
    AttemptList shared_attempts;
    /// The attempts that belong to this pupil alone, leaving out any that are also in another
    /// pupil's history. It is nullopt if there was nothing to leave out.
    std::optional<Ledger> unshared_ledger;

    /// Returns the ledger (list) of the pupil's attempts. Once set_shared_attempts_aside() has run,
    /// it leaves out any that are in another pupil's history too.
    const Ledger& ledger() const { return unshared_ledger ? *unshared_ledger : history.ledger(); }
    /// Returns the name as reports show it, which is "(no name)" for the unnamed player.
    std::string display_name() const { return display_name_for(name); }
};

/// What a report does with players in different folders who have the same name. It can keep them
/// apart as separate pupils, or merge them into one, as --by-name asks.
enum class Namesakes { keep_apart, merge };

/// The list of pupils that a report is about. A history that cannot be read is left out, and
/// described in `problems`.
struct Roster {
    /// Reads the history of one player on the current computer account, and adds the player to
    /// `pupils`. If reading fails, adds a message to `problems` instead.
    void add(const Player& player);
    /// Reads the history of every player on the current computer account, and adds those players to
    /// `pupils`. A player whose history cannot be read is left out. Unreadable or damaged histories
    /// are reported in `problems`.
    void add_from_this_login();
    /// Searches `folders` for players' histories, and adds those players to `pupils`. `namesakes`
    /// says whether players with the same name in different folders become one pupil. A player with
    /// no name is named after their folder. Unreadable files are reported in `problems`.
    ///
    /// Extra copies of a whole history, such as backups, are skipped. If two different pupils have
    /// the same attempt, its owner is unknown, so neither pupil gets credit for it.
    void add_from_folders(const std::vector<Path>& folders, Namesakes namesakes);

    /// Reads `files` as the history of the player whose name is `owner`. If a file cannot be read,
    /// adds a message that starts with that name to `problems`, and returns nullopt. Calls
    /// `before_each_history` first, which may throw to cancel the reading.
    std::optional<History> read_history(const std::string& owner, const std::vector<Path>& files);
    /// Adds a message for the teacher if `history` is empty or damaged. The message starts with
    /// `owner`, the player's name. It goes in `problems` if every record is unreadable, and
    /// otherwise in `remarks`.
    void report_damage(const std::string& owner, const History& history);

    /// Each game's rules for reading its attempts from a history.
    const std::vector<ScoringRules>& scorings;
    /// A callback that runs before each history is read. Reading a whole school takes a long time,
    /// so the callback may throw to stop it, for example after Ctrl-C.
    std::function<void()> before_each_history;
    /// The people whom the report is about, each with their attempts.
    std::vector<Pupil> pupils;
    /// Messages for the teacher about histories that are copied or damaged, and about pupils who
    /// have the same name.
    std::vector<std::string> remarks;
    /// An error message for each file or folder that could not be read.
    std::vector<std::string> problems;
};

}  // namespace arcade
