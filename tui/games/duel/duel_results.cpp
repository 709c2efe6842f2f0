// The duel's results screen, which shows who won, the totals, and any habit that the Finch noticed.
#include "logic/base/text.hpp"
#include "tui/curses/results_screen.hpp"
#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/games/duel/screens.hpp"
#include "tui/games/duel/words.hpp"

namespace arcade::duel {

using namespace curses;

namespace {

/// Returns the buttons for what to play next. After a win on the ladder, the first button starts a
/// match against the next rival, if there is one.
std::vector<MenuItem> next_duel_buttons(ScreenStack& screens, const DuelInPlay& duel) {
    const Settings& settings = duel.settings();
    const auto start_duel_action = [&screens](const Settings& next) {
        return [&screens, next] { open_duel(screens, next); };
    };
    std::vector<MenuItem> items{{"Play again", start_duel_action(settings)}};
    const bool has_next_rival = settings.level && *settings.level < ladder_levels;
    if (duel.game().winner() == Side::you && has_next_rival) {
        Settings next = settings;
        next.level = *settings.level + 1;
        items.insert(items.begin(), {"Next: " + rival(*next.level).name, start_duel_action(next)});
    } else {
        const Action open_chooser = [&screens, settings] {
            open_duel_chooser(screens, settings, /*message=*/"", /*before_start=*/[] {});
        };
        items.push_back({"Another duel", open_chooser});
    }
    return items;
}

/// Returns the player's result in the duel as a whole. Returns nullopt if they gave up a match
/// before either side had won it, even if they were ahead.
std::optional<Result> overall_result(const DuelInPlay& duel) {
    if (duel.settings().wins_needed() && !duel.game().winner()) return std::nullopt;
    return duel.game().score().result();
}

/// Returns what the robot does when the results appear. `result` is the player's, so the robot
/// celebrates only if that is a loss.
robot::Act closing_act(std::optional<Result> result) {
    if (result == Result::loss) return robot::Act::finale;
    return result == Result::win ? robot::Act::groans : robot::Act::nods;
}

/// Returns the sentence that says who won the duel, in the colour of that result.
Span overall_verdict(const DuelInPlay& duel) {
    const auto result = overall_result(duel);
    if (!result) return {"The match was not finished.", style::warm};
    const std::string verdict = duel.game().winner()
                                    ? words::match_verdict(duel.game(), duel.opponent())
                                    : words::verdict(*result, duel.opponent());
    return {verdict, style_of(*result)};
}

/// Returns the lines below the verdict: the rival's pattern or a clue to it, the player's habit,
/// the totals, and how well the opponent predicted. Any that do not apply are left out.
Spans result_details(const DuelInPlay& duel) {
    const Game& game = duel.game();
    Spans lines;
    const auto add_line = [&](const std::string& line, Style style = {}) {
        if (!line.empty()) lines.push_back({line + '\n', style});
    };
    add_line(duel.lesson());
    if (game.habit()) add_line(words::describe(*game.habit(), duel.opponent()));

    std::string totals = words::totals(game.score());
    const long long streak = game.score().best_streak;
    if (streak > 1) totals += " Your best run was " + std::to_string(streak) + " in a row.";
    add_line(totals, style::dim);

    if (game.prediction_stats())
        add_line(words::describe(*game.prediction_stats(), duel.opponent()), style::dim);
    return lines;
}

class DuelResults : public ResultsScreen {
public:
    DuelResults(ScreenStack& screens, const DuelInPlay& duel, LatestRounds rounds)
        : ResultsScreen(screens, next_duel_buttons(screens, duel),
                        closing_act(overall_result(duel))),
          settings_(duel.settings()),
          opponent_(duel.opponent_name()),
          score_(duel.game().score()),
          result_(overall_result(duel)),
          verdict_(overall_verdict(duel)),
          details_(result_details(duel)),
          rounds_(std::move(rounds)) {}

    std::string subtitle() const override { return describe_settings(settings_); }
    std::string title() const override { return "Duel"; }
    std::string help() const override {
        return "These are your totals. With no finish line, whoever won more rounds wins.\n\n"
               "  With 3 wins, 2 losses and 4 ties, you win.\n\n"
               "A learning Finch also tells you how many of your choices it guessed, "
               "and your clearest habit, if it found one. "
               "Pick a button with the arrows and Enter, or click it.";
    }

private:
    View results(const Context& context) override {
        const BirdOptions look{.plumage = plumage_for(settings_.level),
                               .speech_width = context.size({27, 40, 60}),
                               .speech_lines = 1};
        const View outcome =
            column({scoreboard(context), gap(), left(paragraph({verdict_}, 0, Align::left))});
        const View bird_view = speaking_bird(context, closing_speech(), look);
        const View details_view = scroller_.view(left(paragraph(details_, 0, Align::left)));
        return column({row({max_width(unlimited, outcome), bird_view}), gap(context.zoom),
                       details_view, gap(1 + context.zoom), rounds_.view(context, opponent_)});
    }

    /// Returns what the opponent says in its speech bubble.
    std::string closing_speech() const {
        if (!result_) return "Another time, then.";
        if (!settings_.level || result_ == Result::tie)
            return result_ == Result::win ? "You got me. Again?" : "Good game! Again?";
        const Rival& opponent = rival(*settings_.level);
        return result_ == Result::win ? opponent.speech_after_loss : opponent.speech_after_win;
    }

    /// Returns each side's number of wins in big digits, with the winner's number in colour.
    View scoreboard(const Context& context) const {
        const int full_scale = context.has_art ? context.size({2, 3, 5}) : 0;
        const bool fits_two_digits = std::max(score_.wins, score_.losses) < 100;
        const int scale = fits_two_digits ? full_scale : full_scale / 2;
        // `winning_result` is the player's result for which this side is the winner.
        const auto side_score = [&](const View& side_name, long long wins, Result winning_result) {
            const Style style = result_ == winning_result ? style_of(winning_result) : style::dim;
            const View number = big_text(context, {std::to_string(wins), style}, scale);
            return max_width(unlimited, column({side_name, gap(context.has_art ? 1 : 0), number}));
        };
        const View player_name = text("You", style::strong);
        const View opponent_name = text(opponent_, name_style(settings_.level));
        return row({side_score(player_name, score_.wins, Result::win),
                    text(counted(score_.ties, "tie"), style::dim),
                    side_score(opponent_name, score_.losses, Result::loss)});
    }

    Settings settings_;
    /// The opponent's name: "Finch", or a rival's name.
    std::string opponent_;
    Score score_;
    /// The player's result in the whole duel, or nullopt if they gave up the match.
    std::optional<Result> result_;
    /// The sentence that says who won.
    Span verdict_;
    /// The lines below the verdict, which scroll if they do not fit.
    Spans details_;
    LatestRounds rounds_;
};

}  // namespace

void open_duel_results(ScreenStack& screens, const DuelInPlay& duel, const LatestRounds& rounds) {
    screens.open<DuelResults>(duel, rounds);
}

}  // namespace arcade::duel
