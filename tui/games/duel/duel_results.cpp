// The duel's last screen: who won, the totals, and any habit that the Finch noticed.
#include "logic/text.hpp"
#include "tui/curses/results_screen.hpp"
#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/games/duel/screens.hpp"
#include "tui/games/duel/words.hpp"

namespace arcade::duel {

using namespace curses;

namespace {

constexpr Sizes chart_width{46, 72, 98};
constexpr Sizes longest_bar{26, 38, 50};
constexpr Sizes bar_height{1, 3, 5};

std::vector<MenuItem> ways_on(ScreenStack& screens, const DuelInPlay& duel) {
    const Settings& settings = duel.settings();
    const auto playing = [&screens](const Settings& next) {
        return [&screens, next] { open_duel(screens, next); };
    };
    std::vector<MenuItem> items{
        {settings.finish_line() ? "Rematch" : "Play again", playing(settings)}};
    if (duel.game().winner() == Side::you && settings.level && *settings.level < ladder_levels) {
        Settings next = settings;
        ++*next.level;
        items.insert(items.begin(), {"Meet " + rival(*next.level).name, playing(next)});
    } else {
        items.push_back(
            {"Another duel", [&screens, settings] { choose_duel(screens, settings, "", [] {}); }});
    }
    return items;
}

Spans remarks_on(const DuelInPlay& duel) {
    const Game& game = duel.game();
    Spans remarks;
    const auto add = [&](const std::string& words, Style style) {
        if (!words.empty()) remarks.push_back({words + '\n', style});
    };
    if (game.winner())
        add(words::match_verdict(game, duel.opponent()), style_of(game.score().result()));
    add(duel.lesson(), style::accent);
    add(words::totals(game.score()), style::strong);
    if (game.score().best_streak > 1)
        add("Your best run was " + counted(game.score().best_streak, "win") + " in a row.", {});
    if (game.foresight()) add(words::describe(*game.foresight()), {});
    if (game.habit()) add(words::describe(*game.habit()), style::accent);
    return remarks;
}

/// Being ahead when a match is left is not winning it.
Span heading_for(const DuelInPlay& duel) {
    if (duel.settings().finish_line() && !duel.game().winner()) return {"UNFINISHED", style::warm};
    const Result result = duel.game().score().result();
    return {words::banner(result), style_of(result)};
}

class DuelResults : public ResultsScreen {
public:
    DuelResults(ScreenStack& screens, const DuelInPlay& duel)
        : ResultsScreen(screens, ways_on(screens, duel)),
          score_(duel.game().score()),
          heading_(heading_for(duel)),
          remarks_(remarks_on(duel)) {}

    std::string title() const override { return "Duel"; }
    std::string help() const override {
        return "These are your totals. With no finish line, whoever won more rounds wins.\n\n"
               "  With 3 wins, 2 losses and 4 ties, you win.\n\n"
               "A learning Finch also tells you how many of your choices it guessed, and your "
               "clearest habit, if it found one. Pick a "
               "button with the arrows and Enter, or click it.";
    }

private:
    View results(const Context& context) override {
        const View chart = column({bar(context, "Wins", score_.wins, style::good), gap(),
                                   bar(context, "Losses", score_.losses, style::bad), gap(),
                                   bar(context, "Ties", score_.ties, style::warm)});
        // The art goes before any of the remarks do.
        const View remarks =
            context.art ? paragraph(remarks_) : scroller_.view(paragraph(remarks_));
        return column({banner(context, heading_), gap(),
                       row({max_width(context.size(chart_width), chart),
                            bird(context, "Good game! Once more?")}),
                       gap(), max_width(76, remarks)});
    }

    View bar(const Context& context, const char* title, long long count, Style style) const {
        const int longest = context.size(longest_bar);
        const long long most = std::max({score_.wins, score_.losses, score_.ties});
        const int length = static_cast<int>((count * longest + most - 1) / most);
        const View blocks =
            column(Views(context.size(bar_height), text(repeat("█", length), style)));
        const View number = big(context, {std::to_string(count), style::strong}, context.zoom);
        return left(row({min_size({8, 1}, left(text(title))), blocks,
                         space(length > 0 ? context.size(small_space) : 0), number}));
    }

    Score score_;
    Span heading_;
    Spans remarks_;
};

}  // namespace

void open_duel_results(ScreenStack& screens, const DuelInPlay& duel) {
    screens.open<DuelResults>(duel);
}

}  // namespace arcade::duel
