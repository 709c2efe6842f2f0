// The screen on which a duel is played. It works for every rule set, through a DuelView.
#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "tui/curses/dialogs.hpp"
#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/curses/widgets/menu.hpp"
#include "tui/games/duel/duel_in_play.hpp"
#include "tui/games/duel/history_view.hpp"
#include "tui/games/duel/screens.hpp"
#include "tui/games/duel/view.hpp"
#include "tui/games/duel/words.hpp"

namespace arcade::duel {

using namespace curses;

namespace {

/// The width of each side's area, to the left and the right of the bird.
constexpr SizeByZoom side_width{24, 36, 54};
/// The longest match whose score is drawn as a row of dots. A longer one shows a number.
constexpr int max_score_dots = 10;

/// The countdown before each reveal starts at this number.
constexpr int countdown_start = 3;
/// How long the countdown stays on each number.
constexpr Duration countdown_interval = 170ms;
/// The longest time that the robot takes to act out the result of a round.
constexpr Duration max_routine_duration = 2s;

/// How long keys are ignored after the last card of a hand has been played automatically. A key
/// that was meant for that card must not play a card from the new hand.
constexpr Duration late_key_time = 700ms;

/// Plays one duel. In each round the player picks a choice, a short countdown runs, and then both
/// choices are revealed.
class DuelScreen : public Screen {
public:
    DuelScreen(ScreenStack& screens, const Settings& settings)
        : Screen(screens),
          duel_(screens.session(), settings),
          view_(settings.rules->make_view(
              duel_.game().rules(), [this](const Choice& choice) { start_countdown(choice); })) {}

    std::string title() const override { return "Duel"; }
    std::string subtitle() const override {
        // While a result is on screen, the title keeps the number of that round.
        const long long round = score().rounds() + (shown_round() == nullptr ? 1 : 0);
        return fmt::format("Round {} · {}", round, describe_settings(duel_.settings()));
    }
    Shortcuts shortcuts() override {
        const Action stop = [this] { ask_to_stop([this] { open_results(); }); };
        const Action open_menu = [this] { ask_to_stop([this] { change_duel(); }); };
        Shortcuts all{{key::enter, "results", stop}};
        if (!is_over()) all = view_->shortcuts();
        all.push_back({'m', "menu", open_menu});
        const bool has_started = score().rounds() > 0 || pending_choice_;
        if (has_started) {
            all.push_back({'q', "stop", stop});
            all.push_back(help_only({key::escape, "stop", stop}));
        }
        return all;
    }
    std::string help() const override {
        return view_->help(duel_.opponent_in_sentence()) + "\n\n" +
               capitalised(duel_.opponent_in_sentence()) +
               " chooses before you, so it cannot cheat. "
               "Under each past round, + means you won, − you lost, and = a tie.";
    }
    bool would_lose_game() const override {
        return duel_.settings().wins_needed() && score().rounds() > 0 && !is_over();
    }

    View view(const Context& context) override {
        const View picker = is_over() ? button(context, "See the results", Highlight::on,
                                               [this] { open_results(); })
                                      : view_->picker(context);
        const View hand = opponent_hand_view(context);
        const int picker_rows = context.size({3, 3, 5});
        const View choices = context.has_art ? fixed_height(picker_rows, row({picker, hand}))
                                             : column({left(hand), picker});
        const View history = rounds_.view(context, duel_.opponent_name());
        const View spacer = gap(context.size({1, 2, 3}));
        const int headline_rows = context.has_art ? 1 : 2;
        const View message = paragraph(headline(context), headline_rows);
        return column(
            {arena(context), spacer, page(context, {message, spacer, history, spacer, choices})});
    }

    bool press(Key pressed) override {
        if (is_over()) return false;
        const bool is_late_key = digit_of(pressed) && screens().now() < ignore_digits_until_;
        return is_late_key || view_->press(pressed);
    }

    Deadline due() const override { return next_tick_; }
    void tick() override {
        next_tick_.reset();
        if (pending_choice_) {
            advance_countdown();
        } else if (has_one_option()) {
            start_countdown(duel_.game().rules().options(Side::you).front());
            is_automatic_round_ = true;
        } else {
            duel_.announce_match_point();
        }
    }
    bool skip_animation() override {
        if (!pending_choice_) return false;
        reveal();
        return true;
    }

    std::string on_close() override {
        skip_animation();
        return words::statistics(duel_.game(), duel_.opponent_in_sentence());
    }

private:
    const Score& score() const { return duel_.game().score(); }
    bool is_over() const { return duel_.game().winner().has_value(); }

    /// Returns true if the player has nothing to decide, as with the last card of a hand.
    bool has_one_option() const { return duel_.game().rules().options(Side::you).size() == 1; }

    /// Returns true if this duel is on the ladder, and the player has beaten all five rivals with
    /// its rule set.
    bool is_champion() const {
        const Settings& settings = duel_.settings();
        return settings.rival_number &&
               LadderProgress(screens().session().ledger()).is_champion(*settings.rules);
    }

