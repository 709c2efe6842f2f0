// One player's one go at one thing, in the terms that all the games share.
#pragma once

#include <optional>
#include <string>

namespace arcade {

struct Attempt {
    std::string label;  ///< What was played: "Level 9".
    std::string
        long_label;  ///< As `stats --players` has always given it: "Level 9 (3x3, 3 moves)".
    /// "exact", "under", "over", "won", "lost" or "finished". Nothing, if it was left.
    std::optional<std::string> outcome;
    std::optional<long long> score;
    std::string result;  ///< For a person to read: "3 under".
    bool took_help = false;
    bool is_level = false;
    int number = 1;  ///< Among the player's attempts at the same thing.

    /// Having played it before is help too, except on a level, which is there to be learnt.
    bool is_helped() const { return took_help || (number > 1 && !is_level); }
};

}  // namespace arcade
