// The flags of `puzzle`, `solve` and `print`, and how those that exclude each other are settled.
#pragma once

#include "tui/cli/command.hpp"
#include "tui/games/puzzle/options.hpp"

namespace arcade::puzzle {

struct PuzzleFlags {
    std::vector<std::string> files;
    cli::Setting<Difficulty> difficulty{Settings().difficulty};
    cli::Setting<Size> size{Settings().size};
    cli::Setting<std::optional<int>> moves;
    cli::Setting<std::optional<int>> target;
    cli::Setting<bool> mixed{Settings().mixed};
    cli::Setting<std::optional<int>> level;
    cli::Setting<bool> daily;
    cli::Setting<std::optional<Date>> date;
    cli::Setting<bool> unaided;
    cli::Setting<double> time{PuzzleOptions().solve_seconds};
    cli::Setting<bool> review;
    cli::Setting<int> count{PuzzleOptions().count};
    cli::Setting<bool> answers;
};

std::vector<cli::Flag> list_play_flags(PuzzleFlags& flags);
std::vector<cli::Flag> list_solve_flags(PuzzleFlags& flags);
std::vector<cli::Flag> list_print_flags(PuzzleFlags& flags);

/// Throws UsageError if the flags do not go together.
PuzzleOptions settle(const PuzzleFlags& flags, const Warn& warn);

}  // namespace arcade::puzzle
