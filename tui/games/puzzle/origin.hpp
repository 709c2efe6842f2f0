// Describes where a puzzle board came from, and gives each board an id. To "deal" a board is to
// generate it at random from a seed.
#pragma once

#include "logic/puzzle/difficulty.hpp"
#include "logic/puzzle/levels.hpp"
#include "tui/storage/dates.hpp"

namespace arcade::puzzle {

/// Where a board came from: a random deal, Practice, a level, a daily puzzle or a file. A board
/// with no seed, level or day came from a file.
struct BoardOrigin {
    /// Returns a name for the board, such as "hard, seed 7", "Level 9" or "Daily 2026-12-25". For a
    /// board from a file, returns the title, which may be empty.
    std::string label() const;

    /// The name of a board that has no seed, level number or date. For other boards it is empty.
    /// - For a hand-written board, it is the title in the file.
    /// - For a board that is handed out half-played, it is the original board's name, such as
    ///   "Level 9". A half-played board does not keep the original's seed, level number or date.
    std::string title;
    /// The seed that generated the board, if it was dealt at random or for Practice.
    std::optional<std::uint64_t> seed;
    /// The difficulty setting with which this random board was generated. It is nullopt for a
    /// numbered level, a daily puzzle, a Practice board or a hand-written board.
    std::optional<Difficulty> difficulty;
    /// True if the board was generated at random, and the user chose its number of moves or its
    /// target sum. Normally the difficulty decides both.
    bool is_custom = false;
    /// True if the board was dealt for Practice, the mode in which boards get harder as you win.
    bool is_practice = false;
    /// How hard a Practice board is, from 1 (easiest) to `top_rank`. It is nullopt for other
    /// boards, and for Practice boards from before release 2.0.
    std::optional<int> rank;
    /// The number of the level, if the board is one of the levels.
    std::optional<int> level;
    /// The date of the daily puzzle, if the board is one.
    std::optional<Date> day;

    /// Returns the difficulty, such as "hard", at which this random board was generated. Returns
    /// nullopt if the user chose their own target or number of moves. Also returns nullopt for a
    /// board that has no difficulty, such as a daily puzzle.
    std::optional<Difficulty> preset_difficulty() const {
        return is_custom ? std::nullopt : difficulty;
    }
};

/// Returns a description of where a random board came from. `settings` and `seed` are the values
/// that generated the board.
BoardOrigin origin_of_random_board(const Settings& settings, std::uint64_t seed);
/// Returns a description of where a board in Practice mode came from. `seed` is the random seed
/// that generated the board. `rank` is how hard the board is, from 1 (easiest) to top_rank.
BoardOrigin origin_of_practice(int rank, std::uint64_t seed);
/// Returns a BoardOrigin that identifies a board as one of the numbered levels, such as Level 9.
BoardOrigin origin_of_level(int number);
/// Returns a description of where a board came from, for the daily puzzle of `day`.
BoardOrigin origin_of_day(Date day);

/// Works out whether a puzzle from a file is a numbered level, a daily puzzle or a random board.
/// Rebuilds the board that the puzzle's title names, such as "Level 9", and compares the two. If
/// they match, the result gives the level number, date or seed. Otherwise the result holds only the
/// title.
BoardOrigin origin_of_file(const Puzzle& puzzle);

/// Returns an id that identifies a puzzle. The id depends on the board's size, digits and target,
/// and on each move's operation, but not on the title. For a board that is handed out half-played,
/// pass the cells already chosen as `given`, which also affects the id.
///
/// Players' history files store these ids, so the calculation must never change.
std::string board_id(const Puzzle& puzzle, std::span<const Cell> given = {});

}  // namespace arcade::puzzle
