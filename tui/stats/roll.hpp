// Whom a report is about, with all their attempts.
#pragma once

#include "tui/storage/ledger/history.hpp"
#include "tui/storage/ledger/players.hpp"

namespace arcade {

inline std::string title_for(const std::string& name) {
    return name.empty() ? "(no name)" : name;
}

struct Pupil {
    std::string name;    ///< Empty for a login's unnamed player.
    std::string folder;  ///< The data folder where their history was found. Safe to print.
    History history;

    const Ledger& ledger() const { return history.ledger(); }
    std::string title() const { return title_for(name); }
};

/// Its readers take a long time with a whole school, so they call `between_pupils` often.
struct Roll {
    /// Adds a player of this login.
    void add(const Player& player);
    /// Adds everyone whose history is under these folders. docs/classroom.md says who is who.
    void collect(const std::vector<Path>& folders, bool by_name);

    /// Nothing, with a note in `problems`, if it cannot be read.
    std::optional<History> read(const std::string& owner, const std::vector<Path>& files);

    const std::vector<Scoring>& scorings;
    std::function<void()> between_pupils;
    std::vector<Pupil> pupils;
    std::vector<std::string> remarks;   ///< On copies and namesakes, for the teacher.
    std::vector<std::string> problems;  ///< One for each thing that could not be read.
};

}  // namespace arcade
