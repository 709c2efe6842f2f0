// What the puzzle's flags have asked for, and the readers that its game menu shares with them.
#pragma once

#include <functional>
#include <string_view>

#include "logic/puzzle/setup.hpp"
#include "tui/cli/values.hpp"
#include "tui/storage/dates.hpp"

namespace arcade::puzzle {

/// In the history, and for its run of seeds.
constexpr const char* game_name = "puzzle";

struct PuzzleOptions {
    Settings settings;
    std::vector<std::string> files;
    Overrides overrides;  ///< Typed flags beat a file. They are for that board alone.
    std::optional<int> level;
    bool daily = false;
    std::optional<Date> date;   ///< Of the daily puzzle, if not today.
    bool is_board_set = false;  ///< Whether a flag or a config says anything of the board.
    bool unaided = false;
    double solve_seconds = 10;
    bool review = false;
    int count = 1;  ///< Of puzzles to print.
    bool answers = false;
};

cli::Keywords<Difficulty> difficulty_words();
cli::Keywords<bool> operations_words();

// Each throws UsageError, saying what it expects.
Size read_size(std::string_view text);
int read_moves(std::string_view text);

using Warn = std::function<void(const std::string&)>;

// A target must suit the size, and the rule is the same wherever they are set: a new target that is
// too high is refused, and a new size that is too small puts the target back on auto.
/// Throws UsageError.
void set_target(Settings& settings, std::optional<int> target);
void set_size(Settings& settings, Size size, const Warn& warn);

}  // namespace arcade::puzzle
