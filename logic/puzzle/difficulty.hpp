// Generates ("deals") random puzzles. The difficulty decides the number of moves and the target.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "logic/base/random.hpp"
#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

/// How hard a generated puzzle is. A harder puzzle has fewer moves, and its target (the sum to
/// reach) is farther from the board's starting sum.
enum class Difficulty { easy, medium, hard };
inline constexpr std::array all_difficulties{Difficulty::easy, Difficulty::medium,
                                             Difficulty::hard};

/// Returns "easy", "medium" or "hard".
std::string name(Difficulty difficulty);

/// Returns how many moves a puzzle has if the player does not choose a number. A 6x6 board gets 12
/// moves on easy, 9 on medium and 6 on hard. Other sizes scale with rows plus columns.
int default_moves(Difficulty difficulty, Size size);

/// Chooses a target that suits the difficulty. The target differs from the starting sum, and hint()
/// can hit it exactly from the start. Returns nullopt if no such target is found. The result
/// depends only on the arguments, so a board file with no target gives everyone the same puzzle.
std::optional<int> choose_target(const Grid& grid, const std::vector<Operation>& operations,
                                 Difficulty difficulty);

/// Returns a list of random operations, one for each of `moves` moves.
std::vector<Operation> draw_operations(int moves, Random& random);

/// The player's choices for a new puzzle.
struct Settings {
    Difficulty difficulty = Difficulty::medium;
    /// The number of rows and columns on the board.
    Size size;
    /// The number of moves, or nullopt to let the difficulty decide.
    std::optional<int> moves;
    /// The sum to aim for, or nullopt to let the difficulty decide.
    std::optional<int> target;
    /// If true, each move's operation is drawn at random from + - * /. If false, every move adds.
    bool mixed = true;

    bool operator==(const Settings&) const = default;
};

/// Generates a random puzzle. The size, moves and target in `settings` must be within the limits in
/// rules.hpp. If `settings` gives a target, the puzzle uses it even if it cannot be reached.
Puzzle deal(const Settings& settings, Random& random);

}  // namespace arcade::puzzle
