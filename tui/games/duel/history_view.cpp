#include "tui/games/duel/history_view.hpp"

#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/tiles.hpp"

namespace arcade::duel {

using namespace curses;

namespace {

Span mark_for(Result result) {
    switch (result) {
        case Result::win: return {"+", style::good};
        case Result::loss: return {"−", style::bad};
        case Result::tie: break;
    }
    return {"=", style::dim};
}

View token_view(const Context& context, const DuelView::Token& token, Extent size, bool is_odd) {
    const Shade stripe = is_odd ? shade::light_tile : shade::dark_tile;
    const bool can_be_big = size.height > 1 && width_of(token.words) == 1;
    const View words = can_be_big ? big_text(context, token.words.front(), 1) : text(token.words);
    return tile(context, min_size(size, words), token.paper != 0 ? token.paper : stripe);
}

}  // namespace

LatestRounds::LatestRounds(const DuelView& view) : token_width_(view.token_width()) {}

void LatestRounds::add(const DuelView& view, const Round& round) {
    constexpr std::size_t most_that_fit = 50;
    rounds_.push_back(
        {view.token(round.you), view.token(round.finch), round.result, count_ % 2 == 1});
    ++count_;
    if (rounds_.size() > most_that_fit) rounds_.pop_front();
}

View LatestRounds::view(const Context& context, const std::string& opponent) const {
    const Extent size{token_width_ + context.size({0, 1, 4}), context.size({1, 1, 3})};
    const SizeRange need{{0, 2 * size.height + 1}, {unlimited, 2 * size.height + 1}};
    if (rounds_.empty()) return {need, [](const Canvas&) {}};
    const View names =
        flush_left({fixed_height(size.height, text("You", style::dim)),
                    fixed_height(size.height, text(opponent + "  ", style::dim)), text("")});
    return made_to_fit(need, [=, this](Extent room) {
        const int count = static_cast<int>(rounds_.size());
        const int shown =
            std::min(count, (room.width - names.size_range(unlimited).least.width) / size.width);
        Views columns{names};
        for (int at = count - shown; at < count; ++at) {
            const auto& [yours, theirs, result, is_odd] = rounds_[at];
            columns.push_back(
                column({token_view(context, yours, size, is_odd),
                        token_view(context, theirs, size, is_odd), text({mark_for(result)})}));
        }
        return left(row(columns));
    });
}

}  // namespace arcade::duel
