// The duel on screen, whatever the rule set.
#include <deque>

#include <fmt/format.h>

#include "logic/text.hpp"
#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/curses/widgets/menu.hpp"
#include "tui/games/duel/duel_in_play.hpp"
#include "tui/games/duel/screens.hpp"
#include "tui/games/duel/view.hpp"
#include "tui/games/duel/words.hpp"

namespace arcade::duel {

using namespace curses;

namespace {

constexpr Sizes space_between_totals{4, 12, 20};
constexpr Sizes score_line_width{76, 116, 156};

constexpr int countdown_beats = 3;
constexpr Duration beat = 170ms;
constexpr Duration longest_show = 2s;
constexpr std::size_t recent_rounds = 24;

class DuelScreen : public Screen {
public:
    DuelScreen(ScreenStack& screens, const Settings& settings)
        : Screen(screens),
          duel_(screens.session(), settings),
          view_(settings.rules->make_view(duel_.game().rules(),
                                          [this](const Choice& choice) { offer(choice); })) {}

    std::string title() const override { return "Duel"; }
    std::string subtitle() const override {
        const Settings& settings = duel_.settings();
        std::string words = settings.finish_line()
                                ? "First to " + std::to_string(*settings.finish_line()) + " · "
                                : "";
        if (settings.level) words += fmt::format("level {} · ", *settings.level);
        return words + settings.rules->title +
               (settings.is_learning() && !settings.level ? " · learning Finch" : "");
    }
    Shortcuts shortcuts() override {
        const Action leave = [this] { show_results(); };
        Shortcuts all{{key::enter, "results", leave}};
        if (!is_over()) all = view_->shortcuts();
        all.push_back({'m', "menu", [this] { change_duel(); }});
        if (score().rounds() > 0 || pending_)
            all.insert(all.end(), {{'q', "stop", leave}, unlisted({key::escape, "stop", leave})});
        return all;
    }
    std::string help() const override {
        return view_->help() + "\n\nThe Finch always chooses first.";
    }

    View view(const Context& context) override {
        const View picker =
            is_over() ? button(context, "See the results", true, [this] { show_results(); })
                      : view_->picker(context);
        return column({score_line(context), gap(), sides(context), gap(), big_headline(context),
                       paragraph(headline(context), context.art ? 1 : 2), gap(), open_hand(context),
                       picker, gap(), recent_choices(context)});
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

    std::string leave() override {
        skip_animation();
        return words::statistics(duel_.game());
    }

private:
    const Score& score() const { return duel_.game().score(); }
    bool is_over() const { return duel_.game().winner().has_value(); }

    void show_results() {
        close();
        open_duel_results(screens(), duel_);
    }

    void change_duel() {
        const std::string totals = score().rounds() > 0 ? words::totals(score()) : "";
        choose_duel(screens(), duel_.settings(), totals, [this] { close(); });
    }

    /// The round is played at the reveal, so that the beak and the screen change together.
    void offer(const Choice& choice) {
        pending_ = choice;
        beats_left_ = countdown_beats;
        due_ = screens().now() + beat;
        screens().finch().sound(duel_.game().is_match_point() ? robot::Act::drum_roll
                                                              : robot::Act::countdown);
    }

    void reveal() {
        recent_.push_back(duel_.play(*pending_).value());
        if (recent_.size() > recent_rounds) recent_.pop_front();
        pending_.reset();
        due_.reset();
        // The Finch has more to show, once it has acted out this round.
        if (is_over() || duel_.game().is_match_point()) due_ = screens().now() + longest_show;
        if (is_over()) screens().ignore_picks();
    }

    const Round* shown_round() const {
        return pending_ || recent_.empty() ? nullptr : &recent_.back();
    }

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
            words = {{view_->explain(*round) + "  "},
                     {words::verdict(round->result, duel_.opponent()), style_of(round->result)}};
        if (!context.art && !duel_.boast().empty())
            words.front() = {'"' + duel_.boast() + "\"  ", style::accent};
        if (is_over()) words.back().text = words::match_verdict(duel_.game(), duel_.opponent());
        if (duel_.game().is_match_point())
            words.push_back({"  " + words::match_point(score(), duel_.opponent()), style::warm});
        return words;
    }

    View big_headline(const Context& context) const {
        if (context.zoom == 0 || duel_.shows_its_hand()) return {};
        const Round* round = shown_round();
        Span words{pending_ ? std::to_string(beats_left_) : " ", style::warm};
        if (round != nullptr) words = {words::banner(round->result), style_of(round->result)};
        return big(context, words, context.zoom);
    }

    std::string speech() const {
        const Round* round = shown_round();
        const auto level = duel_.settings().level;
        if (pending_) return "Ready...";
        if (round == nullptr) return level ? rival(*level).greeting : "I have chosen. Your turn!";
        if (!duel_.boast().empty()) return duel_.boast();
        if (!level || round->result == Result::tie || score().rounds() % 2 == 0)
            return words::reaction(round->result, score().rounds());
        return round->result == Result::loss ? rival(*level).gloat : rival(*level).sulk;
    }

