// The data behind a class's report: a row for each attempt, and a table of marks. The text table,
// the JSON, the CSV and the workbook are all made from it.
#pragma once

#include "tui/stats/roster.hpp"

namespace arcade {

/// A challenge, such as a puzzle board, that two or more pupils attempted. Each contest is a column
/// in the table of marks.
struct Contest {
    const Scoring* scoring;  ///< The scoring rules of the game that the challenge belongs to.
    std::string label;       ///< The challenge's name in the report, such as "Level 9".
    /// The attempt that each pupil is marked on. That is their first attempt that ended, or their
    /// last attempt if none ended.
    std::map<const Pupil*, const Attempt*> entries;
    /// For each pupil, the number of attempts at this challenge that are in another pupil's history
    /// too. Such attempts came with a cloned machine, so they do not count as the pupil's tries.
    std::map<const Pupil*, int> cloned_attempts;

    /// Returns what the scores measure and which way is better, such as "tries: lower is better".
    std::string score_legend() const;
};

/// One pupil's result in one contest. Both fields are empty if the pupil did not attempt it.
struct Mark {
    /// The score, or nullopt if the attempt did not end with one that can be compared with others.
    std::optional<long long> score;
    /// Remarks on the attempt, such as "left", "over", "try 2" and "help", joined by commas.
    std::string note;
};

/// Returns the pupil's mark in the contest. The mark is empty if the pupil did not attempt it.
Mark mark_for(const Contest& contest, const Pupil& pupil);

/// One attempt and the pupil who made it. Each becomes a row of the CSV and of the Attempts sheet.
struct AttemptRow {
    const Pupil* pupil;
    const Attempt* attempt;
};

/// Selects the attempts that a roster's pupils made in a period, and groups them by challenge.
class Report {
public:
    /// Builds the report. It points into the roster, so the roster must outlive it.
    Report(const Roster& roster, const Period& period);

    /// Returns the days that the report covers.
    const Period& period() const { return period_; }
    /// Returns the pupils who played in the period, sorted by name.
    const std::vector<const Pupil*>& pupils() const { return pupils_; }
    /// Returns a row for each attempt in the period, in order of time. One pupil's attempts always
    /// keep the order of their history, even if their clock was set back.
    std::vector<AttemptRow> rows() const;
    /// Returns the challenges that two or more pupils attempted in the period. They are sorted by
    /// game, and then by when each was first played.
    std::vector<Contest> contests() const;
    /// Returns an error message for each history or folder that could not be read.
    const std::vector<std::string>& problems() const { return roster_.problems; }
    /// Returns everything that the teacher should know before trusting the marks: the problems,
    /// and then the remarks, such as whose history is damaged.
    std::vector<std::string> warnings() const;
    /// Returns the name of the attempt's challenge. Challenges that would have the same name are
    /// numbered to tell them apart. The attempt must be one of those in this report.
    std::string label_of(const Attempt& attempt) const;

private:
    /// What the report knows about one puzzle board, duel or match that was attempted.
    struct Challenge {
        const Attempt* label_source;  ///< The attempt whose label best describes the challenge.
        std::time_t first_played;     ///< The time of the earliest attempt in the period.
        std::string label;            ///< The challenge's name in the report.
    };

    /// Adds the attempt's challenge to `challenges_`, or updates the entry that is already there.
    void add_challenge_of(const Attempt& attempt);
    /// Sets the label of every challenge. Two boards can have the same title, size and target, so
    /// the later ones get "#2", "#3" and so on.
    void label_challenges();

    const Roster& roster_;
    Period period_;
    std::vector<const Pupil*> pupils_;  ///< The pupils who played in the period, sorted by name.
    /// Every challenge that was attempted in the period, by its challenge id.
    std::unordered_map<std::string_view, Challenge> challenges_;
};

}  // namespace arcade
