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
/// A player can have several history files, for example after two names are merged. Each file has
/// its own rank, and the highest is used. The separate ranks are replaced by one when a
/// lower-ranked file records a board played at that highest rank.
class PracticeRank {
public:
    /// Sets how hard the player's first Practice board is. `rank` runs from 1 (easiest) to
    /// top_rank.
    ///
    /// A player can have several history files, and each file has its own rank. This call sets the
    /// rank of file number `history_index`, unless that file already has one.
    void start_at(std::size_t history_index, int rank) { ranks_.try_emplace(history_index, rank); }
    /// Updates the player's rank after one Practice board. A higher rank gives harder boards.
    /// `board_rank` is how hard this board was, and `result` is how it ended. Add results in the
    /// order in which they were played.
    ///
    /// A player can have several history files, and `history_index` says which one holds this
    /// result. Each file earns its own rank at first. The ranks merge into one when a file with a
    /// lower rank has a board at the player's highest rank.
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