    View score_line(const Context& context) const {
        const long long round = score().rounds() + (shown_round() == nullptr ? 1 : 0);
        const std::string streak =
            score().streak > 1 ? std::to_string(score().streak) + " in a row!" : "";
        const View apart = space(context.size(space_between_totals));
        const View totals = row({figure(context, "You", score().wins, style::good), apart,
                                 figure(context, duel_.opponent_name(), score().losses, style::bad),
                                 apart, figure(context, "Ties", score().ties, style::warm)});
        return max_width(context.size(score_line_width),
                         across(left(text("Round " + std::to_string(round), style::dim)), totals,
                                right(label(streak, style::good))));
    }

    /// One side of the table: a picture in a box if there is room for art, and else only words.
    struct SideView {
        std::string who;
        View picture;
        Span caption;
        bool won = false;
    };

    SideView chosen(const Context& context, const std::string& who, const Choice& choice,
                    const Choice* other, bool won) const {
        return {who,
                context.art ? view_->picture(context, choice, other) : View(),
                {view_->caption(choice) + (won ? " wins" : ""), style::strong},
                won};
    }

    static View side(const Context& context, const SideView& side) {
        const Style border = side.won ? style::accent : style::dim;
        if (!context.borders) return max_width(25, text({{side.who + ": ", border}, side.caption}));
        if (!context.art) return boxed(min_size({24, 1}, text({side.caption})), border, side.who);
        constexpr std::array<Extent, 3> by_zoom{{{24, 7}, {36, 14}, {58, 21}}};
        return boxed(min_size(by_zoom.at(context.zoom), side.picture), border, side.who,
                     side.caption);
    }

    View sides(const Context& context) const {
        SideView yours{"You", {}, {"choose below", style::dim}};
        SideView theirs{duel_.opponent_name(),
                        banner(context, {"?", pending_ ? style::warm : style::dim}),
                        {"has chosen", style::dim}};
        if (pending_) yours = chosen(context, "You", *pending_, nullptr, false);
        if (const Round* round = shown_round()) {
            yours = chosen(context, "You", round->you, &round->finch, round->result == Result::win);
            theirs = chosen(context, duel_.opponent_name(), round->finch, &round->you,
                            round->result == Result::loss);
        }
        return row({side(context, yours), space(2), bird(context, speech(), pending_.has_value()),
                    space(2), side(context, theirs)});
    }

    /// On the ladder a class reasons from these lists, so in the biggest window they are big too.
    View token(const Context& context, const Choice& choice, Style style) const {
        const bool is_big =
            context.zoom == 2 && duel_.settings().level && usable_scale(context, 1) > 0;
        return row({text(repeat(" ", is_big ? 6 : 1)),
                    big(context, {view_->token(choice, is_big), style}, is_big ? 1 : 0)});
    }

    View open_hand(const Context& context) const {
        if (!duel_.shows_its_hand() || is_over()) return {};
        Choices hand = duel_.game().rules().options(Side::finch);
        std::ranges::stable_sort(hand, {},
                                 [](const Choice& card) { return std::get<Card>(card).rank; });
        Views parts{text(duel_.opponent_name() + " holds")};
        for (const Choice& card : hand)
            parts.insert(parts.end(), {space(), token(context, card, style::warm)});
        return row(parts);
    }

    /// A column for each of the latest rounds that fit. The winner's choice has a star.
    View recent_choices(const Context& context) const {
        const auto entry = [=, this](const Choice& choice, bool won, Style style) {
            return row({token(context, choice, won ? style : style::plain),
                        text(won ? "* " : "  ", style)});
        };
        const Choice any = duel_.game().rules().landmarks().front();
        const int rows = token(context, any, {}).need(unlimited).least.height;
        const auto make = [=, this](Extent room) {
            if (recent_.empty()) return View();
            const View names =
                column({min_size({0, rows}, text("You ", style::dim)),
                        min_size({0, rows}, text(duel_.opponent_name() + ' ', style::dim))});
            Views columns{names};
            int spare = room.width - names.need(room.width).least.width;
            for (std::size_t left = recent_.size(); left > 0; --left) {
                const Round& round = recent_[left - 1];
                const View both =
                    column({entry(round.you, round.result == Result::win, style::good),
                            entry(round.finch, round.result == Result::loss, style::bad)});
                spare -= both.need(room.width).least.width;
                if (spare >= 0) columns.insert(columns.begin() + 1, both);
            }
            return row(columns);
        };
        return made_to_fit({{0, 2 * rows}, {unlimited, 2 * rows}}, make);
    }

    DuelInPlay duel_;
    std::unique_ptr<DuelView> view_;
    std::deque<Round> recent_;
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

void open_duel(ScreenStack& screens, const Settings& settings) {
    screens.finch().settle();
    screens.open<DuelScreen>(settings);
}

}  // namespace arcade::duel
