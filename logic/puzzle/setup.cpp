#include "logic/puzzle/setup.hpp"

#include <algorithm>
#include <cstdlib>

#include "logic/puzzle/file/messages.hpp"
#include "logic/puzzle/solver/solver.hpp"

namespace arcade::puzzle {
namespace {

std::vector<Operation> operations_for(const BoardFile& file, int moves, std::optional<bool> mixed,
                                      Random& random) {
    std::vector<Operation> operations(moves, Operation::add);
    const bool wants_plus = mixed.has_value() && !*mixed;
    const bool wants_mixed = mixed.has_value() && *mixed;
    if (wants_plus) return operations;
    for (int move = 0; move < moves && !file.operations.empty(); ++move) {
        operations[move] = file.operations[move % file.operations.size()];
    }
    const bool all_plus = std::ranges::count(operations, Operation::add) == moves;
    return wants_mixed && all_plus ? draw_operations(moves, random) : operations;
}

int target_for(const Puzzle& puzzle, std::optional<int> given, Difficulty difficulty) {
    const Size size = puzzle.grid.size;
    if (given) {
        if (!is_valid_target(*given, size)) throw BadFile(0, target_rule(size));
        return *given;
    }
    const auto chosen = choose_target(puzzle.grid, puzzle.operations, difficulty);
    if (!chosen) throw BadFile(0, no_target_to_choose());
    return *chosen;
}

bool plays_to_the_end(Position position, const Line& line) {
    for (const Cell cell : line) {
        if (!position.can_pick(cell)) return false;
        position.pick(cell);
    }
    return position.finished();
}

std::optional<int> first_of(std::optional<int> best, std::optional<int> next,
                            std::optional<int> last) {
    if (best) return best;
    return next ? next : last;
}

Save fill_in(const BoardFile& file, const Settings& defaults, const Overrides& overrides,
             Random& random) {
    const int moves = first_of(overrides.moves, file.moves, defaults.moves)
                          .value_or(default_moves(defaults.difficulty, file.grid.size));
    if (std::ssize(file.played) > moves + 1) {
        throw BadFile(file.played_line, too_many_played(moves));
    }
    Puzzle puzzle{.grid = file.grid,
                  .operations = operations_for(file, moves, overrides.mixed, random),
                  .title = file.title};
    puzzle.target = target_for(puzzle, first_of(overrides.target, file.target, defaults.target),
                               defaults.difficulty);
    // A plan is only advice, so one that an edit has broken is dropped.
    const bool plan_holds = plays_to_the_end(Position(puzzle, file.played), file.plan);
    return {puzzle,
            file.played,
            plan_holds ? file.plan : Line{},
            file.helped,
            file.attempt,
            file.attempt.empty() ? 0 : std::clamp<int>(file.given, 0, file.played.size())};
}

}  // namespace

Save set_up(const BoardFile& file, const Settings& defaults, const Overrides& overrides,
            Random& random) {
    if (!file.played.empty()) return fill_in(file, {}, {}, random);
    return fill_in(file, defaults, overrides, random);
}

std::optional<OutOfReach> check_reach(const Puzzle& puzzle) {
    const Position start(puzzle);
    const Solution best = hint(start);
    if (best.proven && best.sum != puzzle.target) return OutOfReach{best.sum};
    // A move changes one digit, so it moves the sum by 9 at most.
    if (std::abs(puzzle.target - start.sum()) > 9 * start.moves_left()) return OutOfReach{};
    return {};
}

}  // namespace arcade::puzzle
