// Difficulty, which sets the moves and the target, and the dealing of new puzzles.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "logic/base/random.hpp"
#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

enum class Difficulty { easy, medium, hard };
inline constexpr std::array all_difficulties{Difficulty::easy, Difficulty::medium,
                                             Difficulty::hard};
std::string name(Difficulty difficulty);

/// 12, 9 and 6 on 6x6, in proportion to rows plus columns.
int default_moves(Difficulty difficulty, Size size);

/// A target that hint() hits from the start, other than the starting sum, or nothing if the board
/// allows none. It depends on its arguments alone, so a file gives everyone the same puzzle.
std::optional<int> choose_target(const Grid& grid, const std::vector<Operation>& operations,
                                 Difficulty difficulty);

std::vector<Operation> draw_operations(int moves, Random& random);

/// What the player asks of a new game. The difficulty decides whatever is not set.
struct Settings {
    Difficulty difficulty = Difficulty::medium;
    Size size;
    std::optional<int> moves;
    std::optional<int> target;
    bool mixed = true;  ///< Otherwise every operation is +.
    bool operator==(const Settings&) const = default;
};

/// Needs settings within the rules. A target that is set is played as given, reachable or not.
Puzzle deal(const Settings& settings, Random& random);

}  // namespace arcade::puzzle
