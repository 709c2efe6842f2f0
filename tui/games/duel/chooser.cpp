// The screen on which the player chooses a duel: its rules, the opponent, and how many wins end it.
#include "logic/base/text.hpp"
#include "tui/curses/chooser_screen.hpp"
#include "tui/games/duel/duel_attempt.hpp"
#include "tui/games/duel/screens.hpp"
#include "tui/games/duel/words.hpp"

namespace arcade::duel {

using namespace curses;

namespace {

/// Returns the match lengths to offer, in increasing order: the usual ones, plus `requested`, which
/// may have come from a flag. The first is nullopt, which stands for the default length.
std::vector<std::optional<int>> match_lengths_including(std::optional<int> requested) {
    const std::set<std::optional<int>> lengths{std::nullopt, 3, 5, 7, 10, requested};
    return {lengths.begin(), lengths.end()};
}

class DuelChooser : public ChooserScreen {
public:
    DuelChooser(ScreenStack& screens, const Settings& settings, std::string message,
                Action before_start)
        : ChooserScreen(screens),
          settings_(settings),
          match_lengths_(match_lengths_including(settings.first_to)),
          message_(std::move(message)),
          before_start_(std::move(before_start)),
          progress_(screens.session().ledger()) {}

    std::string title() const override { return "Duel"; }
    std::string help() const override {
        return "Choose the rules with ← and →, and then pick a Finch. "
               "The last row sets how many wins end the match.\n\n"
               "Finches 1 to 4 each have a habit, which they follow in about four rounds out of "
               "five. Spot the habit to win. Finch 5 learns your habits instead.\n\n"
               "  Lose a match, and you get a clue.\n"
               "  Win, and you are told the habit.\n"
               "  Beat all five to become champion.";
    }
    Shortcuts shortcuts() override {
        Shortcuts all = ChooserScreen::shortcuts();
        all.insert(all.begin(), key_hint("←→", menu_.selected() == length_row ? "wins" : "rules"));
        return all;
    }

    bool press(Key pressed) override {
        const auto step = direction(pressed);
        if (!step || step->x == 0) return menu_.press(pressed);
        if (menu_.selected() == length_row) {
            change_length(step->x);
        } else {
            set_rules(cycled(rule_sets(), settings_.rules, step->x));
        }
        return true;
    }

    View view(const Context& context) override {
        const View list = menu_beside_bird(context, appearance_for(selected_rival()));
        const int footnote_rows = context.has_art ? 1 : 2;
        const View footer = paragraph({{footnote(), style::dim}}, footnote_rows, Align::left);
        return flush_left({rule_set_tabs(context), gap(), list, footer});
    }

private:
    // The menu has the random Finch on row 0, then the learning Finch, then a row for each rival,
    // and last the length of the match.
    static constexpr int learning_row = 1;
    static constexpr int length_row = learning_row + rival_count + 1;

    /// Returns the number of the selected row's rival, or nullopt if that row is not a rival.
    std::optional<int> selected_rival() const {
        const int rival_number = menu_.selected() - learning_row;
        if (rival_number < 1 || rival_number > rival_count) return std::nullopt;
        return rival_number;
    }

    void set_rules(const RuleSet* rules) {
        settings_.rules = rules;
        refresh();  // The ticks beside the beaten rivals depend on the rules.
    }

    /// Moves to the next match length if `step` is 1, or to the previous one if it is -1.
    void change_length(int step) {
        settings_.first_to = cycled(match_lengths_, settings_.first_to, step);
    }

    /// Returns the row of tabs for choosing a rule set.
    View rule_set_tabs(const Context& context) {
        const auto all_rules = rule_sets();
        const auto chosen = std::ranges::find(all_rules, settings_.rules) - all_rules.begin();
        const auto choose = [this, all_rules](int tab) { set_rules(all_rules[tab]); };
        std::vector<std::string> titles;
        titles.reserve(all_rules.size());
        for (const RuleSet* rules : all_rules)
            titles.push_back(rules->title + (progress_.is_champion(*rules) ? " ★" : ""));
        return tab_row(context, titles, static_cast<int>(chosen), Focus::elsewhere, choose);
    }

