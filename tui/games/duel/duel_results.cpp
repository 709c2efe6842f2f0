// The duel's last screen: who won, the totals, and any habit that the Finch noticed.
#include "logic/base/text.hpp"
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
    std::vector<MenuItem> items{{"Play again", playing(settings)}};
    if (duel.game().winner() == Side::you && settings.level && *settings.level < ladder_levels) {
        Settings next = settings;
        ++*next.level;
        items.insert(items.begin(), {"Next: " + rival(*next.level).name, playing(next)});
    } else {
        items.push_back(
            {"Another duel", [&screens, settings] { choose_duel(screens, settings, "", [] {}); }});
    }
    return items;
}

/// Being ahead when a match is left is not winning it.
std::optional<Result> result_of(const DuelInPlay& duel) {
    if (duel.settings().finish_line() && !duel.game().winner()) return {};
    return duel.game().score().result();
}

/// The Finch celebrates only if it has won.
robot::Act flourish_for(std::optional<Result> result) {
    if (result == Result::loss) return robot::Act::finale;
    return result == Result::win ? robot::Act::groans : robot::Act::nods;
}

Span verdict_on(const DuelInPlay& duel) {
    const auto result = result_of(duel);
    if (!result) return {"The match was not finished.", style::warm};
    return {duel.game().winner() ? words::match_verdict(duel.game(), duel.opponent())
                                 : words::verdict(*result, duel.opponent()),
            style_of(*result)};
}

Spans remarks_on(const DuelInPlay& duel) {
    const Game& game = duel.game();
    Spans remarks;
    const auto add = [&](const std::string& words, Style style) {
        if (!words.empty()) remarks.push_back({words + '\n', style});
    };
    add(duel.lesson(), {});
    if (game.habit()) add(words::describe(*game.habit(), duel.opponent()), {});
    const long long run = game.score().best_streak;
    add(words::totals(game.score()) +
            (run > 1 ? " Your best run was " + std::to_string(run) + " in a row." : ""),
        style::dim);
    if (game.prediction_stats())
        add(words::describe(*game.prediction_stats(), duel.opponent()), style::dim);
    return remarks;
}

class DuelResults : public ResultsScreen {
public:
    DuelResults(ScreenStack& screens, const DuelInPlay& duel, LatestRounds rounds)
        : ResultsScreen(screens, ways_on(screens, duel), flourish_for(result_of(duel))),
          settings_(duel.settings()),
          opponent_(duel.opponent_name()),
          score_(duel.game().score()),
          result_(result_of(duel)),
          verdict_(verdict_on(duel)),
          remarks_(remarks_on(duel)),
          rounds_(std::move(rounds)) {}

    std::string subtitle() const override { return describe(settings_); }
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
        const BirdOptions look{.plumage = plumage_for(settings_.level),
                               .speech_width = context.size({27, 40, 60}),
                               .speech_lines = 1};
        const View outcome =
            column({scoreboard(context), gap(), left(paragraph({verdict_}, 0, Align::left))});
        const View apart = gap(1 + context.zoom);
        return column(
            {row({max_width(unlimited, outcome), speaking_bird(context, last_word(), look)}),
             gap(context.zoom), scroller_.view(left(paragraph(remarks_, 0, Align::left))), apart,
             rounds_.view(context, opponent_)});
    }

    std::string last_word() const {
        if (!result_) return "Another time, then.";
        if (!settings_.level || result_ == Result::tie)
            return result_ == Result::win ? "You got me. Again?" : "Good game! Again?";
        return result_ == Result::win ? rival(*settings_.level).sulk
                                      : rival(*settings_.level).gloat;
    }

    /// Each side's wins in big figures. The winner's are the bright ones.
    View scoreboard(const Context& context) const {
        const int usual = context.has_art ? context.size({2, 3, 5}) : 0;
        const int scale = std::max(score_.wins, score_.losses) < 100 ? usual : usual / 2;
        const auto side = [&](const View& who, long long wins, Result as_winner) {
            const Style style = result_ == as_winner ? style_of(as_winner) : style::dim;
            const View number = big_text(context, {std::to_string(wins), style}, scale);
            return max_width(unlimited, column({who, gap(context.has_art ? 1 : 0), number}));
        };
        return row(
            {side(text("You", style::strong), score_.wins, Result::win),
             text(counted(score_.ties, "tie"), style::dim),
             side(text(opponent_, name_style(settings_.level)), score_.losses, Result::loss)});
    }

    Settings settings_;
    std::string opponent_;
    Score score_;
    std::optional<Result> result_;
    Span verdict_;
    Spans remarks_;
    LatestRounds rounds_;
};

}  // namespace

void open_duel_results(ScreenStack& screens, const DuelInPlay& duel, const LatestRounds& rounds) {
    screens.open<DuelResults>(duel, rounds);
}

}  // namespace arcade::duel
