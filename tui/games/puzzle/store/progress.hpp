// How far a player has got in the puzzle. Stars, streaks, rank and the line to share are all worked
// out here, from the attempts in the history.
#pragma once

#include <set>

#include "tui/games/puzzle/store/puzzle_attempt.hpp"
#include "tui/storage/ledger/scores.hpp"

namespace arcade::puzzle {

class PuzzleProgress {
public:
    struct Endings {
        long long exact = 0;
        long long played = 0;
    };

    explicit PuzzleProgress(const Ledger& ledger, const Period& period = {});

    /// What the totals count: the first ending of each board, and any that earns more stars.
    const std::vector<const PuzzleAttempt*>& counted_endings() const { return counted_; }
    bool has_played() const { return has_played_; }
    /// Of the last attempt.
    const Origin& latest() const { return latest_; }
    const std::map<Difficulty, Endings>& by_difficulty() const { return by_difficulty_; }
    const LevelStars& stars() const { return stars_; }

    /// In Practice. Nothing, until a board has been begun.
    std::optional<int> rank() const { return rank_; }
    const Endings& practice() const { return practice_; }
    /// The latest board for practice, if it has been neither finished nor given up.
    const std::optional<Origin>& unfinished_practice() const { return unfinished_practice_; }

    bool has_played_a_daily() const { return !results_by_day_.empty(); }
    /// The first attempt at that day's puzzle to be finished.
    std::optional<PuzzleAttempt> result_of(Date day) const;
    /// Empty until the day has a result. It gives away no move.
    std::string line_to_share(Date day) const;
    /// Whether an attempt at its puzzle began on the day itself, and was finished.
    bool was_played(Date day) const { return days_played_.contains(day); }
    /// Days in a row up to this one. It is not broken until the day is over.
    int streak(Date day) const;

private:
    void add_ending(const PuzzleAttempt& attempt, bool is_in_totals);
    void add_practice(const PuzzleAttempt& attempt);

    bool has_played_ = false;
    Origin latest_;
    std::vector<const PuzzleAttempt*> counted_;  ///< Good until the ledger changes.
    LevelStars stars_;
    std::map<Date, PuzzleAttempt> results_by_day_;
    std::set<Date> days_played_;
    std::map<Difficulty, Endings> by_difficulty_;
    std::optional<int> rank_;
    Endings practice_;
    std::optional<Origin> unfinished_practice_;
};

Scoring scoring();

}  // namespace arcade::puzzle
