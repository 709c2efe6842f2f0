#include "tui/games/puzzle/words.hpp"

#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "logic/puzzle/file/messages.hpp"
#include "logic/puzzle/reach.hpp"

namespace arcade::puzzle::words {
namespace {

/// Returns a sentence that compares the final sum of a finished game with its target.
std::string how_it_ended(const Position& end) {
    const std::string sum = std::to_string(end.sum());
    const std::string miss =
        gap_to_target(end.sum(), end.target()) + " the target of " + std::to_string(end.target());
    switch (end.outcome()) {
        case Outcome::exact: return "Exact! You hit the target of " + sum + '.';
        case Outcome::under: return "You finished on " + sum + ", " + miss + '.';
        case Outcome::over: break;
    }
    return "You lost: " + sum + " is " + miss + '.';
}

/// Returns a phrase for the number of moves left, such as "two moves". A small number is spelt out,
/// so that it is not confused with the sums in the same sentence.
std::string moves_in_words(int moves) {
    constexpr std::array counts{"the last move", "two moves",   "three moves",
                                "four moves",    "five moves",  "six moves",
                                "seven moves",   "eight moves", "nine moves"};
    if (moves <= std::ssize(counts)) return counts.at(moves - 1);
    return "the " + counted(moves, "move") + " left";
}

}  // namespace

std::string gap_to_target(int sum, int target) {
    const std::string side = name(outcome(sum, target));
    return sum == target ? side : std::to_string(std::abs(sum - target)) + ' ' + side;
}

std::string current_gap(const Position& position) {
    if (position.finished() || position.sum() != position.target())
        return gap_to_target(position.sum(), position.target());
    return "on target, with moves still to play";
}

std::string try_name(int number) {
    constexpr std::array ordinals{"first", "second", "third", "fourth", "fifth"};
    if (number < 1 || number > std::ssize(ordinals)) return "try " + std::to_string(number);
    return ordinals.at(number - 1) + std::string(" try");
}

std::string verdict(const Game& game, const PuzzleAttempt& attempt) {
    const std::string notes = attempt_notes(attempt);
    return how_it_ended(game.position()) + (notes.empty() ? "" : ' ' + notes);
}

std::string attempt_notes(const PuzzleAttempt& attempt) {
    std::vector<std::string> notes;
    if (attempt.try_number > 1) notes.push_back(capitalised(try_name(attempt.try_number)) + '.');
    if (attempt.took_help) notes.emplace_back("You had help.");
    if (attempt.moves_undone > 0)
        notes.push_back("You undid " + counted(attempt.moves_undone, "move") + '.');
    return join(notes, " ");
}

std::vector<MoveRating> rate_moves(int moves, std::optional<int> first_mistake) {
    std::vector<MoveRating> ratings(moves, MoveRating::unrated);
    if (!first_mistake) return ratings;
    const bool has_no_mistake = *first_mistake == 0;
    for (int move = 1; move <= moves; ++move) {
        if (has_no_mistake || move < *first_mistake) {
            ratings[move - 1] = MoveRating::good;
        } else if (move == *first_mistake) {
            ratings[move - 1] = MoveRating::mistake;
        }
    }
    return ratings;
}

const char* rating_symbol(MoveRating rating) {
    switch (rating) {
        case MoveRating::good: return "■";
        case MoveRating::mistake: return "×";
        case MoveRating::unrated: break;
    }
    return "·";
}

std::string result_to_share(const PuzzleAttempt& attempt, int streak) {
    std::string help = attempt.try_number > 1 ? try_name(attempt.try_number) : "no help";
    if (attempt.took_help) help = "with help";
    std::string text = fmt::format("Finch Arcade {}: {}, {}", date_text(attempt.origin.day.value()),
                                   attempt.result_in_words(), help);
    // This text is also the JSON field `share`, so its wording is fixed.
    if (attempt.moves_undone > 0) text += fmt::format(", {} taken back", attempt.moves_undone);
    if (streak > 1) text += fmt::format(", {} days running", streak);

    // A game that hit the target had no mistake, which is written as move 0.
    const auto first_mistake = attempt.outcome == Outcome::exact ? 0 : attempt.first_mistake;
    if (!first_mistake) return text;
    text += ' ';
    // The count comes from the history file, so it cannot be trusted to be in range.
    const int moves = std::clamp(attempt.moves, 0, max_moves);
    for (const MoveRating rating : rate_moves(moves, first_mistake)) text += rating_symbol(rating);
    return text;
}

std::string statistics(const Game& game, const PuzzleAttempt& attempt) {
    const Position& position = game.position();
    if (position.finished()) return verdict(game, attempt);
    return fmt::format("You stopped on {}, with a target of {} and {} left.", position.sum(),
                       position.target(), counted(position.moves_left(), "move"));
}

std::string describe_solution(const Solution& solution, int target) {
    if (solution.sum == target) return fmt::format("This solution hits the target of {}.", target);
    const std::string result =
        fmt::format("{}, which is {}", solution.sum, gap_to_target(solution.sum, target));
    if (solution.proven)
        return "The target cannot be hit. The best possible sum is " + result + '.';
    return "The best solution found ends on " + result + ". A better one may exist.";
}

std::string hint_text(const Hinted& hinted, int target) {
    const BestEnding ending{.sum = hinted.solution.sum, .proven = hinted.solution.proven};
    const bool is_impossible = ending.proven && ending.sum != target;
    return "Try " + name(hinted.cell()) + ". " +
           (is_impossible ? "The target cannot be hit from here. " : "") +
           best_still_possible(ending, target);
}

std::vector<std::string> symbols(std::span<const Operation> operations) {
    std::vector<std::string> texts;
    for (const Operation operation : operations) texts.emplace_back(1, symbol(operation));
    return texts;
}

std::string calculation(const Position& position, Cell b, const std::string& sign) {
    const int a_digit = position.grid()[*position.current()];
    const int b_digit = position.grid()[b];
    const Operation operation = position.operations().front();
    const int result = calculate(a_digit, operation, b_digit);
    std::string result_text = result < 0 ? "wraps round" : fmt::format("= {}", result);
    if (operation == Operation::divide && b_digit == 0) result_text = "does nothing";
    return fmt::format("{}: {} {} {} {}", name(b), a_digit, sign, b_digit, result_text);
}

std::string describe_move(const Position& position, Cell b, const std::string& sign) {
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

std::string describe_reach(const Position& position, Cell pick) {
    // The first pick is not a move, so it does not use one up.
    const int moves_after = position.moves_left() - (position.current() ? 1 : 0);
    if (moves_after == 0)
        return "The game would end " + gap_to_target(position.sum_after(pick), position.target()) +
               '.';
    const Reach reach = reach_after(position, pick);
    const int shortfall = position.target() - position.sum_after(pick);
    const std::string moves = moves_in_words(moves_after);
    if (shortfall < 0) {
        return fmt::format("You would be {} over, but {} {}.", -shortfall, moves,
                           reach.max_decrease == 0
                               ? "cannot lower the sum"
                               : fmt::format("can remove at most {}", reach.max_decrease));
    }
    std::string limit = fmt::format("{} can add at most {}", moves, reach.max_increase);
    if (reach.max_increase == 0) {
        const bool only_divides = std::ranges::count(position.operations().last(moves_after),
                                                     Operation::divide) == moves_after;
        limit = only_divides ? "dividing never raises the sum" : "a 9 cannot go any higher";
    }
    return fmt::format("You would need {} more, but {}.", shortfall, limit);
}

std::vector<std::string> worked_solution(Position position, const Picks& picks) {
    std::vector<std::string> lines;
    int move = 0;
    for (const Cell cell : picks) {
        if (position.current()) {
            const std::string sign(1, symbol(position.operations().front()));
            ++move;
            lines.push_back(fmt::format("{:3}. {}", move, describe_move(position, cell, sign)));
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

std::string best_still_possible(BestEnding ending, int target) {
    if (ending.sum == target) return "You can still hit the target.";
    const std::string gap = gap_to_target(ending.sum, target);
    if (!ending.proven) return "You can finish " + gap + ", and perhaps do better.";
    return "The best you can do is " + gap + '.';
}

std::string explain(const Review& review, const Mistake& mistake, int target) {
    const int best_sum = review.best_endings[mistake.pick_index].sum;
    const std::string result =
        best_sum == target ? "hit the target" : "finished " + gap_to_target(best_sum, target);
    const std::string when = mistake.pick_index == 0
                                 ? "You started at"
                                 : "On " + pick_name(mistake.pick_index) + " you picked";
    return fmt::format("{} {}. With {}, you could have {}.", when, name(mistake.played),
                       name(mistake.better), result);
}

std::string mistake_headline(const Review& review, const Mistake& mistake, int target) {
    const std::string pick =
        mistake.pick_index == 0 ? "your first pick" : pick_name(mistake.pick_index);
    if (review.best_endings[mistake.pick_index].sum == target)
        return "After " + pick + ", you could no longer hit the target.";
    return capitalised(pick) + " was a mistake. You could have done better.";
}

std::string review_summary(const Review& review, const Puzzle& puzzle) {
    if (!review.mistakes.empty()) return explain(review, review.mistakes.front(), puzzle.target);
    if (!review.proven()) return "No mistake was found, but this game is too big to check fully.";
    // A finished game has one ending for each move, one for the first pick, and one for the end.
    const bool is_finished = review.best_endings.size() == puzzle.operations.size() + 2;
    if (!is_finished)
        return "You have made no mistakes so far. " +
               best_still_possible(review.best_endings.back(), puzzle.target);
    return review.best_endings.back().sum == puzzle.target ? "You made no mistakes."
                                                           : "No better result was possible.";
}

std::string explain(Refusal refusal) {
    switch (refusal) {
        case Refusal::nothing_to_undo: return "There is nothing to undo.";
        case Refusal::nothing_to_redo: return "There is nothing to redo.";
        case Refusal::unaided: return "This game is unaided: there are no hints, undo or restart.";
        case Refusal::came_with_board:
            return "The moves so far came with the board, so they cannot be undone.";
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
