#include "tui/games/puzzle/words.hpp"

#include "logic/puzzle/file/messages.hpp"
#include "logic/text.hpp"

namespace arcade::puzzle::words {

std::string gap(int sum, int target) {
    const std::string side = name(outcome(sum, target));
    return sum == target ? side : std::to_string(std::abs(sum - target)) + ' ' + side;
}

std::string verdict(const Position& end) {
    const std::string sum = std::to_string(end.sum());
    const std::string miss =
        gap(end.sum(), end.target()) + " the target of " + std::to_string(end.target());
    switch (end.outcome()) {
        case Outcome::exact: return "Exact! You hit the target of " + sum + '.';
        case Outcome::under: return "You finished on " + sum + ", " + miss + '.';
        case Outcome::over: break;
    }
    return "You lost: " + sum + " is " + miss + '.';
}

std::string statistics(const Position& position) {
    if (position.finished()) return verdict(position);
    return "You stopped on " + std::to_string(position.sum()) + ", with a target of " +
           std::to_string(position.target()) + " and " + counted(position.moves_left(), "move") +
           " left.";
}

std::string best_ending(const Solution& solution, int target) {
    return "The best line found ends on " + std::to_string(solution.sum) + ", " +
           gap(solution.sum, target) +
           (solution.proven ? " (proven best)." : " (not proven best).");
}

std::string advice(const Hinted& hinted, int target) {
    return "Try " + name(hinted.cell()) + ". " + best_ending(hinted.solution, target);
}

std::string explain(const Position& position, BadPick pick) {
    return why_not(position, pick.cell) + '.';
}

std::string explain(Refusal refusal) {
    switch (refusal) {
        case Refusal::nothing_to_undo: return "There is nothing to take back.";
        case Refusal::nothing_to_redo: return "There is nothing to redo.";
        case Refusal::nothing_to_hint: break;
    }
    return "The game is over, so there is no move to hint at.";
}

std::string explain(const Puzzle& puzzle, OutOfReach reach) {
    const std::string warning = "Target " + std::to_string(puzzle.target) + " is out of reach";
    if (reach.best_sum)
        return warning + ": the best ending is " + std::to_string(*reach.best_sum) + '.';
    return warning + " in " + counted(std::ssize(puzzle.operations), "move") + '.';
}

}  // namespace arcade::puzzle::words
