// Works out a player's progress in the puzzle from the attempts in their history: stars in the
// levels, rank in Practice, and results in the daily puzzles.
#pragma once

#include <set>

#include "tui/games/puzzle/store/puzzle_attempt.hpp"
#include "tui/storage/ledger/scores.hpp"

namespace arcade::puzzle {

/// A summary of one player's puzzle attempts. It does not update when the history changes.
class PuzzleProgress {
public:
    /// How many games the player has finished at one difficulty or in Practice, and how many of
    /// them ended exactly on the target.
    struct FinishedCounts {
        /// How many of the finished games ended exactly on the target.
        long long exact = 0;
        /// How many games were finished.
        long long played = 0;
    };

    /// Works out the player's progress from the puzzle attempts in `ledger`. Only attempts within
    /// `period` count, except for the difficulty rank in Practice mode, which uses them all.
    explicit PuzzleProgress(const Ledger& ledger, const Period& period = {});

    /// Returns the finished attempts that count in the totals: the first on each board, and any
    /// later one that earned more stars on a level. The pointers are valid until the ledger
    /// changes.
    const std::vector<const PuzzleAttempt*>& counted_attempts() const { return counted_attempts_; }
    /// Returns true if the player has finished at least one puzzle.
    bool has_played() const { return has_played_; }
    /// Returns the origin of the latest attempt's board: where it came from, such as a level or a
    /// random deal. Returns an empty BoardOrigin if there is no attempt.
    const BoardOrigin& latest_origin() const { return latest_origin_; }
    /// Returns how many random boards of each difficulty the player has finished, and how many
    /// exactly. Practice boards, custom boards and repeat attempts are left out.
    const std::map<Difficulty, FinishedCounts>& by_difficulty() const { return by_difficulty_; }
    /// Returns the most stars that the player has earned on each level.
    const LevelStars& stars() const { return stars_; }

    /// Returns the player's difficulty rank in Practice mode, or nullopt if they have never
    /// begun a Practice board.
    std::optional<int> rank() const;
    /// Returns the difficulty rank at which the player's next Practice board is dealt. For
    /// a player who has never begun one, that depends on the levels that they have solved.
    int rank_to_play() const { return rank().value_or(starting_rank(stars_)); }
    /// Returns how many Practice boards the player finished, and how many they hit exactly.
    const FinishedCounts& practice() const { return practice_counts_; }
    /// Returns the seed and difficulty of the player's latest Practice board, if they left it
    /// unfinished. Otherwise returns nullopt. A board that was given up counts as finished.
    const std::optional<BoardOrigin>& unfinished_practice() const { return unfinished_practice_; }

    /// Returns true if the player has finished at least one daily puzzle.
    bool has_played_a_daily() const { return !results_by_day_.empty(); }
    /// Returns the first finished attempt at this day's daily puzzle, or nullopt if there is none.
    std::optional<PuzzleAttempt> result_of(Date day) const;
    /// Returns a summary of the player's result on this day's daily puzzle, which they can share
    /// without revealing any move. Returns an empty string if they have not finished that puzzle.
    std::string result_to_share(Date day) const;
    /// Returns true if the player finished an attempt at this day's daily puzzle that they began on
    /// the day itself. Only such days count towards a streak.
    bool counts_for_streak(Date day) const { return streak_days_.contains(day); }
    /// Returns the player's streak of daily puzzles: the number of days in a row, up to `day`, with
    /// a finished puzzle. A puzzle counts only if it was begun on its own day. If `day` does not
    /// count yet, the streak ends the day before.
    int streak(Date day) const;

private:
    /// Adds a finished attempt to the level stars and the daily results. If `is_in_totals` is true,
    /// also adds it to the counts of finished games. It is usually false for a replay of a board.
    void add_ending(const PuzzleAttempt& attempt, bool is_in_totals);
    /// Updates the player's difficulty rank from `attempt`, which is a first try at a Practice
    /// board. If the board is unfinished, remembers it instead. `stars_so_far` are the stars that
    /// the player had earned by then, which limit their starting rank.
    void add_practice(const PuzzleAttempt& attempt, const LevelStars& stars_so_far);

    /// True if the player has finished at least one puzzle.
    bool has_played_ = false;
    /// Where the board of the latest attempt came from, such as a level or a random deal.
    BoardOrigin latest_origin_;
    /// The finished attempts that count in the totals. They point into the ledger.
    std::vector<const PuzzleAttempt*> counted_attempts_;
    /// The most stars that the player has earned on each level.
    LevelStars stars_;
    /// The first finished attempt at each day's daily puzzle.
    std::map<Date, PuzzleAttempt> results_by_day_;
    /// The days that count towards a streak, because their daily puzzle was begun on the day and
    /// was finished.
    std::set<Date> streak_days_;
    /// The counts of finished games at each difficulty.
    std::map<Difficulty, FinishedCounts> by_difficulty_;
    /// The player's difficulty rank in Practice mode, or nullopt if they have never begun a
    /// Practice board.
    std::optional<PracticeRank> rank_;
    /// The counts of finished Practice games.
    FinishedCounts practice_counts_;
    /// The seed and rank that generated the latest Practice board, if that board has been neither
    /// finished nor given up. Otherwise it is nullopt.
    std::optional<BoardOrigin> unfinished_practice_;
};

/// Returns the functions and labels with which the puzzle attempts in a player's history are read
/// and added up into scores.
ScoringRules scoring();

}  // namespace arcade::puzzle
