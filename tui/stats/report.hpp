// The data behind a class's report: a row for each attempt, and a table of marks. The text table,
// the JSON, the CSV and the workbook are all made from it.
#pragma once

#include "tui/stats/marks.hpp"

namespace arcade {

/// One attempt and the pupil who made it. Each becomes a row of the CSV and of the Attempts sheet.
struct AttemptRow {
    /// The pupil who made the attempt.
    const Pupil* pupil;
    /// The attempt that the row describes.
    const Attempt* attempt;
    bool is_shared = false;  ///< True if the attempt is in another pupil's history too.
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
    /// Builds and returns the columns of the teacher's table of marks (grades).
    std::vector<MarksColumn> contests() const { return make_table_of_marks(*this); }
    /// Returns the scoring rules of every game, in the order in which reports show the games.
    const std::vector<Scoring>& scorings() const { return roster_.scorings; }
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

    /// The pupils and their histories, from which the report is made.
    const Roster& roster_;
    /// The days that the report covers.
    Period period_;
    std::vector<const Pupil*> pupils_;  ///< The pupils who played in the period, sorted by name.
    /// Every challenge that was attempted in the period, by its challenge id.
    std::unordered_map<std::string_view, Challenge> challenges_;
};

}  // namespace arcade
