// The duel on screen, whatever the rule set.
#include <deque>

#include "logic/text.hpp"
#include "tui/curses/dialogs.hpp"
#include "tui/curses/widgets/big.hpp"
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
constexpr std::size_t recent_rounds = 18;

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
            all.push_back({key::escape, "back", [this] { go_back(); }});
        }
        return all;
    }
    std::string help() const override {
        return view_->help() + "\n\nThe Finch always chooses first.";
    }

    View view(const Context& context) override {
        return column({score_line(context), gap(), sides(context), gap(), big_headline(context),
                       paragraph(headline(), context.art ? 1 : 2), gap(), view_->picker(context),
                       gap(), recent_line()});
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

    View big_headline(const Context& context) const {
        if (context.zoom == 0) return {};
        const Round* round = shown_round();
        Span words{pending_ ? std::to_string(beats_left_) : " ", style::warm};
        if (round != nullptr) words = {words::banner(round->result), style_of(round->result)};
        return big(context, words, context.zoom);
    }

    std::string speech() const {
        const Round* round = shown_round();
        if (round == nullptr) return pending_ ? "Ready..." : "I have chosen. Your turn!";
        return words::reaction(round->result, score().rounds());
    }

    View score_line(const Context& context) const {
        const long long round = score().rounds() + (shown_round() == nullptr ? 1 : 0);
        const std::string streak =
            score().streak > 1 ? std::to_string(score().streak) + " in a row!" : "";
        const View apart = space(4 + 8 * context.zoom);
        const View totals = row({figure(context, "You", score().wins, style::good), apart,
                                 figure(context, "Finch", score().losses, style::bad), apart,
                                 figure(context, "Ties", score().ties, style::warm)});
        return wide(76 + 40 * context.zoom,
                    across(left(text("Round " + std::to_string(round), style::dim)), totals,
                           right(label(streak, style::good))));
    }

    /// One side of the table: a picture in a box if there is room for art, and else only words.
    struct SideView {
        const char* who;
        View picture;
        Span caption;
        bool won = false;
    };

    SideView chosen(const Context& context, const char* who, const Choice& choice,
                    const Choice* other, bool won) const {
        return {who,
                context.art ? view_->picture(context, choice, other) : View(),
                {view_->caption(choice) + (won ? " wins" : ""), style::strong},
                won};
    }

    static View side(const Context& context, const SideView& side) {
        const Style border = side.won ? style::accent : style::dim;
        if (!context.borders)
            return wide(25, text({{side.who + std::string(": "), border}, side.caption}));
        if (!context.art) return boxed(sized({24, 1}, text({side.caption})), border, side.who);
        constexpr std::array<Extent, 3> by_zoom{{{24, 7}, {36, 14}, {58, 21}}};
        return boxed(sized(by_zoom.at(context.zoom), side.picture), border, side.who, side.caption);
    }

    View sides(const Context& context) const {
        SideView yours{"You", {}, {"choose below", style::dim}};
        SideView theirs{"Finch",
                        banner(context, {"?", pending_ ? style::warm : style::dim}),
                        {"has chosen", style::dim}};
        if (pending_) yours = chosen(context, "You", *pending_, nullptr, false);
        if (const Round* round = shown_round()) {
            yours = chosen(context, "You", round->you, &round->finch, round->result == Result::win);
            theirs =
                chosen(context, "Finch", round->finch, &round->you, round->result == Result::loss);
        }
        return row({side(context, yours), space(2), bird(context, speech(), pending_.has_value()),
                    space(2), side(context, theirs)});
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
        offer({rules, Strategy::random}, "Random Finch");
        if (rules->learnable) offer({rules, Strategy::learning}, "Learning Finch");
    }
    screens.open<ChoiceDialog>("Duel", "What will you duel with?", items, selected);
}

}  // namespace arcade::duel
