// The duel's results screen, which shows the score, who won, and either side's habit.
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
    const bool has_next_rival = settings.rival_number && *settings.rival_number < rival_count;
    if (duel.game().winner() == Side::you && has_next_rival) {
        Settings next = settings;
        next.rival_number = *settings.rival_number + 1;
        items.insert(items.begin(),
                     {"Next: " + rival(*next.rival_number).name, start_duel_action(next)});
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
robot::GameEvent closing_event(std::optional<Result> result) {
    if (result == Result::loss) return robot::GameEvent::finale;
    return result == Result::win ? robot::GameEvent::groans : robot::GameEvent::nods;
}

/// Returns the sentence that says who won the duel, in the colour of that result.
Span overall_verdict(const DuelInPlay& duel) {
    const auto result = overall_result(duel);
    if (!result) return {"The match was not finished.", style::warm};
    if (result == Result::win)
        return {"You beat " + duel.opponent_in_sentence() + '.', style::good};
    if (result == Result::loss)
        return {capitalised(duel.opponent_in_sentence()) + " beat you.", style::bad};
    return {words::verdict(Result::tie, duel.opponent_in_sentence()), style_of(Result::tie)};
}

/// Returns the text below the verdict. First comes the rival's habit, or a clue to it. Then come,
/// dimly, the player's habit, their longest run of wins, and how well the opponent predicted. Any
/// that do not apply are left out.
Spans result_details(const DuelInPlay& duel, Prize prize) {
    const Game& game = duel.game();
    std::vector<std::string> notes;
    if (const auto habit = game.habit())
        notes.push_back(words::describe(*habit, duel.opponent_in_sentence()));
    if (const auto stats = game.prediction_stats())
        notes.push_back(words::describe(*stats, duel.opponent_in_sentence()));
    if (game.score().best_streak > 1)
        notes.push_back("You won " + counted(game.score().best_streak, "round") + " in a row.");

    Spans lines;
    const auto add_line = [&](const std::string& line, Style style) {
        if (!line.empty()) lines.push_back({line + '\n', style});
    };
    if (prize == Prize::trophy)
        add_line(words::champion(duel.settings().rules->title), style::warm);
    add_line(duel.rival_explanation(), style::plain);
    add_line(join(notes, " "), style::dim);
    return lines;
}

/// Returns a picture of a gold cup above the word "CHAMPION".
View trophy(const Context& context) {
    // clang-format off
    const Bitmap cup{"##.########.##",
                     "#.##########.#",
                     ".#.########.#.",
                     "....######....",
                     "......##......",
                     "....######...."};
    const View plain_cup = column({text(R"((|  1  |))", style::warm),
                                   text(R"(  \___/  )", style::warm),
                                   text(R"(  _|_|_  )", style::warm)});
    // clang-format on
    return column({sprite(context, cup, {{'#', shade::amber}}, context.size(art_scale), plain_cup),
                   gap(), banner(context, {"CHAMPION", style::warm})});
}

class DuelResults : public ResultsScreen {
public:
    DuelResults(ScreenStack& screens, const DuelInPlay& duel, LatestRounds rounds, Prize prize)
        : ResultsScreen(screens, next_duel_buttons(screens, duel),
                        closing_event(overall_result(duel))),
          settings_(duel.settings()),
          opponent_(duel.opponent_name()),
          score_(duel.game().score()),
          result_(overall_result(duel)),
          verdict_(overall_verdict(duel)),
          details_(result_details(duel, prize)),
          prize_(prize),
          rounds_(std::move(rounds)) {}

    std::string subtitle() const override { return describe_settings(settings_); }
    std::string title() const override { return "Duel"; }
    std::string help() const override {
        return "The two scores are the rounds that each side won. "
               "If you were not playing first to a number, the higher score wins.\n\n"
               "  With 3 wins, 2 losses and 4 ties, you win.\n\n"
               "Under each past round, + means you won, − you lost, and = a tie. "
               "A learning Finch also tells you how many of your choices it guessed, "
               "and any habit that it noticed.";
    }

private:
    View results(const Context& context) override {
        const BirdOptions look{.appearance = appearance_for(settings_.rival_number),
                               .speech_width = context.size({27, 40, 60}),
                               .speech_lines = 1};
        const bool shows_trophy = prize_ == Prize::trophy && context.has_art;
        const View picture = shows_trophy ? trophy(context) : scoreboard(context);
        const View outcome = column({picture, gap(), left(paragraph({verdict_}, 0, Align::left))});
        const View bird_view = speaking_bird(context, closing_speech(), look);
        const View details_view = scroller_.view(left(paragraph(details_, 0, Align::left)));
        return column({row({preferred_width(unlimited, outcome), bird_view}),
                       gap(context.has_art ? 1 + context.zoom : 0), details_view,
                       gap(1 + context.zoom), rounds_.view(context, opponent_)});
    }

    /// Returns what the opponent says in its speech bubble.
    std::string closing_speech() const {
        if (prize_ == Prize::trophy) return "You beat us all!";
        if (!result_) return "Another time, then.";
        if (!settings_.rival_number || result_ == Result::tie)
            return result_ == Result::win ? "You got me. Again?" : "Good game! Again?";
        const Rival& opponent = rival(*settings_.rival_number);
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
            return preferred_width(unlimited,
                                   column({side_name, gap(context.has_art ? 1 : 0), number}));
        };
        const View player_name = text("You", style::strong);
        const View opponent_name = text(opponent_, name_style(settings_.rival_number));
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
    Prize prize_;
    LatestRounds rounds_;
};

}  // namespace

void open_duel_results(ScreenStack& screens, const DuelInPlay& duel, const LatestRounds& rounds,
                       Prize prize) {
    screens.open<DuelResults>(duel, rounds, prize);
}

}  // namespace arcade::duel
