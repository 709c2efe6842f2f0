#include "tui/games/puzzle/screens/ending_card.hpp"

#include "logic/text.hpp"
#include "tui/curses/widgets/big.hpp"
#include "tui/games/puzzle/screens/scene.hpp"
#include "tui/games/puzzle/screens/stars.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

/// Sound moves, then the one that did the harm, then those that could not mend it.
View move_marks(const Reviewer& reviewer, int moves) {
    constexpr int most_marks = 12;
    if (moves > most_marks) return {};
    const Review& review = reviewer.review();
    const bool is_known = reviewer.done() && (review.proven() || !review.mistakes.empty());
    // A wrong first pick is laid at the door of the first move.
    const int wrong =
        review.mistakes.empty() ? moves + 1 : std::max(review.mistakes.front().pick, 1);
    Spans marks;
    for (int move = 1; move <= moves; ++move) {
        if (move > 1) marks.push_back({" "});
        Span mark{"·", style::dim};
        if (is_known && move < wrong) mark = {"■", style::good};
        if (is_known && move == wrong) mark = {"×", style::bad};
        marks.push_back(mark);
    }
    return text(marks);
}

}  // namespace

View verdict_view(const Context& context, const PuzzleAttempt& attempt) {
    const Outcome outcome = attempt.outcome.value();
    const std::string result = outcome == Outcome::exact ? "Exact!" : attempt.result_in_words();
    const View lost = outcome == Outcome::over
                          ? text(context.zoom > 0 ? "You lost" : "You lost: ", style::bad)
                          : View();
    const View words = big(context, {result, style_of(outcome)}, std::min(context.zoom, 1));
    std::vector<std::string> notes;
    if (attempt.number > 1) notes.push_back(capitalised(words::try_name(attempt.number)) + '.');
    if (attempt.took_help) notes.emplace_back("You had help.");
    if (attempt.taken_back > 0)
        notes.push_back(counted(attempt.taken_back, "move") + " taken back.");
    const View verdict = context.zoom > 0
                             ? column({lost, gap(outcome == Outcome::over ? 1 : 0), words})
                             : row({lost, words});
    View small_print;
    if (!notes.empty()) small_print = paragraph({{join(notes, " "), style::dim}});
    return column({verdict, small_print});
}

std::string ending_sentence(const std::optional<Reviewer>& reviewer, const Puzzle& puzzle) {
    if (!reviewer) return {};
    if (!reviewer->done()) return "Looking back...";
    const Review& review = reviewer->review();
    if (review.mistakes.empty() && puzzle.operations.size() == 1 && review.proven())
        return "That was the best move.";
    if (review.mistakes.empty()) return words::turning_point(review, puzzle);
    return words::in_brief(review, review.mistakes.front(), puzzle.target);
}

View ending_card(const Context& context, const PuzzleAttempt& attempt, const Puzzle& puzzle,
                 const std::optional<Reviewer>& reviewer, const View& menu) {
    const View verdict = verdict_view(context, attempt);
    const View stars = attempt.origin.level ? stars_picture(context, attempt.stars()) : View();
    if (!context.borders) return min_width(22, column({verdict, stars, gap(), menu}));
    const int moves = static_cast<int>(puzzle.operations.size());
    const View inside =
        column({gap(), stars, gap(attempt.origin.level ? 1 : 0), verdict, gap(),
                reviewer ? move_marks(*reviewer, moves) : View(), gap(),
                paragraph({{ending_sentence(reviewer, puzzle)}}, 2), gap(), menu, gap()});
    const int width = context.size({28, 40, 56});
    return boxed(padded(min_width(width - 4, inside), 1), {style_of(attempt.outcome.value()).tone});
}

}  // namespace arcade::puzzle
