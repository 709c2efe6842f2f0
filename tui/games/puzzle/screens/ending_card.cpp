#include "tui/games/puzzle/screens/ending_card.hpp"

#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/tiles.hpp"
#include "tui/games/puzzle/screens/level_map.hpp"
#include "tui/games/puzzle/screens/scene.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

Style rating_style(words::MoveRating rating) {
    switch (rating) {
        case words::MoveRating::good: return style::good;
        case words::MoveRating::mistake: return style::bad;
        case words::MoveRating::unrated: break;
    }
    return style::dim;
}

/// Returns a row with one symbol for each move, such as "■ ■ × ·". Every move is shown as unrated
/// until the reviewer has finished. Returns an empty view if there are too many moves to fit.
View move_ratings_view(const Reviewer& reviewer, int moves) {
    constexpr int max_symbols = 12;
    if (moves > max_symbols) return {};
    const auto first_mistake =
        reviewer.done() ? reviewer.review().first_wrong_move() : std::nullopt;
    Spans spans;
    const bool has_room_for_title = moves <= max_symbols / 2;
    if (has_room_for_title) spans.push_back({"Moves ", style::dim});
    for (const words::MoveRating rating : words::rate_moves(moves, first_mistake)) {
        const std::string separator = spans.empty() ? "" : " ";
        spans.push_back({separator + words::rating_symbol(rating), rating_style(rating)});
    }
    return text(spans);
}

}  // namespace

View verdict_view(const Context& context, const PuzzleAttempt& attempt) {
    const Outcome outcome = attempt.outcome.value();
    const int scale = std::min(context.zoom, 1);
    View headline = big_text(context, {"Exact!", style::strong}, scale);
    if (outcome != Outcome::exact) {
        const std::string miss =
            attempt.short_by ? std::to_string(std::abs(*attempt.short_by)) : "";
        const char* lost = context.has_art ? "You lost: " : "Lost: ";
        headline = row({text(outcome == Outcome::over ? lost : "", style::strong),
                        big_text(context, {miss, style::strong}, scale),
                        text(' ' + name(outcome), style::strong)});
    }
    const int rows = context.has_art ? headline.size_range(unlimited).least.height + 2 : 1;
    return tile(context, max_width(unlimited, max_height(rows, headline)),
                shade_of(style_of(outcome).tone), Highlight::on);
}

std::string ending_sentence(const std::optional<Reviewer>& reviewer, const Puzzle& puzzle) {
    if (!reviewer) return {};
    if (!reviewer->done()) return "Looking back...";
    const Review& review = reviewer->review();
    if (review.mistakes.empty() && puzzle.operations.size() == 1 && review.proven())
        return "That was the best move.";
    if (review.mistakes.empty()) return words::review_summary(review, puzzle);
    return words::mistake_headline(review, review.mistakes.front(), puzzle.target) +
           ". Can you find a better one?";
}

View ending_card(const Context& context, const PuzzleAttempt& attempt,
                 const std::optional<Reviewer>& reviewer, const View& menu) {
    const bool is_level = attempt.origin.level.has_value();
    if (!context.has_art)
        return column({verdict_view(context, attempt),
                       is_level ? text(stars_text(attempt.stars())) : gap(), menu});
    View verdict = verdict_view(context, attempt);
    // At the smallest zoom, a level's verdict shrinks to one row to make room for its stars.
    if (is_level && context.zoom == 0) verdict = fixed_height(1, verdict);
    return column({is_level ? stars_picture(context, attempt.stars()) : View(), verdict, gap(),
                   reviewer ? move_ratings_view(*reviewer, attempt.moves) : View(), gap(), menu});
}

}  // namespace arcade::puzzle
