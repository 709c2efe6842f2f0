// The duel on screen, whatever the rule set.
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

constexpr SizeByZoom side_width{24, 36, 54};
/// A longer match shows its score as a number.
constexpr int most_pips = 10;

constexpr int countdown_beats = 3;
constexpr Duration beat = 170ms;
constexpr Duration longest_show = 2s;

class DuelScreen : public Screen {
public:
    DuelScreen(ScreenStack& screens, const Settings& settings)
        : Screen(screens),
          duel_(screens.session(), settings),
          view_(settings.rules->make_view(duel_.game().rules(),
                                          [this](const Choice& choice) { offer(choice); })) {}

    std::string title() const override { return "Duel"; }
    std::string subtitle() const override {
        const long long round = score().rounds() + (shown_round() == nullptr ? 1 : 0);
        return fmt::format("Round {} · {}", round, describe(duel_.settings()));
    }
    Shortcuts shortcuts() override {
        const Action leave = [this] { ask_to_stop([this] { show_results(); }); };
        Shortcuts all{{key::enter, "results", leave}};
        if (!is_over()) all = view_->shortcuts();
        all.push_back({'m', "menu", [this] { ask_to_stop([this] { change_duel(); }); }});
        if (score().rounds() > 0 || pending_)
            all.insert(all.end(), {{'q', "stop", leave}, help_only({key::escape, "stop", leave})});
        return all;
    }
    std::string help() const override {
        return view_->help(duel_.opponent()) + "\n\n" + capitalised(duel_.opponent()) +
               " always chooses first. In the history, + is your win, − your loss and = a tie.";
    }
    bool would_lose_game() const override {
        return duel_.settings().finish_line() && score().rounds() > 0 && !is_over();
    }

    View view(const Context& context) override {
        const View picker = is_over() ? button(context, "See the results", Highlight::on,
                                               [this] { show_results(); })
                                      : view_->picker(context);
        const View hand = open_hand(context);
        const int picker_rows = context.has_borders ? context.size({3, 3, 5}) : 1;
        const View choices = context.has_art
                                 ? fixed_height(picker_rows, row({picker, hand}))
                                 : column({left(hand), fixed_height(picker_rows, picker)});
        const View history = rounds_.view(context, duel_.opponent_name());
        const View apart = gap(context.size({1, 2, 3}));
        return column({table(context), apart,
                       page(context, {paragraph(headline(context), context.has_art ? 1 : 2), apart,
                                      history, apart, choices})});
    }

    bool press(Key pressed) override { return !is_over() && view_->press(pressed); }

    Deadline due() const override { return due_; }
    void tick() override {
        due_.reset();
        if (pending_ && --beats_left_ > 0) {
            due_ = screens().now() + beat;
        } else if (pending_) {
            reveal();
        } else if (is_over()) {
            show_results();
        } else {
            duel_.mark_match_point();
        }
    }
    bool skip_animation() override {
        if (!pending_) return false;
        reveal();
        return true;
    }

    std::string on_close() override {
        skip_animation();
        return words::statistics(duel_.game(), duel_.opponent());
    }

private:
    const Score& score() const { return duel_.game().score(); }
    bool is_over() const { return duel_.game().winner().has_value(); }

    void ask_to_stop(const Action& stop) {
        confirm_if(would_lose_game(), screens(),
                   fmt::format("Give up this match? You have {}, and {} has {}.",
                               counted(score().wins, "win"), duel_.opponent(), score().losses),
                   "Give up", stop);
    }

    void show_results() {
        close();
        open_duel_results(screens(), duel_, rounds_);
    }

    void change_duel() {
        const std::string totals = score().rounds() > 0 ? words::totals(score()) : "";
        const bool is_given_up = would_lose_game();
        choose_duel(
            screens(), duel_.settings(), totals, is_given_up ? Action([] {}) : [this] { close(); });
        if (is_given_up) close();
    }

    /// The round is played at the reveal, so that the beak and the screen change together.
    void offer(const Choice& choice) {
        pending_ = choice;
        beats_left_ = countdown_beats;
        due_ = screens().now() + beat;
        screens().finch().play_tune(duel_.game().is_match_point() ? robot::Act::drum_roll
                                                                  : robot::Act::countdown);
    }

    void reveal() {
        last_ = duel_.play(*pending_);
        rounds_.add(*view_, last_.value());
        pending_.reset();
        due_.reset();
        // The Finch has more to show, once it has acted out this round.
        if (is_over() || duel_.game().is_match_point()) due_ = screens().now() + longest_show;
        if (is_over()) screens().ignore_picks();
    }

    const Round* shown_round() const { return pending_ || !last_ ? nullptr : &*last_; }

    /// "3...", then "3, 2...", then "3, 2, 1...".
    std::string countdown() const {
        std::vector<std::string> numbers;
        for (int number = countdown_beats; number >= beats_left_; --number)
            numbers.push_back(std::to_string(number));
        return join(numbers, ", ") + "...";
    }

