// The table of marks: which columns it has, and each pupil's score and note in them. The text
// table, the JSON and the workbook all show this one table.
#pragma once

#include "tui/stats/roster.hpp"

namespace arcade {

/// One pupil's result in one column of the teacher's table of marks (grades).
struct Mark {
    /// The pupil's result as a number. For a numbered level or "Total stars", it counts stars.
    /// Other columns use the game's own measure, such as how far below the target a puzzle ended.
    /// It is nullopt if there is no result to compare, for example because the pupil did not
    /// finish.
    std::optional<long long> score;
    /// Remarks on the result, joined by commas. The possible remarks are:
    /// - "left": the pupil did not finish.
    /// - "over": the puzzle ended over its target.
    /// - "try 2": this was the pupil's second try. Later tries give "try 3" and so on.
    /// - "help": the pupil had help, such as a hint.
    /// - "aided": this pupil was allowed hints, and another pupil was not.
    /// - "shared": all of the pupil's attempts also appear in another pupil's history, so none
    ///   counts.
    ///
    /// A result for a puzzle level, such as "Level 9", can have only "left" or "shared".
    std::string note;
    /// The attempt for which the pupil got this mark (grade). It is null in these cases:
    /// - The column is "Total stars".
    /// - The pupil made no attempt.
    /// - Every attempt of theirs for this column is also in another pupil's history, so it may be a
    ///   copy.
    const Attempt* attempt = nullptr;
};

/// One column of the teacher's table of marks (grades). It holds the pupils' results on one board,
/// duel or match, or their total stars.
struct MarksColumn {
    /// What a column of the table of marks (grades) covers, which decides how pupils are marked in
    /// it.
    enum class Kind {
        first_finish,  ///< A challenge that two or more pupils attempted. The first finish counts.
        level,         ///< A level that anyone played. The best stars count.
        total_stars    ///< The sum of the levels' columns.
    };

    const ScoringRules* scoring;  ///< The scoring rules of the game that the column belongs to.
    /// What this column of grades covers: a single challenge (such as a board or a duel), a
    /// numbered puzzle level, or the total stars from all the levels.
    Kind kind;
    std::string label;  ///< The column's heading, such as "Level 9".
    /// Each pupil's result in this column. A pupil who has nothing to show is left out.
    std::map<const Pupil*, Mark> marks;

    /// Returns what the scores measure and which way is better, such as "tries (lower is better)".
    std::string score_legend() const;
};

/// Returns the pupil's score and note in one column of the teacher's table. Both are empty if the
/// pupil has no result there.
Mark mark_for(const MarksColumn& column, const Pupil& pupil);

class Report;

/// Returns the columns of the teacher's table of marks (grades), grouped by game. Each game's
/// columns are in this order:
/// - One for each board, duel or match (other than a numbered level) that two or more pupils
///   attempted, earliest first.
/// - One for each numbered level that anyone played.
/// - One for the total stars, if anyone played a level.
std::vector<MarksColumn> make_table_of_marks(const Report& report);

}  // namespace arcade
