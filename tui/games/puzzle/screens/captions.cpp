#include "tui/games/puzzle/screens/captions.hpp"

#include <fmt/format.h>

#include "logic/puzzle/reach.hpp"
#include "tui/games/puzzle/lessons.hpp"
#include "tui/games/puzzle/screens/move_list.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

/// Returns the arithmetic of picking `cell`, such as "2 × 8 is 16, which ends in 6".
std::string arithmetic(const Position& position, Cell cell) {
    const int a = position.grid()[position.current().value()];
    const int b = position.grid()[cell];
    const Operation operation = position.operations().front();
    if (operation == Operation::divide && b == 0) return "÷ 0 does nothing";
    const std::string expression = fmt::format("{} {} {}", a, operation_sign(operation), b);
    const int digit = position.preview(cell);
    const int result = calculate(a, operation, b);
    if (result < 0) return fmt::format("{} wraps round to {}", expression, digit);
    if (result != digit)
        return fmt::format("{} is {}, which ends in {}", expression, result, digit);
    const bool has_remainder = operation == Operation::divide && a % b != 0;
    return fmt::format("{} {} {}", expression, has_remainder ? "rounds down to" : "is", digit);
}

/// Returns a sentence that says how picking `cell` would change the sum, and what would be left.
std::string effect_on_sum(const Position& position, Cell cell) {
    const int change = position.sum_after(cell) - position.sum();
    std::string effect = "The sum stays the same";
    if (change != 0)
        effect = fmt::format("The sum {} by {}", change > 0 ? "rises" : "falls", std::abs(change));
    const int shortfall = position.target() - position.sum_after(cell);
    if (shortfall == 0) return effect + ", which puts it on target.";
    if (shortfall < 0) return fmt::format("{}, which leaves it {} over.", effect, -shortfall);
    return fmt::format("{}, which leaves {} to go.", effect, shortfall);
}

/// Returns a sentence about the first mistake of a finished game, or about there being none.
std::string review_sentence(const Reviewer& reviewer, const Puzzle& puzzle) {
    if (!reviewer.done()) return "Checking your moves...";
    const Review& review = reviewer.review();
    if (review.mistakes.empty()) return words::review_summary(review, puzzle);
    return words::mistake_headline(review, review.mistakes.front(), puzzle.target);
}

}  // namespace

Spans explain_pick(const Position& position, Cell cell, DeadEnds dead_ends) {
    if (!position.can_pick(cell)) return {{words::explain(position, BadPick{cell}), style::dim}};
    Spans spans{{name(cell) + ": start here? This digit will change first."}};
    if (const auto current = position.current()) {
        spans = {{name(*current), style::warm},
                 {position.sum_after(cell) == position.sum() ? " stays " : " becomes "},
                 {std::to_string(position.preview(cell)), style::warm},
                 {", because " + arithmetic(position, cell) + '.'}};
    }
    if (dead_ends == DeadEnds::shown && is_dead_end(position, cell)) {
        spans.push_back({"\n! Dead end. ", style::bad});
        spans.push_back({words::describe_reach(position, cell)});
    } else if (position.current()) {
        spans.push_back({'\n' + effect_on_sum(position, cell), style::dim});
    }
    return spans;
}

std::string level_advice(const PuzzleInPlay& puzzle) {
    const auto level = puzzle.origin().level;
    if (!level) return {};
    const Position& position = puzzle.game().position();
    const bool is_solved = position.finished() && position.outcome() == Outcome::exact;
    if (is_solved && !rule_taught(*level).empty()) return rule_taught(*level);
    if (level == 1 && position.current() && !position.finished()) return tip_on_previews;
    return level_tip(*level).empty() ? "" : "Tip: " + level_tip(*level);
}

Spans playing_caption(const Context& context, const PuzzleInPlay& puzzle, Cell cursor,
                      bool is_newcomer) {
    const Position& position = puzzle.game().position();
    if (cursor == position.current()) {
        return {{"Now pick a cell in the same row or column.\n"},
                {"Use the arrow keys, or press g and type its name.", style::dim}};
    }
    const bool is_first_pick = !position.current();
    // A small window has no row for the tip above the board.
    if (is_first_pick && !context.has_borders && !level_advice(puzzle).empty())
        return {{level_advice(puzzle), {Tone::accent}}};

    const DeadEnds dead_ends = puzzle.shows_dead_ends() ? DeadEnds::shown : DeadEnds::hidden;
    Spans spans = explain_pick(position, cursor, dead_ends);
    const bool has_warning = puzzle.shows_dead_ends() && is_dead_end(position, cursor);
    if (!is_first_pick || has_warning) return spans;
    const bool needs_lessons = is_newcomer && !puzzle.unaided() && !puzzle.origin().level;
    const std::string advice = needs_lessons ? "New here? Press p for lessons."
                                             : "Make the sum equal the target after the last move.";
    spans.push_back({'\n' + advice, needs_lessons ? Style{Tone::accent} : style::dim});
    return spans;
}

Spans ending_caption(const Context& context, const PuzzleInPlay& puzzle,
                     const std::optional<Reviewer>& reviewer) {
    Spans spans;
    const auto add = [&](const std::string& sentence, Style style) {
        if (!sentence.empty()) spans.push_back({(spans.empty() ? "" : " ") + sentence, style});
    };
    const bool is_exact = puzzle.game().position().outcome() == Outcome::exact;
    const std::string& to_share = puzzle.result_to_share();
    const auto level = puzzle.origin().level;
    if (!context.has_borders && is_exact && level) add(rule_taught(*level), {Tone::accent});
    add(puzzle.progress_message(), style::accent);
    // A small window has room for either the review's sentence or the result to share.
    if (reviewer && !is_exact && (context.has_borders || to_share.empty()))
        add(review_sentence(*reviewer, puzzle.game().puzzle()), {});
    add(words::attempt_notes(puzzle.attempt()), style::dim);
    if (to_share.empty()) return spans;
    spans.push_back({(spans.empty() ? "" : "\n") + puzzle.share_label() + ": ", style::dim});
    spans.push_back({to_share});
    return spans;
}

}  // namespace arcade::puzzle
