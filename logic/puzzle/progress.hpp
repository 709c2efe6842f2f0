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
    /// Records that the player earned `stars` on the puzzle level numbered `level`, counted from 1.
    /// If they have already earned more stars on that level, the higher number is kept.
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

/// Returns the difficulty at which a player with these stars starts Practice mode. It is 1, plus
/// one for every two levels on which the player has three stars, up to `top_rank`. For example,
/// five such levels give 3. The introductory lessons do not count.
int starting_rank(const LevelStars& stars);

/// How a player's first attempt at a Practice board ended. A board is solved only if the final sum
/// equals the target. Any other sum counts as `missed`, and so does giving up.
enum class PracticeResult { solved, solved_with_help, missed };

/// Returns a player's new rank in Practice mode, after they got `result` on one board. A rank is a
/// difficulty, from 1 (easiest) to top_rank. The first rule that fits applies:
/// - If `board_rank` is below `player_rank`, returns `player_rank`.
/// - If the board was solved with help, returns `player_rank`.
/// - If it was solved without help, returns `board_rank + 1`, but at most top_rank.
/// - If it was not solved, returns `board_rank - 1`, but at least 1 and at most `player_rank`.
int rank_after(int player_rank, int board_rank, PracticeResult result);

/// Tracks how hard a player's Practice boards should be, as a rank from 1 (easiest) to top_rank.
///
/// A player with several history files starts with a rank for each file, and plays at the highest.
/// For example, ranks 2 and 5 give a board of rank 5. Once the rank-2 file records that board, the
/// files share one rank.
class PracticeRank {
public:
    /// Sets the starting difficulty of Practice boards to `rank`, from 1 (easiest) to top_rank, for
    /// one of the player's history files. `history_index` says which file. Does nothing if that
    /// file already has a difficulty.
    void start_at(std::size_t history_index, int rank) { ranks_.try_emplace(history_index, rank); }
    /// Updates the player's rank after one Practice board. A higher rank gives harder boards.
    /// `board_rank` is how hard the board was, and `result` is how it ended. Add results in the
    /// order in which they were played.
    ///
    /// `history_index` says which of the player's history files holds the result. Each file has its
    /// own rank, and the player gets the highest. For example, files of rank 2 and 5 give the
    /// player rank 5. A result for a rank 5 board in the rank 2 file then replaces both ranks with
    /// a single rank.
    void add(std::size_t history_index, int board_rank, PracticeResult result);
    /// Returns how hard the player's Practice boards should be, from 1 (easiest) to top_rank. A
    /// player with several history files has a value for each file, and gets the highest. Returns 1
    /// if there is no value yet.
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
