// The table of marks: which columns it has, and each pupil's score and note in them. The text
// table, the JSON and the workbook all show this one table.
#pragma once

#include "tui/stats/roster.hpp"

namespace arcade {

/// One pupil's result in one column of the table.
struct Mark {
    /// The score, or nullopt if the pupil has none that can be compared with others.
    std::optional<long long> score;
    /// Remarks such as "left", "over", "try 2", "help", "aided" and "shared", joined by commas.
    std::string note;
    /// The attempt that earned the mark. It is null in a total, and if the pupil made no attempt.
    const Attempt* attempt = nullptr;
};

/// One column of the table of marks.
struct Contest {
    enum class Kind {
        first_finish,  ///< A challenge that two or more pupils attempted. The first finish counts.
        level,         ///< A level that anyone played. The best stars count.
        total_stars    ///< The sum of the levels' columns.
    };

    const Scoring* scoring;  ///< The scoring rules of the game that the column belongs to.
    Kind kind;
    std::string label;                   ///< The column's heading, such as "Level 9".
    std::map<const Pupil*, Mark> marks;  ///< A pupil who has nothing to show is left out.

    /// Returns what the scores measure and which way is better, such as "tries: lower is better".
    std::string score_legend() const;
};

/// Returns the pupil's mark in the column. The mark is empty if the pupil has nothing there.
Mark mark_for(const Contest& contest, const Pupil& pupil);

class Report;

/// Returns the columns for a report, game by game. A game's contests come in the order in which
/// they were first played. Its levels follow in numerical order, and then their total.
std::vector<Contest> make_table_of_marks(const Report& report);

}  // namespace arcade
