#include "tui/games/puzzle/screens/ending_card.hpp"

#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/tiles.hpp"
#include "tui/games/puzzle/screens/level_map.hpp"
#include "tui/games/puzzle/screens/scene.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

/// Returns the words of the banner, in pieces that may go on separate rows.
Views verdict_pieces(const Context& context, const PuzzleAttempt& attempt) {
    const Outcome outcome = attempt.outcome.value();
    const int scale = std::min(context.zoom, 1);
    if (outcome == Outcome::exact) return {big_text(context, {"Exact!", style::strong}, scale)};
    const std::string miss = attempt.short_by ? std::to_string(std::abs(*attempt.short_by)) : "";
    const View amount = row({big_text(context, {miss, style::strong}, scale),
                             text(' ' + name(outcome), style::strong)});
    if (outcome == Outcome::under) return {amount};
    return {text(context.has_art ? "You lost: " : "Lost: ", style::strong), amount};
}

}  // namespace

View verdict_view(const Context& context, const PuzzleAttempt& attempt, int width) {
    const bool is_level = attempt.origin.level.has_value();
    const bool has_big_stars = is_level && context.zoom > 0;
    Views pieces = verdict_pieces(context, attempt);
    if (is_level && !has_big_stars && attempt.stars() > 0)
        pieces.push_back(row({text(" "), text(stars_text(attempt.stars()))}));
    const bool fits_one_row = row(pieces).size_range(unlimited).least.width <= width;
    const View headline = fits_one_row ? row(pieces) : column(pieces);
    const int rows = headline.size_range(unlimited).least.height + (context.has_art ? 2 : 0);
    const View banner = tile(context, preferred_width(unlimited, fixed_height(rows, headline)),
                             shade_of(style_of(attempt.outcome.value()).tone), Highlight::on);
    return has_big_stars ? column({stars_picture(context, attempt.stars()), banner}) : banner;
}

}  // namespace arcade::puzzle
