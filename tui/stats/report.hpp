// The data behind a class's report: a row for each attempt, and a table of marks. The text table,
// the JSON, the CSV and the workbook are all made from it.
#pragma once

#include "tui/stats/marks.hpp"

namespace arcade {

/// One attempt (one try at one game) and the pupil who made it. It becomes one row of the CSV
/// output, and of the Attempts sheet in the Excel workbook.
struct AttemptRow {
    /// The pupil who made the attempt.
    const Pupil* pupil;
    /// The attempt that the row describes.
    const Attempt* attempt;
    bool is_shared = false;  ///< True if the attempt is in another pupil's history too.
};

/// The data for a teacher's report: the attempts that a list of pupils made in a range of days,
/// grouped by challenge (the puzzle board, duel or match that was played).
class Report {
public:
    /// Builds a report on the games that the pupils in `roster` played on the days in `period`. The
    /// report points into the roster, so the roster must outlive it.
    Report(const Roster& roster, const Period& period);

    /// Returns the days that the report covers.
    const Period& period() const { return period_; }
    /// Returns the pupils who played in the period, sorted by name.
    const std::vector<const Pupil*>& pupils() const { return pupils_; }
    /// Returns a row for each attempt in the period, in order of time. One pupil's attempts always
    /// keep the order of their history, even if their clock was set back.
    std::vector<AttemptRow> rows() const;
    /// Builds and returns the columns of the teacher's table of marks (grades).
    std::vector<MarksColumn> table_of_marks() const { return make_table_of_marks(*this); }
    /// Returns the scoring rules of every game, in the order in which reports show the games.
    const std::vector<ScoringRules>& scorings() const { return roster_.scorings; }
    /// Returns an error message for each history or folder that could not be read.
    const std::vector<std::string>& problems() const { return roster_.problems; }
    /// Returns the messages that the teacher should read before trusting the marks (grades): first
    /// the histories that could not be read, and then lesser remarks, such as whose history is a
    /// copy.
    std::vector<std::string> warnings() const;
    /// Returns the report's name for the board, duel or match played in `attempt`, such as "Level
    /// 9". If different ones share a name, the later ones end in "#2", "#3" and so on. The attempt
    /// must be in this report.
    std::string label_of(const Attempt& attempt) const;

private:
    /// What the report knows about one puzzle board, duel or match that was attempted.
    struct Challenge {
        /// The attempt from which the report takes the name of this board, duel or match. The same
        /// board can have different names in different attempts. The attempt with the most
        /// informative name is used, or the earliest of them on a tie.
        const Attempt* label_source;
        std::time_t first_played;  ///< The time of the earliest attempt in the period.
        /// The name that the report shows for this board, duel or match, such as "Level 9".
        std::string label;
    };

    /// Adds the board, duel or match that `attempt` played to `challenges_`, unless it is already
    /// there. Then updates that entry with the earliest time played and the most informative label,
    /// such as "Level 9". The entry may keep a pointer to `attempt`, so `attempt` must outlive the
    /// report.
    void add_challenge_of(const Attempt& attempt);
    /// Sets the name that the report shows for each challenge (board, duel or match). If several
    /// would have the same name, those that were first played later get " #2", " #3" and so on.
    void label_challenges();

    /// The pupils and their histories, from which the report is made.
    const Roster& roster_;
    /// The days that the report covers.
    Period period_;
    std::vector<const Pupil*> pupils_;  ///< The pupils who played in the period, sorted by name.
    /// Every challenge (board, duel or match) that was attempted on the report's days, by its id.
    std::unordered_map<std::string_view, Challenge> challenges_;
};

}  // namespace arcade
