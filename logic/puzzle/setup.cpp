#include "logic/puzzle/setup.hpp"

#include <algorithm>
#include <cstdlib>

#include "logic/puzzle/file/messages.hpp"
#include "logic/puzzle/solver/solver.hpp"

namespace arcade::puzzle {
namespace {

/// Returns an operation for each move, repeating the file's list if it is too short. `mixed` has
/// the meaning of Overrides::mixed.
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
    return wants_mixed && all_plus ? random_operations(moves, random) : operations;
}

/// Returns the `given` target, or chooses one if that is nullopt. Throws BadFile if the given
/// target is invalid, or if no target can be chosen.
int target_for(const Puzzle& puzzle, std::optional<int> given, Difficulty difficulty) {
    const Size size = puzzle.grid.size;
    if (given) {
        if (!is_valid_target(*given, size)) throw BadFile(target_rule(size));
        return *given;
    }
    const auto chosen = choose_target(puzzle.grid, puzzle.operations, difficulty);
    if (!chosen) throw BadFile(no_target_to_choose());
    return *chosen;
}

/// Returns true if all the picks are legal, and they finish the game.
bool plays_to_the_end(Position position, const Picks& picks) {
    for (const Cell cell : picks) {
        if (!position.can_pick(cell)) return false;
        position.pick(cell);
    }
    return position.finished();
}

/// Returns the first argument that has a value, or nullopt if none has.
std::optional<int> first_with_value(std::optional<int> from_overrides, std::optional<int> from_file,
                                    std::optional<int> from_defaults) {
    if (from_overrides) return from_overrides;
    return from_file ? from_file : from_defaults;
}

/// Builds a game from the file, applying `defaults` and `overrides` even if it has played picks.
Save build_save(const BoardFile& file, const Settings& defaults, const Overrides& overrides,
                Random& random) {
    const int moves = first_with_value(overrides.moves, file.moves, defaults.moves)
                          .value_or(default_moves(defaults.difficulty, file.grid.size));
    if (std::ssize(file.played) > moves + 1) {
        throw BadFile(file.played_line_number, too_many_played(moves));
    }
    Puzzle puzzle{.grid = file.grid,
                  .operations = operations_for(file, moves, overrides.mixed_operations, random),
                  .title = file.title};
    puzzle.target =
        target_for(puzzle, first_with_value(overrides.target, file.target, defaults.target),
                   defaults.difficulty);
    // A plan is only advice, so one that an edit has broken is dropped.
    const bool is_plan_valid =
        plays_to_the_end(Position(puzzle, file.played), file.best_continuation);
    const int given_picks = std::clamp<int>(file.given_pick_count, 0, file.played.size());
    return {.puzzle = puzzle,
            .played = file.played,
            .best_continuation = is_plan_valid ? file.best_continuation : Picks{},
            .helped = file.helped,
            .attempt_id = file.attempt_id,
            .given_pick_count = given_picks,
            .unaided = file.unaided};
}

}  // namespace

Save set_up(const BoardFile& file, const Settings& defaults, const Overrides& overrides,
            Random& random) {
    if (!file.played.empty()) return build_save(file, Settings{}, Overrides{}, random);
    return build_save(file, defaults, overrides, random);
}

std::optional<UnreachableTarget> prove_unreachable(const Puzzle& puzzle) {
    const Position start(puzzle);
    const Solution best = hint(start);
    if (best.proven && best.sum != puzzle.target) return UnreachableTarget{.best_sum = best.sum};
    // A move changes one digit, so it moves the sum by 9 at most.
    const int distance = std::abs(puzzle.target - start.sum());
    if (distance > max_digit * start.moves_left()) return UnreachableTarget{};
    return std::nullopt;
}

}  // namespace arcade::puzzle
