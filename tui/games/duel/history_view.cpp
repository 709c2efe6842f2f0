#include "tui/games/duel/history_view.hpp"

#include "tui/curses/widgets/big.hpp"
#include "tui/games/duel/screens.hpp"

namespace arcade::duel {

using namespace curses;

namespace {

const char* mark_for(Result result) {
    switch (result) {
        case Result::win: return "+";
        case Result::loss: return "−";
        case Result::tie: break;
    }
    return "=";
}

View token_view(const Context& context, const DuelView::Token& token, Extent size, bool is_odd) {
    const Shade stripe = is_odd ? shade::light_tile : shade::dark_tile;
    View words = text(token.words);
    if (size.height > 1 && width_of(token.words) == 1) {
        const Style ink =
            context.has_tiles ? Style{.ink = shade::white} : token.words.front().style;
        words = big(context, {token.words.front().text, ink}, 1);
    }
    words = min_size(size, words);
    return context.has_tiles ? painted(words, token.paper != 0 ? token.paper : stripe) : words;
}

}  // namespace

View history_view(const Context& context, const DuelView& view, const std::deque<Round>& rounds,
                  const std::string& opponent) {
    const int rows = context.zoom == 2 ? 3 : 1;
    const Need need{{0, 2 * rows + 1}, {unlimited, 2 * rows + 1}};
    if (rounds.empty()) return {need, [](const Canvas&) {}};
    const bool is_one_letter = width_of(view.token(rounds.front().you).words) == 1;
    const Extent size{context.zoom == 2 ? 7 : 4 - (is_one_letter ? 1 : 0), rows};
    const View names =
        flush_left({min_size({0, rows}, text("You", style::dim)),
                    min_size({0, rows}, text(opponent + ' ', style::dim)), text("")});
    const auto make = [=, &view](Extent room) {
        const int count = static_cast<int>(rounds.size());
        const int shown =
            std::min(count, (room.width - names.need(unlimited).least.width) / size.width);
        Views columns{names};
        for (int at = count - shown; at < count; ++at) {
            const Round& round = rounds[at];
            const Style mark = round.result == Result::tie ? style::dim : style_of(round.result);
            columns.push_back(
                column({token_view(context, view.token(round.you), size, at % 2 == 1),
                        token_view(context, view.token(round.finch), size, at % 2 == 1),
                        text(mark_for(round.result), mark)}));
        }
        return row(columns);
    };
    return made_to_fit(need, make);
}

}  // namespace arcade::duel