    /// Runs `stop`. If that would abandon an unfinished match, asks the player to confirm first.
    void ask_to_stop(const Action& stop) {
        const std::string question =
            fmt::format("This match is not over.\nYou have {}, and {} has {}.",
                        counted(score().wins, "win"), duel_.opponent_in_sentence(), score().losses);
        confirm_if(would_lose_game(), screens(), question, "Give up", stop);
    }

    /// Replaces this screen with the results screen.
    void open_results() {
        close();
        const bool became_champion = !was_champion_ && is_champion();
        open_duel_results(screens(), duel_, rounds_, became_champion ? Prize::trophy : Prize::none);
    }

    /// Opens the screen for choosing another duel. A match that the player has just agreed to give
    /// up ends at once. Any other duel stays open until a new one is picked, so Esc returns to it.
    void change_duel() {
        const std::string totals = score().rounds() > 0 ? words::totals(score()) : "";
        if (would_lose_game()) {
            open_duel_chooser(screens(), duel_.settings(), totals, /*before_start=*/[] {});
            close();
        } else {
            open_duel_chooser(screens(), duel_.settings(), totals,
                              /*before_start=*/[this] { close(); });
        }
    }

    /// Takes the player's choice, and starts the countdown. The round is not played until the
    /// countdown ends, so that the robot's beak and the screen change together.
    void start_countdown(const Choice& choice) {
        pending_choice_ = choice;
        countdown_number_ = countdown_start;
        next_tick_ = screens().now() + countdown_interval;
        screens().finch().play_tune(duel_.game().is_match_point() ? robot::GameEvent::drum_roll
                                                                  : robot::GameEvent::countdown);
    }

    /// Moves the countdown on to its next number, or reveals the round after the last number.
    void advance_countdown() {
        --countdown_number_;
        if (countdown_number_ > 0) {
            next_tick_ = screens().now() + countdown_interval;
        } else {
            reveal();
        }
    }

    /// Ends the countdown, and plays the round with the player's pending choice.
    void reveal() {
        last_round_ = duel_.play(*pending_choice_);
        rounds_.add(*view_, last_round_.value());
        pending_choice_.reset();
        next_tick_.reset();
        // The robot finishes acting out this round before a last card or a match point follows.
        if (!is_over() && (has_one_option() || duel_.game().is_match_point()))
            next_tick_ = screens().now() + max_routine_duration;
        if (is_over() || is_automatic_round_) screens().ignore_enter_briefly();
        if (is_automatic_round_) ignore_digits_until_ = screens().now() + late_key_time;
        is_automatic_round_ = false;
    }

    /// Returns the round whose result is on screen. Returns null before the first round, and during
    /// a countdown.
    const Round* shown_round() const {
        if (pending_choice_ || !last_round_) return nullptr;
        return &*last_round_;
    }

    /// Returns the countdown so far: "3...", then "3, 2...", and then "3, 2, 1...".
    std::string countdown_text() const {
        std::vector<std::string> numbers;
        for (int number = countdown_start; number >= countdown_number_; --number)
            numbers.push_back(std::to_string(number));
        return join(numbers, ", ") + "...";
    }

    /// Returns the main line of text: an error, the countdown, the last round's result, or before
    /// the first round a summary of the rules.
    Spans headline(const Context& context) const {
        if (!view_->error_message().empty()) return {{view_->error_message(), style::bad}};
        if (pending_choice_) return {{countdown_text(), style::warm}};
        Spans parts{{duel_.settings().rules->summary}};
        if (const Round* round = shown_round())
            parts = {{view_->explain(*round, duel_.opponent_in_sentence()) + ' '},
                     {words::verdict(round->result, duel_.opponent_in_sentence()),
                      style_of(round->result)}};
        // A small window has no speech bubble, so there a boast replaces the explanation.
        if (!context.has_art && !duel_.boast().empty())
            parts.front() = {'"' + duel_.boast() + "\"  ", style::accent};
        if (is_over())
            parts.back().text = words::match_verdict(duel_.game(), duel_.opponent_in_sentence());
        if (duel_.game().is_match_point())
            parts.push_back(
                {"  " + words::match_point(score(), duel_.opponent_in_sentence()), style::warm});
        return parts;
    }

    /// Returns what the opponent says in its speech bubble.
    std::string speech() const {
        const Round* round = shown_round();
        const auto rival_number = duel_.settings().rival_number;
        if (pending_choice_) return "Ready...";
        if (round == nullptr)
            return rival_number ? rival(*rival_number).greeting : "I have chosen. Your turn!";
        if (!duel_.boast().empty()) return duel_.boast();
        // A rival has one saying for a win and one for a loss, so it uses them only in odd rounds.
        if (!rival_number || round->result == Result::tie || score().rounds() % 2 == 0)
            return words::reaction(*round, score().rounds());
        const Rival& opponent = rival(*rival_number);
        const bool rival_won = round->result == Result::loss;
        return rival_won ? opponent.speech_after_win : opponent.speech_after_loss;
    }

