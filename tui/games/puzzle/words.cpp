#include "tui/games/puzzle/words.hpp"

#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "logic/puzzle/file/messages.hpp"
#include "logic/puzzle/reach.hpp"

namespace arcade::puzzle::words {
namespace {

std::string how_it_ended(const Position& end) {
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

/// A small count is spelt out, as it follows a digit.
std::string moves_in_words(int moves) {
    constexpr std::array counts{"the last move", "two moves",   "three moves",
                                "four moves",    "five moves",  "six moves",
                                "seven moves",   "eight moves", "nine moves"};
    return moves <= std::ssize(counts) ? counts.at(moves - 1)
                                       : "the " + counted(moves, "move") + " left";
}

}  // namespace

std::string gap(int sum, int target) {
    const std::string side = name(outcome(sum, target));
    return sum == target ? side : std::to_string(std::abs(sum - target)) + ' ' + side;
}

std::string standing(const Position& position) {
    if (position.finished() || position.sum() != position.target())
        return gap(position.sum(), position.target());
    return "on target, not yet exact";
}

std::string try_name(int number) {
    constexpr std::array ordinals{"first", "second", "third", "fourth", "fifth"};
    if (number < 1 || number > std::ssize(ordinals)) return "try " + std::to_string(number);
    return ordinals.at(number - 1) + std::string(" try");
}

std::string verdict(const Game& game, const PuzzleAttempt& attempt) {
    const std::string notes = small_print(attempt);
    return how_it_ended(game.position()) + (notes.empty() ? "" : ' ' + notes);
}

std::string small_print(const PuzzleAttempt& attempt) {
    std::vector<std::string> notes;
    if (attempt.try_number > 1) notes.push_back(capitalised(try_name(attempt.try_number)) + '.');
    if (attempt.took_help) notes.emplace_back("You had help.");
    if (attempt.moves_undone > 0)
        notes.push_back("You took back " + counted(attempt.moves_undone, "move") + '.');
    return join(notes, " ");
}

std::string move_marks(int moves, int wrong_move) {
    std::string marks;
    for (int move = 1; move <= moves; ++move) {
        if (wrong_move == 0 || move < wrong_move) {
            marks += "■";
        } else {
            marks += move == wrong_move ? "×" : "·";
        }
    }
    return marks;
}

std::string line_to_share(const PuzzleAttempt& attempt, int streak) {
    std::string help = attempt.try_number > 1 ? try_name(attempt.try_number) : "no help";
    if (attempt.took_help) help = "with help";
    std::string line = fmt::format("Finch Arcade {}: {}, {}", date_text(attempt.origin.day.value()),
                                   attempt.result_in_words(), help);
    if (attempt.moves_undone > 0) line += fmt::format(", {} taken back", attempt.moves_undone);
    if (streak > 1) line += fmt::format(", {} days running", streak);
    const auto wrong_move = attempt.outcome == Outcome::exact ? 0 : attempt.wrong_move;
    return wrong_move ? line + ' ' + move_marks(std::min(attempt.moves, max_moves), *wrong_move)
                      : line;
}

std::string statistics(const Game& game, const PuzzleAttempt& attempt) {
    const Position& position = game.position();
    if (position.finished()) return verdict(game, attempt);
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

std::vector<std::string> symbols(std::span<const Operation> operations) {
    std::vector<std::string> all;
    for (const Operation operation : operations) all.emplace_back(1, symbol(operation));
    return all;
}

std::string calculation(const Position& position, Cell b, const std::string& sign) {
    const int first = position.grid()[*position.current()];
    const int second = position.grid()[b];
    const Operation operation = position.operations().front();
    const int result = calculate(first, operation, second);
    std::string gives = result < 0 ? "wraps round" : fmt::format("= {}", result);
    if (operation == Operation::divide && second == 0) gives = "does nothing";
    return fmt::format("{}: {} {} {} {}", name(b), first, sign, second, gives);
}

std::string arithmetic(const Position& position, Cell b, const std::string& sign) {
    const Cell a = *position.current();
    const int digit = position.preview(b);
    return fmt::format("{}, so {} {} {} and the sum {}", calculation(position, b, sign), name(a),
                       digit == position.grid()[a] ? "stays" : "becomes", digit,
                       position.sum_after(b));
}

std::string with_sign(int change, const std::string& minus) {
    if (change == 0) return "0";
    return (change > 0 ? "+" : minus) + std::to_string(std::abs(change));
}

std::string reach_after_pick(const Position& position, Cell pick) {
    const int moves = position.moves_left() - (position.current() ? 1 : 0);
    if (moves == 0)
        return "The game would end " + gap(position.sum_after(pick), position.target()) + '.';
    const int digit = position.grid()[pick];
    const Reach reach = reach_after(position, pick);
    const bool must_fall = position.sum_after(pick) > position.target();
    const int most = must_fall ? reach.down : reach.up;
    return fmt::format("From {} {}, {} can {} {}.", digit == 8 ? "an" : "a", digit,
                       moves_in_words(moves), must_fall ? "take off" : "add",
                       most == 0 ? "nothing" : std::to_string(most) + " at most");
}

std::vector<std::string> working(Position position, const Picks& line) {
    std::vector<std::string> lines;
    int move = 0;
    for (const Cell cell : line) {
        if (position.current()) {
            const std::string sign(1, symbol(position.operations().front()));
            lines.push_back(fmt::format("{:3}. {}", ++move, arithmetic(position, cell, sign)));
        } else {
            lines.push_back(
                fmt::format("     Start at {}. The sum is {}.", name(cell), position.sum()));
        }
        position.pick(cell);
    }
    return lines;
}

std::string explain(const Position& position, BadPick pick) {
    return explain_illegal_pick(position, pick.cell) + '.';
}

std::string pick_name(int pick) {
    return pick == 0 ? "the first pick" : "move " + std::to_string(pick);
}

std::string prospect(Ending ending, int target) {
    if (ending.sum == target) return "Exact is still possible.";
    if (!ending.proven)
        return fmt::format("{} is still possible.", capitalised(gap(ending.sum, target)));
    return fmt::format("The best left is {}.", gap(ending.sum, target));
}

std::string explain(const Review& review, const Mistake& mistake, int target) {
    const int best = review.endings[mistake.pick].sum;
    if (mistake.pick == 0) return in_brief(review, mistake, target);
    if (best > target) {
        return fmt::format(
            "Before {} it was lost, but by only {}. You played {}, and {} ends nearer.",
            pick_name(mistake.pick), best - target, name(mistake.played), name(mistake.better));
    }
    return fmt::format("{} was possible until {}. You played {}, and {} would have kept it.",
                       capitalised(gap(best, target)), pick_name(mistake.pick),
                       name(mistake.played), name(mistake.better));
}

std::string blame(const Review& review, const Mistake& mistake, int target) {
    const std::string which =
        mistake.pick == 0 ? "Your first pick" : capitalised(pick_name(mistake.pick));
    const bool could_be_saved = review.endings[mistake.pick].sum <= target;
    const bool was_doomed = review.endings[mistake.pick + 1].sum > target;
    const bool ended_over = review.endings.back().sum > target;
    return which + (could_be_saved && was_doomed && ended_over ? " lost it" : " cost you");
}

std::string in_brief(const Review& review, const Mistake& mistake, int target) {
    const int best = review.endings[mistake.pick].sum;
    return fmt::format("{}: you took {}, and {} could end {}.", blame(review, mistake, target),
                       name(mistake.played), name(mistake.better), gap(best, target));
}

std::string turning_point(const Review& review, const Puzzle& puzzle) {
    if (!review.mistakes.empty()) return explain(review, review.mistakes.front(), puzzle.target);
    if (!review.proven()) return "This game is too big to prove where it was decided.";
    const bool is_over = review.endings.size() == puzzle.operations.size() + 2;
    if (!is_over)
        return "No pick so far has done harm. " + prospect(review.endings.back(), puzzle.target);
    return review.endings.back().sum == puzzle.target ? "Not one move went wrong."
                                                      : "No better ending was possible.";
}

std::string explain(Refusal refusal) {
    switch (refusal) {
        case Refusal::nothing_to_undo: return "There is nothing to take back.";
        case Refusal::nothing_to_redo: return "There is nothing to redo.";
        case Refusal::unaided: return "This game is unaided: there are no hints, undo or restart.";
        case Refusal::nothing_to_hint: break;
    }
    return "The game is over, so there is no move to hint at.";
}

std::string explain(const Puzzle& puzzle, UnreachableTarget reach) {
    const std::string warning = "Target " + std::to_string(puzzle.target) + " is out of reach";
    if (reach.best_sum)
        return warning + ": the best ending is " + std::to_string(*reach.best_sum) + '.';
    return warning + " in " + counted(std::ssize(puzzle.operations), "move") + '.';
}

}  // namespace arcade::puzzle::words
