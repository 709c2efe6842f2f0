#include "tui/curses/widgets/score_words.hpp"

#include "logic/text.hpp"
#include "tui/curses/widgets/big.hpp"

namespace arcade::curses {

View totals_view(const Context& context, const GameScores& game) {
    return row({big(context, {game.scoring.title, style::warm}, context.zoom / 2), text("   "),
                paragraph({{game.totals_in_words(), game.played > 0 ? style::plain : style::dim}},
                          0, Align::left)});
}

View bests_view(const GameScores& game) {
    Spans words;
    for (const auto& [kind, best] : game.bests()) {
        words.insert(words.end(),
                     {{words.empty() ? capitalised(game.scoring.best) + ": " : ", ", style::dim},
                      {std::to_string(best), style::strong},
                      {" (" + kind + ')', style::dim}});
    }
    return words.empty() ? View() : paragraph(words, 0, Align::left);
}

}  // namespace arcade::curses
