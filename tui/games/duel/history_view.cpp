#include "tui/games/duel/history_view.hpp"

#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/tiles.hpp"

namespace arcade::duel {

using namespace curses;

namespace {

/// Returns the symbol that the strip shows below a round: +, − or =.
Span result_symbol(Result result) {
    switch (result) {
        case Result::win: return {"+", style::good};
        case Result::loss: return {"−", style::bad};
        case Result::tie: break;
    }
    return {"=", style::dim};
}

/// Returns the tile for one choice in the strip. `stripe` is the background to use if the choice
/// has none of its own.
View choice_tile_view(const Context& context, const DuelView::ChoiceTile& choice, Extent size,
                      Shade stripe) {
    const Spans abbreviation{choice.abbreviation};
    const bool can_be_big = size.height > 1 && width_of(abbreviation) == 1;
    const View content =
        can_be_big ? big_text(context, choice.abbreviation, 1) : text(abbreviation);
    const Shade background = choice.background != 0 ? choice.background : stripe;
    return tile(context, min_size(size, content), background);
}

}  // namespace

LatestRounds::LatestRounds(const DuelView& duel_view) : tile_width_(duel_view.tile_width()) {}

void LatestRounds::add(const DuelView& duel_view, const Round& round) {
    constexpr std::size_t max_rounds_kept = 50;
    const Shade stripe = rounds_added_ % 2 == 1 ? shade::light_tile : shade::dark_tile;
    rounds_.push_back({.player = duel_view.choice_tile(round.you),
                       .opponent = duel_view.choice_tile(round.finch),
                       .result = round.result,
                       .stripe = stripe});
    ++rounds_added_;
    if (rounds_.size() > max_rounds_kept) rounds_.pop_front();
}

View LatestRounds::view(const Context& context, const std::string& opponent) const {
    const Extent tile_size{.width = tile_width_ + context.size({0, 1, 4}),
                           .height = context.size({1, 1, 3})};
    // The strip has a tile for each side and a row for the result. It can use any width.
    const int height = 2 * tile_size.height + 1;
    const Extent smallest{.width = 0, .height = height};
    const Extent largest{.width = unlimited, .height = height};
    const SizeRange need{smallest, largest};
    // An empty strip keeps its room, so that the screen does not jump after the first round.
    if (rounds_.empty() && context.has_art) return {need, [](const Canvas&) {}};

    const View names =
        flush_left({fixed_height(tile_size.height, text("You", style::dim)),
                    fixed_height(tile_size.height, text(opponent + "  ", style::dim)), text("")});
    // A small window has no pictures, so an empty strip would leave it looking blank.
    if (rounds_.empty())
        return left(
            row({names, fixed_height(height, top(text("No rounds played yet", style::dim)))}));
    return made_to_fit(need, [=, this](Extent room) {
        const int width_for_tiles = room.width - names.size_range(unlimited).least.width;
        const int count = static_cast<int>(rounds_.size());
        const int visible_count = std::min(count, width_for_tiles / tile_size.width);
        Views columns{names};
        for (int i = count - visible_count; i < count; ++i) {
            const RoundColumn& round = rounds_[i];
            columns.push_back(
                column({choice_tile_view(context, round.player, tile_size, round.stripe),
                        choice_tile_view(context, round.opponent, tile_size, round.stripe),
                        text({result_symbol(round.result)})}));
        }
        return left(row(columns));
    });
}

}  // namespace arcade::duel
