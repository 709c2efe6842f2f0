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
    add(words::totals(game.score()), {});
    if (game.score().best_streak > 1)
        add("Your best run was " + counted(game.score().best_streak, "win") + " in a row.",
            style::dim);
    if (game.foresight()) add(words::describe(*game.foresight(), duel.opponent()), style::dim);
    if (game.habit()) add(words::describe(*game.habit(), duel.opponent()), style::accent);
    return remarks;
}

/// Being ahead when a match is left is not winning it.
Span heading_for(const DuelInPlay& duel) {
    if (duel.settings().finish_line() && !duel.game().winner()) return {"UNFINISHED", style::warm};
    const Result result = duel.game().score().result();
    return {words::banner(result, duel.opponent_name()), style_of(result)};
}

class DuelResults : public ResultsScreen {
public:
    DuelResults(ScreenStack& screens, const DuelInPlay& duel)
        : ResultsScreen(screens, ways_on(screens, duel)),
          score_(duel.game().score()),
          heading_(heading_for(duel)),
          remarks_(remarks_on(duel)),
          level_(duel.settings().level) {}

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
        const View remarks = scroller_.view(paragraph(remarks_, 0, Align::left));
        const View report = max_width(context.art ? context.size({46, 60, 72}) : 60,
                                      column({bar(context), gap(), left(remarks)}));
        const View finch = speaking_bird(context, last_word(), {.plumage = plumage_for(level_)});
        return column({banner(context, heading_), gap(),
                       row({report, space(context.size(large_space)), finch})});
    }

    std::string last_word() const {
        if (!level_ || score_.result() == Result::tie) return "Good game! Again?";
        return score_.result() == Result::win ? rival(*level_).sulk : rival(*level_).gloat;
    }

    /// Wins, ties and losses, each with its share of one bar.
    View bar(const Context& context) const {
        const auto make = [=, score = score_](Extent room) {
            const auto share = [&](long long count) {
                return static_cast<int>((count * room.width + score.rounds() / 2) / score.rounds());
            };
            const int to_ties = share(score.wins);
            const int to_losses = share(score.wins + score.ties);
            const auto part = [&](int width, const char* mark, Tone tone) {
                return context.has_tiles ? Span{repeat(" ", width), {.paper = shade_of(tone)}}
                                         : Span{repeat(mark, width), {tone}};
            };
            const View line =
                text({part(to_ties, "+", Tone::good), part(to_losses - to_ties, "=", Tone::dim),
                      part(room.width - to_losses, "−", Tone::bad)});
            return column(Views(room.height, line));
        };
        return made_to_fit({{0, 1}, {unlimited, context.has_tiles ? 1 + context.zoom : 1}}, make);
    }

    Score score_;
    Span heading_;
    Spans remarks_;
    std::optional<int> level_;
};

}  // namespace

void open_duel_results(ScreenStack& screens, const DuelInPlay& duel) {
    screens.open<DuelResults>(duel);
}

}  // namespace arcade::duel
