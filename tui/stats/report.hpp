// What every form of a class's report is made from: a row for each attempt, and the table of marks.
#pragma once

#include "tui/stats/roll.hpp"

namespace arcade {

/// A thing that two or more pupils attempted.
struct Contest {
    const Scoring* scoring;
    std::string label;
    /// Each pupil's first finish, or if there is none their last attempt.
    std::map<const Pupil*, const Attempt*> entries;
    /// How many attempts at it came with each pupil's machine, and so are not theirs.
    std::map<const Pupil*, int> inherited;

    /// "tries: lower is better"
    std::string how_to_read() const;
};

/// One pupil's two cells under a contest. Both are empty if they did not attempt it.
struct Mark {
    std::optional<long long> score;
    std::string note;  ///< Any of "left", "over", "try 2" and "help".
};
Mark mark_for(const Contest& contest, const Pupil& pupil);

struct Row {
    const Pupil* pupil;
    const Attempt* attempt;
};

class Report {
public:
    /// The roll must outlive it.
    Report(const Roll& roll, const Period& period);

    const Period& period() const { return period_; }
    /// Those who played in the period, in the order of a register.
    const std::vector<const Pupil*>& pupils() const { return pupils_; }
    /// Each pupil's are in the order of their history.
    std::vector<Row> rows() const;
    /// By game, and then by when each was first played.
    std::vector<Contest> contests() const;
    /// One for each history that could not be read.
    const std::vector<std::string>& problems() const { return roll_.problems; }
    /// Two attempts have the same label just when they are at the same thing.
    std::string label_of(const Attempt& attempt) const;

private:
    struct Thing {
        const Attempt* example;  ///< The one that it takes its label from.
        std::time_t first_played;
        std::string label;
    };

    void label_things();

    const Roll& roll_;
    Period period_;
    std::vector<const Pupil*> pupils_;
    std::unordered_map<std::string_view, Thing> things_;  ///< By id.
};

}  // namespace arcade