    /// Returns one side's score. A short match has a dot for each win that is needed, which is
    /// filled in once it is won. Any other duel has the number of wins.
    View score_view(const Context& context, long long wins, Style style) const {
        const std::optional<int> needed = duel_.settings().wins_needed();
        if (!needed || *needed > max_score_dots)
            return text(
                {{std::to_string(wins), style}, {wins == 1 ? " win" : " wins", style::dim}});
        const Bitmap square{"##", "##"};
        const int scale = std::min(context.zoom, 1);
        Views dots;
        for (int dot = 0; dot < *needed; ++dot) {
            if (dot > 0) dots.push_back(space(1 + context.zoom / 2));
            const bool is_won = dot < wins;
            const View plain_dot = is_won ? text("●", style) : text("○", style::dim);
            const Shade fill = is_won ? shade_of(style.tone) : shade::light_tile;
            dots.push_back(sprite(context, square, {{'#', fill}}, scale, plain_dot));
        }
        return row(dots);
    }

    /// Returns one side's area: its name, its score, and its choice if that can be shown yet.
    View side_view(const Context& context, Side side) const {
        const bool is_player = side == Side::you;
        const View side_name =
            is_player ? text("You", style::strong)
                      : text(duel_.opponent_name(), name_style(duel_.settings().rival_number));
        const View heading = preferred_width(unlimited, side_name);
        const View wins = is_player ? score_view(context, score().wins, style::good)
                                    : score_view(context, score().losses, style::bad);

        // During the countdown, only the player's own choice is shown.
        const Choice* choice = is_player && pending_choice_ ? &*pending_choice_ : nullptr;
        const Choice* opposing = nullptr;
        if (const Round* round = shown_round()) {
            choice = is_player ? &round->you : &round->finch;
            opposing = is_player ? &round->finch : &round->you;
        }
        const char* placeholder = is_player ? "choose below" : "has chosen";
        const View caption =
            choice != nullptr ? text(view_->caption(*choice)) : text(placeholder, style::dim);
        constexpr int width_without_art = 24;
        if (!context.has_art) return min_width(width_without_art, column({heading, wins, caption}));

        const int rows = picture_rows(context);
        const View question_mark =
            banner(context, {"?", pending_choice_ ? style::warm : style::dim});
        const View picture = choice != nullptr
                                 ? view_->picture(context, *choice, opposing)
                                 : column({fixed_height(rows - 1, question_mark), caption});
        return min_width(context.size(side_width),
                         column({heading, wins, text(""), fixed_height(rows, picture)}));
    }

    /// Returns the top part of the screen: the player's side, the bird, and the opponent's side.
    View arena(const Context& context) const {
        const BirdOptions look{.appearance = appearance_for(duel_.settings().rival_number),
                               .is_listening = pending_choice_.has_value(),
                               .speech_width = context.size({26, 38, 60})};
        return row({side_view(context, Side::you), space(1 + context.zoom),
                    speaking_bird(context, speech(), look), space(1 + context.zoom),
                    side_view(context, Side::finch)});
    }

    /// Returns the list of the opponent's cards, or an empty view unless it plays with them open.
    View opponent_hand_view(const Context& context) const {
        if (!duel_.shows_opponents_hand()) return {};
        if (is_over()) return text("");  // The blank row stops the layout from jumping.
        Spans cards;
        for (const Choice& card : sorted_by_rank(duel_.game().rules().options(Side::finch))) {
            if (!cards.empty()) cards.push_back({" "});
            cards.push_back(view_->choice_tile(card).abbreviation);
        }
        const View title = text(duel_.opponent_name() + " holds ", style::dim);
        if (!context.has_art) return row({title, text(cards)});
        constexpr int hand_width = 16;
        return min_width(hand_width, left(flush_left({title, text(cards)})));
    }

    DuelInPlay duel_;
    /// Draws the choices of this duel's rule set, and takes the player's choice.
    std::unique_ptr<DuelView> view_;
    LatestRounds rounds_{*view_};
    /// The round that was played last, or nullopt before the first.
    std::optional<Round> last_round_;
    /// The player's choice while the countdown runs, and nullopt at any other time.
    std::optional<Choice> pending_choice_;
    /// The number that the countdown has reached.
    int countdown_number_ = 0;
    /// True if the player had already beaten all five rivals when this duel began.
    bool was_champion_ = is_champion();
    /// True while the countdown runs for a choice that the screen made, because it was the only
    /// one.
    bool is_automatic_round_ = false;
    /// The time until which digit keys are ignored, after a round that was played automatically.
    Time ignore_digits_until_;
    /// When tick() should next run: to advance the countdown, to play the last card of a hand, or
    /// to have the robot mark a match point.
    Deadline next_tick_;
};

}  // namespace

Style style_of(Result result) {
    switch (result) {
        case Result::win: return style::good;
        case Result::loss: return style::bad;
        case Result::tie: break;
    }
    return style::warm;
}

std::string describe_settings(const Settings& settings) {
    std::string description = settings.rules->title;
    if (settings.is_learning() && !settings.rival_number) description += " · learning";
    if (const auto wins = settings.wins_needed())
        description += fmt::format(" · first to {}", *wins);
    return description;
}

void open_duel(ScreenStack& screens, const Settings& settings) {
    screens.finch().cancel_routine();
    screens.open<DuelScreen>(settings);
}

}  // namespace arcade::duel
