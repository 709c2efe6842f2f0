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

/// Returns the stars that a player earns for finishing a puzzle level. Hitting the target exactly
/// earns 3, or 2 if the player had help such as a hint. A final sum under the target earns 1, and
/// one over it earns 0.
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

/// Returns the difficulty, from 1 to `top_rank`, at which a player with these stars starts Practice
/// mode. It goes up by one for every two levels on which the player has three stars. For example,
/// five such levels give 3. The introductory lessons do not count.
int starting_rank(const LevelStars& stars);

/// How a player's first attempt at a Practice board ended.
enum class PracticeResult { solved, solved_with_help, missed };

/// Returns a player's new difficulty rank in Practice mode, after they got `result` on a board of
/// rank `board_rank`.
/// - The rank stays at `player_rank` if the board was easier than that, or was solved with help.
/// - Otherwise, solving the board gives `board_rank + 1`, up to top_rank.
/// - Missing it gives `board_rank - 1`, but at least 1 and at most `player_rank`.
int rank_after(int player_rank, int board_rank, PracticeResult result);

/// Tracks how hard a player's Practice boards should be, as a rank from 1 (easiest) to top_rank.
///
/// A player can have several history files, for example after two names are merged. Each file earns
/// its own rank, and the highest one is used. Suppose that two files have ranks 3 and 7. When the
/// first file gains a result on a rank 7 board, the two ranks become one.
class PracticeRank {
public:
    /// Sets the difficulty at which the player starts Practice mode to `rank`, where 1 is easiest.
    /// A player who has merged two names has two history files, each with its own difficulty.
    /// `history_index` says which file this call is for. Does nothing if that file already has a
    /// difficulty.
    void start_at(std::size_t history_index, int rank) { ranks_.try_emplace(history_index, rank); }
    /// Updates the player's rank, which sets how hard their Practice boards are, after one board.
    /// `board_rank` is how hard that board was, and `result` is how it ended. Add results in the
    /// order in which they were played.
    ///
    /// A player who has used two names has two history files, and each file earns its own rank.
    /// `history_index` says which file this result comes from.
    void add(std::size_t history_index, int board_rank, PracticeResult result);
    /// Returns the player's difficulty rank in Practice mode. If they have several history files,
    /// returns the highest rank that any of those has earned. Returns 1 if they have no rank yet.
    int value() const;

private:
    /// How hard the player's Practice boards should be, as a rank from 1 (easiest) upward. A player
    /// can have several history files, and each earns its own rank. The key is the index of the
    /// file.
    std::map<std::size_t, int> ranks_;
};

/// Returns the length of the run of consecutive days in `days_played` that ends on `today`. If
/// `today` is not in the set, uses the run that ends yesterday, as the player can still extend it.
int streak_length(const std::set<std::chrono::sys_days>& days_played, std::chrono::sys_days today);

}  // namespace arcade::puzzle
