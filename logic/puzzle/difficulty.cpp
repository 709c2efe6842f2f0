#include "logic/puzzle/difficulty.hpp"

#include <algorithm>
#include <cstdlib>

#include "logic/puzzle/greedy.hpp"
#include "logic/puzzle/solver/solver.hpp"

namespace arcade::puzzle {
namespace {

constexpr int candidates = 6;
constexpr int trial_games = 16;

struct Level {
    const char* name;
    int moves;  ///< On 6x6.
    // Where targets lie, in percent of the way from the starting sum to the farthest one.
    int nearest;
    int farthest;
    int greedy_wins;  ///< Wanted, of the trial games.
};

const Level& level_of(Difficulty difficulty) {
    static constexpr std::array levels{Level{"easy", 12, 15, 45, 12}, Level{"medium", 9, 50, 85, 4},
                                       Level{"hard", 6, 80, 100, 0}};
    return levels[static_cast<int>(difficulty)];
}

/// Chance that comes from the board alone.
Random random_from(const Grid& grid) {
    std::uint64_t seed = 0;
    for (const Digit digit : grid.digits) seed = Random(seed + digit).next();
    return Random(seed);
}

/// Where a short search ends when it aims for `target`.
int sum_reached(Puzzle puzzle, int target) {
    puzzle.target = target;
    return glance(Position(puzzle)).sum;
}

/// Targets on the way to `limit`. First come those that the greedy player hits as often as wanted.
std::vector<int> rank_targets(Puzzle puzzle, int limit, const Level& level, Random& random) {
    const int start = puzzle.grid.sum();
    std::vector<std::pair<int, int>> by_misfit;
    for (int i = 0; i < candidates; ++i) {
        const int percent = random.between(level.nearest, level.farthest);
        puzzle.target = start + (limit - start) * percent / 100;
        const int misfit = std::abs(greedy_wins(puzzle, trial_games, random) - level.greedy_wins);
        by_misfit.emplace_back(misfit, puzzle.target);
    }
    std::ranges::stable_sort(by_misfit, {}, &std::pair<int, int>::first);
    std::vector<int> targets;
    for (const auto& [misfit, target] : by_misfit) targets.push_back(target);
    return targets;
}

Grid draw_grid(Size size, Random& random) {
    Grid grid{size, std::vector<Digit>(size.cells())};
    for (Digit& digit : grid.digits) digit = random.below(10);
    return grid;
}

}  // namespace

std::string name(Difficulty difficulty) {
    return level_of(difficulty).name;
}

int default_moves(Difficulty difficulty, Size size) {
    return (level_of(difficulty).moves * (size.rows + size.columns) + 6) / 12;
}

std::optional<int> choose_target(const Grid& grid, const std::vector<Operation>& operations,
                                 Difficulty difficulty) {
    const Puzzle puzzle{.grid = grid, .operations = operations};
    const int start = grid.sum();
    Random random = random_from(grid);
    std::array extremes{0, 9 * grid.size.cells()};
    random.shuffle(extremes);
    for (const int extreme : extremes) {
        const int limit = sum_reached(puzzle, extreme);
        if (limit == start) continue;
        std::vector<int> targets = rank_targets(puzzle, limit, level_of(difficulty), random);
        targets.push_back(limit);
        for (const int target : targets) {
            if (target != start && sum_reached(puzzle, target) == target) return target;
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
