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

    /// The title in the board's file. It is empty if the board did not come from a file, or if the
    /// file was recognised as a level, a daily puzzle or a seeded board.
    std::string title;
    /// The seed that generated the board, if it was dealt at random or for Practice.
    std::optional<std::uint64_t> seed;
    /// The difficulty that the board was dealt with. It is nullopt for other kinds of board.
    std::optional<Difficulty> difficulty;
    /// True if the user chose the number of moves or the target of a dealt board, instead of
    /// leaving them to the difficulty.
    bool is_custom = false;
    /// True if the board was dealt for Practice, the mode in which boards get harder as you win.
    bool is_practice = false;
    /// The rank (how hard it is) of a Practice board. It is nullopt for other boards, and for
    /// Practice boards from before release 2.0.
    std::optional<int> rank;
    /// The number of the level, if the board is one of the levels.
    std::optional<int> level;
    /// The date of the daily puzzle, if the board is one.
    std::optional<Date> day;

    /// Returns the difficulty of a dealt board. Returns nullopt if the board has no difficulty, or
    /// if the user chose its number of moves or its target.
    std::optional<Difficulty> preset_difficulty() const {
        return is_custom ? std::nullopt : difficulty;
    }
};

/// Returns the origin of the random board that `settings` and `seed` generate.
BoardOrigin origin_of_deal(const Settings& settings, std::uint64_t seed);
/// Returns the origin of the Practice board that `seed` generates at the difficulty `rank`.
BoardOrigin origin_of_practice(int rank, std::uint64_t seed);
/// Returns the origin of a board that is the level with this number.
BoardOrigin origin_of_level(int number);
/// Returns the origin of a board that is the daily puzzle for `day`.
BoardOrigin origin_of_day(Date day);

/// Works out where a puzzle that was read from a file first came from. A title such as "Level 9"
/// may name a level, a day or a seed. If that really produces this board, returns that origin.
/// Otherwise returns an origin that holds only the title.
BoardOrigin origin_of_file(const Puzzle& puzzle);

/// Returns an id computed from the board's size, digits, target and each move's arithmetic, but not
/// its title. `given` lists any picks that came with the board's file, which also affect the id.
/// Histories store these ids, so they must be the same in every release.
std::string board_id(const Puzzle& puzzle, std::span<const Cell> given = {});

}  // namespace arcade::puzzle
