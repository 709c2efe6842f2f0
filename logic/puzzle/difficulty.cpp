#include "logic/puzzle/difficulty.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "logic/puzzle/greedy.hpp"
#include "logic/puzzle/solver/solver.hpp"

namespace arcade::puzzle {
namespace {

/// How many games the greedy player plays on each candidate target.
constexpr int trial_games = 16;

/// The numbers that define one difficulty.
struct Preset {
    const char* name;
    /// The number of moves on a 6x6 board.
    int moves;
    /// The nearest target, as a percentage of the way from the starting sum to the farthest sum
    /// that can be reached.
    int nearest_percent;
    /// The farthest target, as a percentage of the same distance.
    int farthest_percent;
    /// How many of the trial games the greedy player should win.
    int wanted_greedy_wins;
};

Preset preset_for(Difficulty difficulty) {
    switch (difficulty) {
        case Difficulty::easy:
            return {.name = "easy",
                    .moves = 12,
                    .nearest_percent = 10,
                    .farthest_percent = 55,
                    .wanted_greedy_wins = 12};
        case Difficulty::medium:
            return {.name = "medium",
                    .moves = 9,
                    .nearest_percent = 40,
                    .farthest_percent = 90,
                    .wanted_greedy_wins = 5};
        case Difficulty::hard: break;
    }
    return {.name = "hard",
            .moves = 6,
            .nearest_percent = 80,
            .farthest_percent = 100,
            .wanted_greedy_wins = 0};
}

/// Returns the final sum that a quick search reaches when it aims for `target`.
int sum_reached(Puzzle puzzle, int target) {
    puzzle.target = target;
    return quick_search(Position(puzzle)).sum;
}

/// Returns a random sample of possible targets. They lie between the starting sum and
/// `farthest_sum`, within the preset's range of percentages.
std::vector<int> draw_candidates(const Puzzle& puzzle, int farthest_sum, const Preset& preset,
                                 Random& random) {
    const int start = puzzle.grid.sum();
    std::vector<int> sums;
    for (int percent = preset.nearest_percent; percent <= preset.farthest_percent; ++percent) {
        const int sum = start + (farthest_sum - start) * percent / 100;
        const bool is_repeat = !sums.empty() && sum == sums.back();
        if (sum != start && !is_repeat) sums.push_back(sum);
    }
    random.shuffle(sums);

    // Trial games with many moves are slow, so a long puzzle gets fewer candidates.
    constexpr std::size_t moves_for_all_candidates = 2000;
    constexpr std::size_t min_candidates = 3;
    constexpr std::size_t max_candidates = 16;
    const std::size_t affordable = std::clamp<std::size_t>(
        moves_for_all_candidates / puzzle.operations.size(), min_candidates, max_candidates);
    sums.resize(std::min(sums.size(), affordable));
    return sums;
}

/// Returns up to three candidates, best first. A candidate is better the closer the greedy
/// player's number of wins on it is to `wanted_wins`.
std::vector<int> best_targets(Puzzle puzzle, const std::vector<int>& candidates, int wanted_wins,
                              Random& random) {
    constexpr std::size_t max_targets = 3;
    std::multimap<int, int> by_distance;
    for (const int target : candidates) {
        puzzle.target = target;
        const int wins = greedy_player_wins(puzzle, trial_games, random);
        by_distance.emplace(std::abs(wins - wanted_wins), target);
    }
    std::vector<int> targets;
    for (const auto& [distance, target] : by_distance) {
        if (targets.size() < max_targets) targets.push_back(target);
    }
    return targets;
}

/// Returns a board of random digits.
Grid draw_grid(Size size, Random& random) {
    Grid grid{.size = size, .digits = std::vector<Digit>(size.cells())};
    for (Digit& digit : grid.digits) digit = random.below(max_digit + 1);
    return grid;
}

}  // namespace

std::string name(Difficulty difficulty) {
    return preset_for(difficulty).name;
}

int default_moves(Difficulty difficulty, Size size) {
    constexpr int rows_plus_columns_on_6x6 = 12;
    const int scaled_moves = preset_for(difficulty).moves * (size.rows + size.columns);
    // Adding half of the divisor rounds to the nearest move.
    return (scaled_moves + rows_plus_columns_on_6x6 / 2) / rows_plus_columns_on_6x6;
}

std::optional<int> choose_target(const Grid& grid, const std::vector<Operation>& operations,
                                 Difficulty difficulty) {
    const Puzzle puzzle{.grid = grid, .operations = operations};
    const Preset preset = preset_for(difficulty);
    // The digits are the seed, so that a board always gets the same target.
    Random random(hash_of(grid.digits));
    // Aim up or down at random, and try the other direction if the first gives no target.
    std::array extremes{0, max_target(grid.size)};
    random.shuffle(extremes);
    for (const int extreme : extremes) {
        const int farthest_sum = sum_reached(puzzle, extreme);
        if (farthest_sum == grid.sum()) continue;
        const std::vector<int> candidates = draw_candidates(puzzle, farthest_sum, preset, random);
        std::vector<int> targets =
            best_targets(puzzle, candidates, preset.wanted_greedy_wins, random);
        // On a tiny board, the farthest sum may be the only one that differs from the start.
        targets.push_back(farthest_sum);
        for (const int target : targets) {
            if (sum_reached(puzzle, target) == target) return target;
        }
    }
    return std::nullopt;
}

std::vector<Operation> random_operations(int moves, Random& random) {
    std::vector<Operation> operations(moves);
    for (Operation& operation : operations) operation = random.pick(all_operations);
    return operations;
}

Puzzle deal(const Settings& settings, Random& random) {
    const int moves = settings.moves.value_or(default_moves(settings.difficulty, settings.size));
    // Some boards allow no target, so keep drawing boards until one does.
    while (true) {
        const Grid grid = draw_grid(settings.size, random);
        const auto operations = settings.mixed_operations ? random_operations(moves, random)
                                                          : std::vector(moves, Operation::add);
        const auto target = settings.target ? settings.target
                                            : choose_target(grid, operations, settings.difficulty);
        if (target) return {.grid = grid, .target = *target, .operations = operations};
    }
}

}  // namespace arcade::puzzle
