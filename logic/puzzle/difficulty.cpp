#include "logic/puzzle/difficulty.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "logic/puzzle/greedy.hpp"
#include "logic/puzzle/solver/solver.hpp"

namespace arcade::puzzle {
namespace {

/// The greedy player tries each candidate target this often.
constexpr int trial_games = 16;

struct Preset {
    const char* name;
    int moves;  ///< On 6x6.
    // Where targets lie, in percent of the way from the starting sum to the farthest one.
    int nearest;
    int farthest;
    int greedy_wins;  ///< Wanted, of the trial games.
};

Preset preset_for(Difficulty difficulty) {
    switch (difficulty) {
        case Difficulty::easy:
            return {.name = "easy", .moves = 12, .nearest = 10, .farthest = 55, .greedy_wins = 12};
        case Difficulty::medium:
            return {.name = "medium", .moves = 9, .nearest = 40, .farthest = 90, .greedy_wins = 5};
        case Difficulty::hard: break;
    }
    return {.name = "hard", .moves = 6, .nearest = 80, .farthest = 100, .greedy_wins = 0};
}

/// Where a short search ends when it aims for `target`.
int sum_reached(Puzzle puzzle, int target) {
    puzzle.target = target;
    return quick_search(Position(puzzle)).sum;
}

/// Some of the sums in the preset's part of the way from the starting sum to `limit`.
std::vector<int> draw_candidates(const Puzzle& puzzle, int limit, const Preset& preset,
                                 Random& random) {
    const int start = puzzle.grid.sum();
    std::vector<int> sums;
    for (int percent = preset.nearest; percent <= preset.farthest; ++percent) {
        const int sum = start + (limit - start) * percent / 100;
        const bool is_repeat = !sums.empty() && sum == sums.back();
        if (sum != start && !is_repeat) sums.push_back(sum);
    }
    random.shuffle(sums);
    // Trials of a long game take time, so it gets fewer.
    const std::size_t affordable = std::clamp<std::size_t>(2000 / puzzle.operations.size(), 3, 16);
    sums.resize(std::min(sums.size(), affordable));
    return sums;
}

/// The few candidates that the greedy player hits most nearly as often as wanted, best first.
std::vector<int> best_targets(Puzzle puzzle, const std::vector<int>& candidates, int wanted_wins,
                              Random& random) {
    std::multimap<int, int> by_distance;
    for (const int target : candidates) {
        puzzle.target = target;
        const int wins = greedy_wins(puzzle, trial_games, random);
        by_distance.emplace(std::abs(wins - wanted_wins), target);
    }
    std::vector<int> targets;
    for (const auto& [distance, target] : by_distance) {
        if (targets.size() < 3) targets.push_back(target);
    }
    return targets;
}

Grid draw_grid(Size size, Random& random) {
    Grid grid{size, std::vector<Digit>(size.cells())};
    for (Digit& digit : grid.digits) digit = random.below(10);
    return grid;
}

}  // namespace

std::string name(Difficulty difficulty) {
    return preset_for(difficulty).name;
}

int default_moves(Difficulty difficulty, Size size) {
    // A 6x6 board has 12 rows and columns. Adding half of that rounds to the nearest move.
    return (preset_for(difficulty).moves * (size.rows + size.columns) + 6) / 12;
}

std::optional<int> choose_target(const Grid& grid, const std::vector<Operation>& operations,
                                 Difficulty difficulty) {
    const Puzzle puzzle{.grid = grid, .operations = operations};
    const Preset preset = preset_for(difficulty);
    Random random(hash_of(grid.digits));  // So that a board always gets the same target.
    // Up or down by chance, and the other way if that gives nothing.
    std::array extremes{0, max_target(grid.size)};
    random.shuffle(extremes);
    for (const int extreme : extremes) {
        const int limit = sum_reached(puzzle, extreme);
        if (limit == grid.sum()) continue;
        const std::vector<int> candidates = draw_candidates(puzzle, limit, preset, random);
        std::vector<int> targets = best_targets(puzzle, candidates, preset.greedy_wins, random);
        targets.push_back(limit);  // On a tiny board, it may be the only other sum.
        for (const int target : targets) {
            if (sum_reached(puzzle, target) == target) return target;
        }
    }
    return {};
}

std::vector<Operation> draw_operations(int moves, Random& random) {
    std::vector<Operation> operations(moves);
    for (Operation& operation : operations) operation = random.pick(all_operations);
    return operations;
}

Puzzle deal(const Settings& settings, Random& random) {
    const int moves = settings.moves.value_or(default_moves(settings.difficulty, settings.size));
    while (true) {
        const Grid grid = draw_grid(settings.size, random);
        const auto operations =
            settings.mixed ? draw_operations(moves, random) : std::vector(moves, Operation::add);
        const auto target = settings.target ? settings.target
                                            : choose_target(grid, operations, settings.difficulty);
        if (target) return {.grid = grid, .target = *target, .operations = operations};
    }
}

}  // namespace arcade::puzzle
