#include "tui/games/puzzle/screens/ending_card.hpp"

#include "logic/base/unicode.hpp"
#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/tiles.hpp"
#include "tui/games/puzzle/screens/level_map.hpp"
#include "tui/games/puzzle/screens/scene.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

/// All dots, until the review knows better.
View marks_view(const Reviewer& reviewer, int moves) {
    constexpr int most_marks = 12;
    if (moves > most_marks) return {};
    const auto wrong_move = reviewer.done() ? reviewer.review().first_wrong_move() : std::nullopt;
    Spans marks;
    if (moves <= most_marks / 2) marks.push_back({"Moves ", style::dim});
    for (const char32_t mark :
         from_utf8(wrong_move ? words::move_marks(moves, *wrong_move) : repeat("·", moves))) {
        Style style = mark == U'■' ? style::good : style::dim;
        if (mark == U'×') style = style::bad;
        const std::string gap = marks.empty() ? "" : " ";
        marks.push_back({gap + to_utf8(std::u32string(1, mark)), style});
    }
    return text(marks);
}

}  // namespace

View verdict_view(const Context& context, const PuzzleAttempt& attempt) {
    const Outcome outcome = attempt.outcome.value();
    const int scale = std::min(context.zoom, 1);
    View words = big_text(context, {"Exact!", style::strong}, scale);
    if (outcome != Outcome::exact) {
        const std::string miss =
            attempt.short_by ? std::to_string(std::abs(*attempt.short_by)) : "";
        const char* lost = context.has_art ? "You lost: " : "Lost: ";
        words = row({text(outcome == Outcome::over ? lost : "", style::strong),
                     big_text(context, {miss, style::strong}, scale),
                     text(' ' + name(outcome), style::strong)});
    }
    const int rows = context.has_art ? words.size_range(unlimited).least.height + 2 : 1;
    return tile(context, max_width(unlimited, max_height(rows, words)),
                shade_of(style_of(outcome).tone), Highlight::on);
}

std::string ending_sentence(const std::optional<Reviewer>& reviewer, const Puzzle& puzzle) {
    if (!reviewer) return {};
    if (!reviewer->done()) return "Looking back...";
    const Review& review = reviewer->review();
    if (review.mistakes.empty() && puzzle.operations.size() == 1 && review.proven())
        return "That was the best move.";
    if (review.mistakes.empty()) return words::turning_point(review, puzzle);
    return words::blame(review, review.mistakes.front(), puzzle.target) +
           ". Can you find a better one?";
}

View ending_card(const Context& context, const PuzzleAttempt& attempt,
                 const std::optional<Reviewer>& reviewer, const View& menu) {
    const bool is_level = attempt.origin.level.has_value();
    if (!context.has_art)
        return column({verdict_view(context, attempt),
                       is_level ? text(stars_text(attempt.stars())) : gap(), menu});
    // A level's stars take the room that its verdict would have.
    const View verdict = verdict_view(context, attempt);
    return column({is_level ? stars_picture(context, attempt.stars()) : View(),
                   is_level && context.zoom == 0 ? fixed_height(1, verdict) : verdict, gap(),
                   reviewer ? marks_view(*reviewer, attempt.moves) : View(), gap(), menu});
}

}  // namespace arcade::puzzle