    /// Returns the line of text below the menu, which depends on the selected row.
    std::string footnote() const {
        if (menu_.selected() == length_row && !settings_.first_to)
            return "The Random Finch and the Learning Finch play until you stop.";
        if (menu_.selected() == length_row && settings_.first_to < wins_to_beat_rival)
            return "To earn a ✓ for beating a Finch, play first to 7 or more.";
        if (!message_.empty()) return message_;
        if (progress_.is_champion(*settings_.rules)) return words::champion(settings_.rules->title);
        const auto rival_number = selected_rival();
        const int losses = rival_number ? progress_.times_lost(*settings_.rules, *rival_number) : 0;
        if (losses == 0 || progress_.has_beaten(*settings_.rules, *rival_number))
            return settings_.rules->summary;
        return "You have lost to " + rival(*rival_number).name + ' ' +
               (losses == 1 ? "once" : counted(losses, "time")) + '.';
    }

    /// Returns a menu action that starts a duel against this opponent, with whichever rules and
    /// length are chosen when the action runs.
    Action start_duel_action(Strategy strategy, std::optional<int> rival_number) {
        return [this, strategy, rival_number] {
            before_start_();
            open_duel(screens(), {.rules = settings_.rules,
                                  .strategy = strategy,
                                  .first_to = settings_.first_to,
                                  .rival_number = rival_number});
        };
    }

    /// Returns the menu's row for the rival with this number, with a tick if the player has beaten
    /// it.
    DescribedItem rival_row(int rival_number) {
        const Rival& opponent = rival(rival_number);
        const Key digit_key = static_cast<Key>('0' + rival_number);
        const Span tick{progress_.has_beaten(*settings_.rules, rival_number) ? "✓" : "",
                        style::good};
        MenuItem item{opponent.name, Action{}, digit_key, capitalised(opponent.personality), tick};
        item.action = start_duel_action(Strategy::random, rival_number);
        const bool is_preselected = settings_.rival_number == rival_number;
        return {item, opponent.greeting, is_preselected};
    }

    std::vector<DescribedItem> list_items() override {
        const MenuItem random_finch{"Random Finch",
                                    start_duel_action(Strategy::random, std::nullopt), 'r',
                                    "Plays at random"};
        const MenuItem learning_finch{"Learning Finch",
                                      start_duel_action(Strategy::learning, std::nullopt), 'n',
                                      "Learns your habits"};
        const bool is_learning_preselected = !settings_.rival_number && settings_.is_learning();
        std::vector<DescribedItem> items{
            {random_finch, "I have no plan at all."},
            {learning_finch, "The longer we play, the better I know you.",
             is_learning_preselected}};
        for (int rival_number = 1; rival_number <= rival_count; ++rival_number)
            items.push_back(rival_row(rival_number));

        const auto length_text = [this] {
            if (settings_.first_to) return counted(*settings_.first_to, "win");
            return counted(wins_to_beat_rival, "win") + " (Finches 1-5)";
        };
        const MenuItem length =
            spinner("First to", length_text, [this](int step) { change_length(step); });
        items.emplace_back(length, "How long shall we play?");
        return items;
    }

    /// The rules and the length that are chosen now, and the opponent that was selected at first.
    Settings settings_;
    /// The values of `first_to` that the "First to" row cycles through.
    std::vector<std::optional<int>> match_lengths_;
    /// The caller's text to show below the menu, or empty for the usual note.
    std::string message_;
    /// Runs once the player has picked an opponent, just before the duel opens.
    Action before_start_;
    LadderProgress progress_;
};

}  // namespace

void open_duel_chooser(ScreenStack& screens, const Settings& settings, const std::string& message,
                       const Action& before_start) {
    screens.open<DuelChooser>(settings, message, before_start);
}

}  // namespace arcade::duel
