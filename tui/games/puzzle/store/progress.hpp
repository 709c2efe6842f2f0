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
    /// How many boards the player has finished, and how many of them ended exactly on the target.
    /// There is one of these for Practice mode, and one for each difficulty of random board. Only
    /// the first finish on each board counts.
    struct FinishedCounts {
        /// How many boards the player finished exactly on the target. Only the first finish on each
        /// board counts.
        long long exact = 0;
        /// How many boards the player finished. Finishing a board again does not add to this.
        long long played = 0;
    };

    /// Works out the player's progress from the puzzle attempts in `ledger`. Stars, totals and
    /// daily results come only from attempts within `period`. The difficulty that the player has
    /// reached in Practice mode comes from their whole history. This object keeps pointers into
    /// `ledger`, which are valid only until the ledger changes.
    explicit PuzzleProgress(const Ledger& ledger, const Period& period = {});

    /// Returns the attempts that count in the player's totals, within the period given to the
    /// constructor. Normally, only the first finished attempt at each board counts. On a numbered
    /// level, an attempt also counts if it earned more stars than every earlier one. The pointers
    /// are valid until the Ledger given to the constructor changes.
    const std::vector<const PuzzleAttempt*>& counted_attempts() const { return counted_attempts_; }
    /// Returns true if the player has finished at least one puzzle.
    bool has_played() const { return has_played_; }
    /// Returns the origin of the latest attempt's board: where it came from, such as a level or a
    /// random deal. Returns an empty BoardOrigin if there is no attempt.
    const BoardOrigin& latest_origin() const { return latest_origin_; }
    /// Returns, for each difficulty, how many random boards the player finished and how many of
    /// those ended exactly on the target. Only the period passed to the constructor is counted. A
    /// board counts only the first time that it is finished. Practice boards are left out, as are
    /// boards whose target or number of moves the user chose.
    const std::map<Difficulty, FinishedCounts>& by_difficulty() const { return by_difficulty_; }
    /// Returns the most stars that the player earned on each of the puzzle's levels. Only games
    /// finished in the period passed to the constructor are counted.
    const LevelStars& stars() const { return stars_; }

    /// Returns the difficulty that the player has reached in Practice mode, from 1 (easiest) to
    /// `top_rank`. Returns nullopt if they have never begun a Practice board.
    std::optional<int> rank() const;
    /// Returns how hard the player's next Practice board should be, from 1 (easiest) to top_rank.
    /// For a player who is new to Practice, the result depends on the stars earned in the puzzle's
    /// numbered levels.
    int rank_to_play() const { return rank().value_or(starting_rank(stars_)); }
    /// Returns how many boards the player finished in Practice mode, and how many of those ended
    /// exactly on the target. Only the first finished attempt on each board counts. Attempts
    /// outside the period given to the constructor are left out.
    const FinishedCounts& practice() const { return practice_counts_; }
    /// Returns the seed and difficulty of the player's latest Practice board, if their first try at
    /// that board is still unfinished. Returns nullopt if they finished that try, gave it up, or
    /// have not played Practice.
    const std::optional<BoardOrigin>& unfinished_practice() const { return unfinished_practice_; }

    /// Returns true if the player has finished at least one daily puzzle.
    bool has_played_a_daily() const { return !results_by_day_.empty(); }
    /// Returns the first finished attempt at the daily puzzle for `day`, or nullopt if there is
    /// none. Only attempts within the period given to the constructor are considered.
    std::optional<PuzzleAttempt> first_daily_result(Date day) const;
    /// Returns a summary of the player's result on the daily puzzle for `day`, which they can share
    /// without revealing any move. If they finished that puzzle more than once, the first result is
    /// used. Returns an empty string if they have not finished it.
    std::string result_to_share(Date day) const;
    /// Returns true if the player started the daily puzzle for `day` on that date, and finished the
    /// attempt then or later. Only such days count towards a streak.
    bool counts_for_streak(Date day) const { return streak_days_.contains(day); }
    /// Returns how many days in a row the player has finished the daily puzzle, ending on `day` or
    /// the day before. Each puzzle must have been started on the right date: Monday's puzzle on
    /// Monday, for example.
    int streak(Date day) const;

private:
    /// Adds a finished attempt to the player's level stars, daily puzzle results and daily streak.
    /// Only the first result for each daily puzzle is kept.
    ///
    /// If `is_in_totals` is true, the attempt also counts in totals such as games played. This
    /// object then keeps a pointer to `attempt`, so `attempt` must outlive this object.
    void add_ending(const PuzzleAttempt& attempt, bool is_in_totals);
    /// Takes account of `attempt`, the player's first try at one board in Practice mode. A board
    /// that was finished or given up updates `rank_`, the difficulty of their next board. Any other
    /// board is stored in `unfinished_practice_`.
    ///
    /// `stars_so_far` are the stars that the player had earned in the levels by then. They limit
    /// the difficulty at which the player can start.
    void add_practice(const PuzzleAttempt& attempt, const LevelStars& stars_so_far);

    /// True if the player finished at least one puzzle in the period given to the constructor.
    bool has_played_ = false;
    /// Where the board of the latest attempt came from, such as a level or a random deal.
    BoardOrigin latest_origin_;
    /// The finished attempts that count in the player's totals, as pointers into the ledger.
    /// Normally only the first finish of each board counts. A replay of a numbered level also
    /// counts if it earns more stars than before.
    std::vector<const PuzzleAttempt*> counted_attempts_;
    /// The most stars that the player has earned on each numbered level, counting only attempts
    /// within the period given to the constructor.
    LevelStars stars_;
    /// The first finished attempt at each day's daily puzzle.
    std::map<Date, PuzzleAttempt> results_by_day_;
    /// The days that count towards a streak, because their daily puzzle was begun on the day and
    /// was finished.
    std::set<Date> streak_days_;
    /// For each difficulty, how many games the player finished, and how many of those hit the
    /// target. The counts cover the period given to the constructor, and leave out Practice games.
    /// A board normally counts only the first time that the player finishes it.
    std::map<Difficulty, FinishedCounts> by_difficulty_;
    /// How hard the player's boards are in Practice mode, from 1 (easiest) to `top_rank`. It is
    /// nullopt if they have never begun a Practice board.
    std::optional<PracticeRank> rank_;
    /// The counts of finished Practice games.
    FinishedCounts practice_counts_;
    /// The random seed and difficulty of the player's latest Practice board, so that the same board
    /// can be made again. It is nullopt if the player finished that board, gave it up, or has not
    /// played Practice.
    std::optional<BoardOrigin> unfinished_practice_;
};

/// Returns the puzzle's scoring rules, which say how to read its games from a player's history and
/// add up the results.
ScoringRules scoring();

}  // namespace arcade::puzzle
