#include "tui/games/duel/duel_screen.hpp"

#include <deque>

#include "tui/curses/widgets/banner.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/curses/widgets/dialogs.hpp"
#include "tui/games/duel/duel_results.hpp"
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
    return std::array{style::good, style::bad, style::warm}[static_cast<int>(result)];
}

class DuelScreen : public Screen {
public:
    DuelScreen(App& app, const Settings& settings)
        : Screen(app),
          duel_(app.session(), settings),
          view_(settings.rules->make_view(duel_.game().rules(),
                                          [this](const Choice& choice) { offer(choice); })) {}

    std::string title() const override { return "Duel"; }
    std::string subtitle() const override {
        const bool learning = duel_.settings().strategy == Strategy::learning;
        return std::string(duel_.settings().rules->title) + (learning ? " · learning Finch" : "");
    }
    KeyHints keys() const override {
        KeyHints hints = view_->keys();
        hints.insert(hints.end(), {{"m", "menu", 'm'}, {"q", "stop", 'q'}});
        return hints;
    }
    std::string help() const override {
        return view_->help() +
               "\n\nThe Finch always chooses first. m changes the rules, and q "
               "stops and shows the totals.";
    }

    void draw(const Canvas& body) override {
        const Canvas canvas = stage(body);
        draw_score(canvas);
        draw_sides(canvas.part({2, 3, 26, 8}), canvas.part({52, 3, 26, 8}));
        draw_bird(canvas, {31, 4}, app().finch().status());
        canvas.centred(12, headline());
        if (duel_.game().score().rounds() == 1 && !pending_)
            canvas.centred(13, "Choose again, for as long as you like.", style::dim);
        view_->draw_picker(canvas.part({0, 14, canvas.width(), 5}));
        draw_recent(canvas, 20);
    }

    bool press(Key pressed) override {
        if (pressed == 'm') {
            choose_duel(app(), duel_.settings(), [this] { close(); });
        } else if (pressed == 'q' && duel_.game().score().rounds() > 0) {
            close();
            open_duel_results(app(), duel_.game(), [&arcade = app(), settings = duel_.settings()] {
                open_duel(arcade, settings);
            });
        } else if (pressed == key::escape && duel_.game().score().rounds() > 0) {
            close();
            app().notify(words::totals(duel_.game().score()));
        } else {
            return view_->press(pressed);
        }
        return true;
    }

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
    /// The round is played at the reveal, so that the beak and the screen change together.
    void offer(const Choice& choice) {
        const Reading reading =
            duel_.settings().rules->read(name(choice), duel_.game().rules().options(Side::you));
        refusal_ = reading.index() == 1 ? std::get<1>(reading) : "";
        if (!refusal_.empty()) return;
        pending_ = choice;
        beats_left_ = countdown_beats;
        next_beat_ = App::now() + beat;
    }

    void reveal() {
        recent_.push_back(duel_.play(*pending_).value());
        if (recent_.size() > recent_rounds) recent_.pop_front();
        pending_.reset();
    }

    const Round* shown_round() const {
        return pending_ || recent_.empty() ? nullptr : &recent_.back();
    }

    Spans headline() const {
        if (!refusal_.empty()) return {{refusal_, style::bad}};
        if (pending_)
            return {{std::array{"3, 2, 1...", "3, 2...", "3..."}[beats_left_ - 1], style::warm}};
        const Round* round = shown_round();
        if (round == nullptr) return {{std::string(duel_.settings().rules->in_brief)}};
        return {{view_->explain(*round) + "  "},
                {words::verdict(round->result), style_of(round->result)}};
    }

    void draw_score(const Canvas& canvas) const {
        const Score& score = duel_.game().score();
        const long long round = score.rounds() + (shown_round() == nullptr);
        canvas.text({3, 1}, "Round " + std::to_string(round), style::dim);
        canvas.centred(1, {{"You "},
                           {std::to_string(score.wins), style::good},
                           {"    Finch "},
                           {std::to_string(score.losses), style::bad},
                           {"    Ties "},
                           {std::to_string(score.ties), style::warm}});
        if (score.streak > 1)
            canvas.text_before({77, 1}, std::to_string(score.streak) + " in a row!", style::good);
    }

    void draw_sides(const Canvas& yours, const Canvas& theirs) const {
        const Round* round = shown_round();
        if (round != nullptr) {
            draw_side(yours, "You", round->you, &round->finch, round->result == Result::win);
            draw_side(theirs, "Finch", round->finch, &round->you, round->result == Result::loss);
            return;
        }
        if (pending_) {
            draw_side(yours, "You", *pending_, nullptr, false);
        } else {
            yours.box(style::dim, "You").centred(2, "Choose below", style::dim);
        }
        draw_banner(theirs.box(style::dim, "Finch"), 1, {"?", pending_ ? style::warm : style::dim});
        theirs.centred(theirs.height() - 1, " has chosen ", style::dim);
    }

    void draw_side(const Canvas& panel, const char* who, const Choice& choice, const Choice* other,
                   bool won) const {
        view_->draw_choice(panel.box(won ? style::accent : style::dim, who), choice, other);
        panel.centred(panel.height() - 1, ' ' + view_->label(choice) + (won ? " wins " : " "),
                      style::strong);
    }

    void draw_recent(const Canvas& canvas, int y) const {
        if (recent_.empty()) return;
        Spans marks{{"Last rounds ", style::dim}};
        for (const Round& round : recent_) {
            marks.push_back({{' ', "WL="[static_cast<int>(round.result)]}, style_of(round.result)});
        }
        canvas.centred(y, marks);
    }

    DuelSession duel_;
    std::unique_ptr<DuelView> view_;
    std::deque<Round> recent_;
    std::string refusal_;
    std::optional<Choice> pending_;  ///< Chosen, and waiting for the reveal.
    int beats_left_ = 0;
    Time next_beat_;
};

}  // namespace

void open_duel(App& app, const Settings& settings) {
    app.finch().settle();
    app.open<DuelScreen>(settings);
}

void choose_duel(App& app, const Settings& settings, const Action& before) {
    std::vector<MenuItem> items;
    int selected = 0;
    const auto offer = [&](const Settings& offered, const char* detail) {
        const int place = static_cast<int>(items.size());
        if (offered == settings) selected = place;
        const auto start = [&app, offered, before] {
            before();
            open_duel(app, offered);
        };
        items.push_back(
            {std::string(offered.rules->title), start, static_cast<Key>('1' + place), detail});
    };
    for (const RuleSet* rules : rule_sets()) {
        offer({rules, Strategy::random}, "A random Finch");
        if (rules->learnable) offer({rules, Strategy::learning}, "A Finch that learns you");
    }
    app.open<ChoiceDialog>("Duel", "What will you duel with?", items, selected);
}

}  // namespace arcade::duel
