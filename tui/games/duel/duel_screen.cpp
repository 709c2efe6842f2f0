// The duel on screen, whatever the rule set.
#include <deque>

#include "logic/text.hpp"
#include "tui/curses/dialogs.hpp"
#include "tui/curses/widgets/banner.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/games/duel/screens.hpp"
#include "tui/games/duel/session.hpp"
#include "tui/games/duel/view.hpp"
#include "tui/games/duel/words.hpp"

namespace arcade::duel {

using namespace curses;

namespace {

constexpr int countdown_beats = 3;
constexpr Duration beat = 170ms;
constexpr std::size_t recent_rounds = 20;

Style style_of(Result result) {
    switch (result) {
        case Result::win: return style::good;
        case Result::loss: return style::bad;
        case Result::tie: break;
    }
    return style::warm;
}

const char* mark_for(Result result) {
    switch (result) {
        case Result::win: return " W";
        case Result::loss: return " L";
        case Result::tie: break;
    }
    return " =";
}

class DuelScreen : public Screen {
public:
    DuelScreen(ScreenStack& screens, const Settings& settings)
        : Screen(screens),
          duel_(screens.session(), settings),
          view_(settings.rules->make_view(duel_.game().rules(),
                                          [this](const Choice& choice) { offer(choice); })) {}

    std::string title() const override { return "Duel"; }
    std::string subtitle() const override {
        const bool learning = duel_.settings().strategy == Strategy::learning;
        return std::string(duel_.settings().rules->title) + (learning ? " · learning Finch" : "");
    }
    Shortcuts shortcuts() override {
        Shortcuts all = view_->shortcuts();
        all.push_back({'m', "menu",
                       [this] { choose_duel(screens(), duel_.settings(), [this] { close(); }); }});
        if (score().rounds() > 0 || pending_) {
            all.push_back({'q', "stop", [this] { show_results(); }});
            all.push_back({key::escape, "", [this] { go_back(); }});
        }
        return all;
    }
    std::string help() const override {
        return view_->help() +
               "\n\nThe Finch always chooses first. m changes the rules, and q "
               "stops and shows the totals.";
    }

    View view(const Context& context) override {
        const bool has_just_begun = score().rounds() == 1 && !pending_;
        return column(
            {score_line(), gap(), sides(context), gap(), paragraph(headline(), 1),
             text(has_just_begun ? "Choose again, for as long as you like." : "", style::dim),
             view_->picker(), gap(), recent_line()});
    }

    bool press(Key pressed) override { return view_->press(pressed); }

    Deadline due() const override { return pending_ ? Deadline(next_beat_) : std::nullopt; }
    void tick() override {
        next_beat_ += beat;
        if (--beats_left_ == 0) reveal();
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

    void show_results() {
        close();
        open_duel_results(
            screens(), duel_.game(),
            [&stack = screens(), settings = duel_.settings()] { open_duel(stack, settings); });
    }

    void go_back() {
        close();
        screens().notify(words::totals(score()));
    }

    /// The round is played at the reveal, so that the beak and the screen change together.
    void offer(const Choice& choice) {
        pending_ = choice;
        beats_left_ = countdown_beats;
        next_beat_ = screens().now() + beat;
    }

    void reveal() {
        recent_.push_back(duel_.play(*pending_).value());
        if (recent_.size() > recent_rounds) recent_.pop_front();
        pending_.reset();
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

    Spans headline() const {
        if (!view_->complaint().empty()) return {{view_->complaint(), style::bad}};
        if (pending_) return {{countdown(), style::warm}};
        const Round* round = shown_round();
        if (round == nullptr) return {{std::string(duel_.settings().rules->in_brief)}};
        return {{view_->explain(*round) + "  "},
                {words::verdict(round->result), style_of(round->result)}};
    }

    View score_line() const {
        const long long round = score().rounds() + (shown_round() == nullptr ? 1 : 0);
        const std::string streak =
            score().streak > 1 ? std::to_string(score().streak) + " in a row!" : "";
        const View totals = text({{"You "},
                                  {std::to_string(score().wins), style::good},
                                  {"    Finch "},
                                  {std::to_string(score().losses), style::bad},
                                  {"    Ties "},
                                  {std::to_string(score().ties), style::warm}});
        return wide(74, across(left(text("Round " + std::to_string(round), style::dim)), totals,
                               right(text(streak, style::good))));
    }

    View sides(const Context& context) const {
        View yours = side("You", text("Choose below", style::dim), {}, false);
        View theirs = side("Finch", banner(context, {"?", pending_ ? style::warm : style::dim}),
                           {"has chosen", style::dim}, false);
        if (pending_) yours = chosen_side("You", *pending_, nullptr, false);
        if (const Round* round = shown_round()) {
            yours = chosen_side("You", round->you, &round->finch, round->result == Result::win);
            theirs = chosen_side("Finch", round->finch, &round->you, round->result == Result::loss);
        }
        return row({yours, space(3), bird(context), space(2), theirs});
    }

    static View side(const char* who, const View& picture, const Span& caption, bool won) {
        return boxed(sized({24, 6}, picture), won ? style::accent : style::dim, who, caption);
    }

    View chosen_side(const char* who, const Choice& choice, const Choice* other, bool won) const {
        return side(who, view_->picture(choice, other),
                    {view_->caption(choice) + (won ? " wins" : ""), style::strong}, won);
    }

    View recent_line() const {
        Spans marks{{recent_.empty() ? "" : "Last rounds ", style::dim}};
        for (const Round& round : recent_)
            marks.push_back({mark_for(round.result), style_of(round.result)});
        return text(marks);
    }

    DuelSession duel_;
    std::unique_ptr<DuelView> view_;
    std::deque<Round> recent_;
    std::optional<Choice> pending_;  ///< Chosen, and waiting for the reveal.
    int beats_left_ = 0;
    Time next_beat_;
};

}  // namespace

void open_duel(ScreenStack& screens, const Settings& settings) {
    screens.finch().settle();
    screens.open<DuelScreen>(settings);
}

void choose_duel(ScreenStack& screens, const Settings& settings, const Action& before) {
    std::vector<MenuItem> items;
    int selected = 0;
    const auto offer = [&](const Settings& offered, const char* detail) {
        const int place = static_cast<int>(items.size());
        if (offered == settings) selected = place;
        const auto start = [&screens, offered, before] {
            before();
            open_duel(screens, offered);
        };
        items.push_back(
            {std::string(offered.rules->title), start, static_cast<Key>('1' + place), detail});
    };
    for (const RuleSet* rules : rule_sets()) {
        offer({rules, Strategy::random}, "A random Finch");
        if (rules->learnable) offer({rules, Strategy::learning}, "A Finch that learns you");
    }
    screens.open<ChoiceDialog>("Duel", "What will you duel with?", items, selected);
}

}  // namespace arcade::duel
