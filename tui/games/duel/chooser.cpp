// Choosing a duel: the rules, which Finch, and the finish line.
#include "logic/base/text.hpp"
#include "tui/curses/chooser_screen.hpp"
#include "tui/games/duel/duel_attempt.hpp"
#include "tui/games/duel/screens.hpp"

namespace arcade::duel {

using namespace curses;

namespace {

/// The usual ones, and the one that the flags ask for, in order.
std::vector<std::optional<int>> finish_lines_with(std::optional<int> own) {
    const std::set<std::optional<int>> lines{std::nullopt, 3, 5, 7, 10, own};
    return {lines.begin(), lines.end()};
}

class DuelChooser : public ChooserScreen {
public:
    DuelChooser(ScreenStack& screens, const Settings& settings, std::string remark, Action before)
        : ChooserScreen(screens),
          settings_(settings),
          finish_lines_(finish_lines_with(settings.first_to)),
          remark_(std::move(remark)),
          before_(std::move(before)),
          progress_(screens.session().ledger()) {}

    std::string title() const override { return "Duel"; }
    std::string help() const override {
        return "Left and right change the rules, or on the last row the length. Then pick a "
               "Finch.\n\n"
               "The numbered five are a ladder. Each of the first four has a habit, which it keeps "
               "four times in five, and whose details change from match to match. Read it, and "
               "win.\n\n"
               "  Lose a match, and you get a clue.\n  Win, and you are told the habit.";
    }
    Shortcuts shortcuts() override {
        Shortcuts all = ChooserScreen::shortcuts();
        all.insert(all.begin(),
                   key_hint("←→", menu_.selected() == finish_row ? "length" : "rules"));
        return all;
    }

    bool press(Key pressed) override {
        const auto step = direction(pressed);
        if (!step || step->x == 0) return menu_.press(pressed);
        if (menu_.selected() == finish_row) {
            change_finish(step->x);
        } else {
            set_rules(cycled(rule_sets(), settings_.rules, step->x));
        }
        return true;
    }

    View view(const Context& context) override {
        const View list = list_and_bird(context, plumage_for(selected_level()));
        return flush_left(
            {tabs(context), gap(), list,
             paragraph({{note_text(), style::dim}}, context.has_art ? 1 : 2, Align::left)});
    }

private:
    // The random Finch is on row 0, and the ladder is between these two.
    static constexpr int learning_row = 1;
    static constexpr int finish_row = learning_row + ladder_levels + 1;

    std::optional<int> selected_level() const {
        const int level = menu_.selected() - learning_row;
        if (level < 1 || level > ladder_levels) return {};
        return level;
    }

    void set_rules(const RuleSet* rules) {
        settings_.rules = rules;
        refresh();  // Who is beaten depends on the rules.
    }

    void change_finish(int by) {
        settings_.first_to = cycled(finish_lines_, settings_.first_to, by);
    }

    View tabs(const Context& context) {
        const auto all = rule_sets();
        const auto chosen = std::ranges::find(all, settings_.rules) - all.begin();
        return segments(context, rule_set_titles(), static_cast<int>(chosen), Focus::elsewhere,
                        [this, all](int at) { set_rules(all[at]); });
    }

    std::string note_text() const {
        if (menu_.selected() == finish_row && !settings_.first_to)
            return "The ladder is first to 7. The other two play until you stop.";
        if (menu_.selected() == finish_row && settings_.first_to < ladder_match)
            return "To beat a Finch of the ladder, play first to 7 or more.";
        if (!remark_.empty()) return remark_;
        const auto level = selected_level();
        const int lost = level ? progress_.times_lost(*settings_.rules, *level) : 0;
        if (lost == 0 || progress_.has_beaten(*settings_.rules, *level))
            return settings_.rules->in_brief;
        return "You have lost to " + rival(*level).name + ' ' +
               (lost == 1 ? "once" : counted(lost, "time")) + '.';
    }

    Action playing(Strategy strategy, std::optional<int> level) {
        return [this, strategy, level] {
            before_();
            open_duel(screens(), {settings_.rules, strategy, settings_.first_to, level});
        };
    }

    std::vector<Offer> list_offers() override {
        std::vector<Offer> offers{
            {{"Random Finch", playing(Strategy::random, {}), 'r', "Pure chance"},
             "I have no plan at all."},
            {{"Learning Finch", playing(Strategy::learning, {}), 'n', "Reads your habits"},
             "The longer we play, the better I know you.",
             !settings_.level && settings_.is_learning()}};
        for (int level = 1; level <= ladder_levels; ++level) {
            const Span tick{progress_.has_beaten(*settings_.rules, level) ? "✓" : "", style::good};
            offers.push_back(
                {{rival(level).name, playing(Strategy::random, level),
                  static_cast<Key>('0' + level), capitalised(rival(level).manner), tick},
                 rival(level).greeting,
                 settings_.level == level});
        }
        const auto finish = [this] {
            return settings_.first_to ? "first to " + std::to_string(*settings_.first_to)
                                      : "as usual";
        };
        offers.push_back({spinner("Length", finish, [this](int by) { change_finish(by); }),
                          "How long shall we play?"});
        return offers;
    }

    Settings settings_;
    std::vector<std::optional<int>> finish_lines_;
    std::string remark_;
    Action before_;
    LadderProgress progress_;
};

}  // namespace

void choose_duel(ScreenStack& screens, const Settings& settings, const std::string& remark,
                 const Action& before) {
    screens.open<DuelChooser>(settings, remark, before);
}

}  // namespace arcade::duel
