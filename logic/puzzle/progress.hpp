// The rules for a player's progress in the puzzle: stars in the levels, rank in Practice, and the
// streak of daily puzzles.
#pragma once

#include <array>
#include <chrono>
#include <map>
#include <set>

#include "logic/puzzle/levels.hpp"
#include "logic/puzzle/practice.hpp"

namespace arcade::puzzle {

/// The number of stars for a perfect result on a level.
constexpr int most_stars = 3;

/// How a player finished one board.
struct BoardResult {
    /// Says whether the final sum was exactly on the target, under it or over it.
    Outcome outcome;
    /// True if the player had help, such as a hint.
    bool had_help = false;
};

/// Returns the stars that a level earns: 3 for exact, 2 for exact with help, 1 for under the
/// target, and 0 for over it.
int stars_for(BoardResult finish);

/// The most stars that a player has earned on each level. Levels are numbered from 1.
class LevelStars {
public:
    /// Records that the player earned `stars` on `level`, unless they have already earned more
    /// there.
    void add(int level, int stars);

    /// Returns the most stars that the player has earned on `level`, or 0 if they have earned none.
    int of(int level) const { return stars_.at(level - 1); }
    /// Returns the sum of the best stars on all levels.
    int total() const;
    /// Returns true if the player has hit the level's target exactly, with or without help.
    bool has_solved(int level) const;
    /// Returns true if the player has solved all the lessons, which are the first levels and teach
    /// the rules.
    bool has_done_lessons() const { return next_level() > lesson_count; }
    /// Returns the first level that is not solved, or the last level if all of them are.
    int next_level() const;

private:
    /// The most stars earned on each level. Index 0 is for level 1.
    std::array<int, level_count> stars_{};
};

/// Returns the difficulty rank at which a player with these stars starts Practice mode. The rank is
/// 1, plus one for every two levels solved without help. The introductory lessons do not count.
int starting_rank(const LevelStars& stars);

/// How a player's first attempt at a Practice board ended.
enum class PracticeResult { solved, solved_with_help, missed };

/// Returns a player's new difficulty rank in Practice mode, after they got `result` on a board of
/// rank `board_rank`.
/// - The rank stays at `player_rank` if the board was easier than that, or was solved with help.
/// - Otherwise, solving the board gives `board_rank + 1`, up to top_rank.
/// - Missing it gives `board_rank - 1`, but at least 1 and at most `player_rank`.
int rank_after(int player_rank, int board_rank, PracticeResult result);

/// Tracks a player's difficulty rank in Practice mode.
///
/// A player who has played under two names, and then merged them, has two histories of results.
/// Each history earns its own rank, and the higher one counts. The histories share one rank from
/// the first board that is played at the higher rank.
class PracticeRank {
public:
    /// Sets the difficulty rank at which a player starts Practice mode. Does nothing if they
    /// already have a rank. `history_index` says which of the player's history files the rank is
    /// for.
    void start_at(std::size_t history_index, int rank) { ranks_.try_emplace(history_index, rank); }
    /// Updates the player's difficulty rank with their `result` on a Practice board of rank
    /// `board_rank`. `history_index` says which of the player's history files the result comes
    /// from. Add results in the order in which they were played.
    void add(std::size_t history_index, int board_rank, PracticeResult result);
    /// Returns the player's difficulty rank in Practice mode. If they have several history files,
    /// returns the highest rank that any of those has earned. Returns 1 if they have no rank yet.
    int value() const;

private:
    /// The difficulty rank that the player has earned in each of their history files, by the file's
    /// index.
    std::map<std::size_t, int> ranks_;
};

/// Returns the length of the run of consecutive days in `days_played` that ends on `today`. If
/// `today` is not in the set, uses the run that ends yesterday, as the player can still extend it.
int streak_length(const std::set<std::chrono::sys_days>& days_played, std::chrono::sys_days today);

}  // namespace arcade::puzzle
