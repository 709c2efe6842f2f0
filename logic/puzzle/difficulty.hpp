// Generates ("deals") random puzzles. The difficulty decides the number of moves and the target.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "logic/base/random.hpp"
#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

/// How hard a generated puzzle is. The difficulty sets the default number of moves and the default
/// target, which is the sum to reach. A harder puzzle gets fewer moves, and a target that is
/// farther from the board's starting sum.
enum class Difficulty { easy, medium, hard };
inline constexpr std::array all_difficulties{Difficulty::easy, Difficulty::medium,
                                             Difficulty::hard};

/// Returns "easy", "medium" or "hard".
std::string name(Difficulty difficulty);

/// Returns how many moves a puzzle has if the player does not choose a number. A 6x6 board gets 12
/// moves on easy, 9 on medium and 6 on hard. Other sizes scale with rows plus columns.
int default_moves(Difficulty difficulty, Size size);

/// Chooses a target (the digit sum to aim for) of the given difficulty, for a puzzle on `grid`
/// whose moves use `operations`. The target differs from the starting sum, and can be hit exactly.
/// Returns nullopt if none is found. The same arguments always give the same result.
std::optional<int> choose_target(const Grid& grid, const std::vector<Operation>& operations,
                                 Difficulty difficulty);

/// Returns `moves` arithmetic operations, one for each move, drawn at random from + - * /.
std::vector<Operation> random_operations(int moves, Random& random);

/// The player's choices for a new puzzle.
struct Settings {
    Difficulty difficulty = Difficulty::medium;
    /// The number of rows and columns on the board.
    Size size;
    /// The number of moves in the puzzle. If it is nullopt, the number is worked out from the
    /// difficulty and the size of the board.
    std::optional<int> moves;
    /// The sum to aim for, or nullopt to let the difficulty decide.
    std::optional<int> target;
    /// If true, each move's operation is drawn at random from + - * /. If false, every move adds.
    bool mixed_operations = true;

    bool operator==(const Settings&) const = default;
};

/// Generates a random puzzle. If `settings` has no target, chooses a target that can be hit
/// exactly. If `settings` has a target, uses that target even if it cannot be hit.
///
/// The caller must check that the size, number of moves and target in `settings` are valid.
Puzzle deal(const Settings& settings, Random& random);

}  // namespace arcade::puzzle