    Spans headline(const Context& context) const {
        if (!view_->complaint().empty()) return {{view_->complaint(), style::bad}};
        if (pending_) return {{countdown(), style::warm}};
        Spans words{{duel_.settings().rules->in_brief}};
        if (const Round* round = shown_round())
            words = {{view_->explain(*round, duel_.opponent()) + ' '},
                     {words::verdict(round->result, duel_.opponent()), style_of(round->result)}};
        if (!context.has_art && !duel_.boast().empty())
            words.front() = {'"' + duel_.boast() + "\"  ", style::accent};
        if (is_over()) words.back().text = words::match_verdict(duel_.game(), duel_.opponent());
        if (duel_.game().is_match_point())
            words.push_back({"  " + words::match_point(score(), duel_.opponent()), style::warm});
        return words;
    }

    std::string speech() const {
        const Round* round = shown_round();
        const auto level = duel_.settings().level;
        if (pending_) return "Ready...";
        if (round == nullptr) return level ? rival(*level).greeting : "I have chosen. Your turn!";
        if (!duel_.boast().empty()) return duel_.boast();
        if (!level || round->result == Result::tie || score().rounds() % 2 == 0)
            return words::reaction(*round, score().rounds());
        return round->result == Result::loss ? rival(*level).gloat : rival(*level).sulk;
    }

    /// A pip for each win that is needed, or else a count.
    View tally(const Context& context, long long wins, Style style) const {
        const int needed = duel_.settings().finish_line().value_or(unlimited);
        if (needed > most_pips)
            return text(
                {{std::to_string(wins), style}, {wins == 1 ? " win" : " wins", style::dim}});
        Views pips;
        for (int pip = 0; pip < needed; ++pip) {
            if (pip > 0) pips.push_back(space(1 + context.zoom / 2));
            const View dot = pip < wins ? text("●", style) : text("○", style::dim);
            const Shade ink = pip < wins ? shade_of(style.tone) : shade::light_tile;
            pips.push_back(
                sprite(context, {"##", "##"}, {{'#', ink}}, std::min(context.zoom, 1), dot));
        }
        return row(pips);
    }

    View side_of_table(const Context& context, Side side) const {
        const bool is_yours = side == Side::you;
        const View who = is_yours ? text("You", style::strong)
                                  : text(duel_.opponent_name(), name_style(duel_.settings().level));
        const View wins = is_yours ? tally(context, score().wins, style::good)
                                   : tally(context, score().losses, style::bad);

        const Choice* choice = is_yours && pending_ ? &*pending_ : nullptr;
        const Choice* other = nullptr;
        if (const Round* round = shown_round()) {
            choice = is_yours ? &round->you : &round->finch;
            other = is_yours ? &round->finch : &round->you;
        }
        const View caption = choice != nullptr
                                 ? text(view_->caption(*choice))
                                 : text(is_yours ? "choose below" : "has chosen", style::dim);
        if (!context.has_art)
            return min_width(24, column({max_width(unlimited, who), wins, caption}));
        const int rows = picture_rows(context);
        const View unknown = banner(context, {"?", pending_ ? style::warm : style::dim});
        const View picture = choice != nullptr ? view_->picture(context, *choice, other)
                                               : column({fixed_height(rows - 1, unknown), caption});
        return min_width(context.size(side_width), column({max_width(unlimited, who), wins,
                                                           text(""), fixed_height(rows, picture)}));
    }

    View table(const Context& context) const {
        const BirdOptions look{.plumage = plumage_for(duel_.settings().level),
                               .is_listening = pending_.has_value(),
                               .speech_width = context.size({26, 38, 60})};
        return row({side_of_table(context, Side::you), space(1 + context.zoom),
                    speaking_bird(context, speech(), look), space(1 + context.zoom),
                    side_of_table(context, Side::finch)});
    }

    View open_hand(const Context& context) const {
        if (!duel_.shows_its_hand()) return {};
        if (is_over()) return text("");
        Spans cards;
        for (const Choice& card : low_to_high(duel_.game().rules().options(Side::finch)))
            cards.insert(cards.end(), {view_->token(card).words.front(), {" "}});
        const View title = text(duel_.opponent_name() + " holds ", style::dim);
        if (!context.has_art) return row({title, text(cards)});
        return min_width(20, left(flush_left({title, text(cards)})));
    }

    DuelInPlay duel_;
    std::unique_ptr<DuelView> view_;
    LatestRounds rounds_{*view_};
    std::optional<Round> last_;
    std::optional<Choice> pending_;  ///< Chosen, and waiting for the reveal.
    int beats_left_ = 0;
    Deadline due_;  ///< The next beat of the countdown, or what follows a result.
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

std::string describe(const Settings& settings) {
    std::string words = settings.rules->title;
    if (settings.is_learning() && !settings.level) words += " · learning";
    if (settings.finish_line()) words += fmt::format(" · first to {}", *settings.finish_line());
    return words;
}

void open_duel(ScreenStack& screens, const Settings& settings) {
    screens.finch().cancel_routine();
    screens.open<DuelScreen>(settings);
}

}  // namespace arcade::duel
