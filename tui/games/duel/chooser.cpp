// Choosing a duel: the rules, the finish line, and which Finch.
#include "logic/text.hpp"
#include "tui/curses/dialogs.hpp"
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

class DuelChooser : public Dialog {
public:
    DuelChooser(ScreenStack& screens, const Settings& settings, std::string remark, Action before)
        : Dialog(screens, "Duel"),
          settings_(settings),
          finish_lines_(finish_lines_with(settings.first_to)),
          remark_(std::move(remark)),
          before_(std::move(before)),
          progress_(screens.session().progress<LadderProgress>()) {
        list_items();
        menu_.select(settings.level ? learning_row + *settings.level
                                    : random_row + (settings.is_learning() ? 1 : 0));
    }

    std::string help() const override {
        return "Left and right change the rules, or on its own row the finish line. Then pick a "
               "Finch.\n\n"
               "The numbered five are a ladder. Each of the first four has a habit, which it keeps "
               "four times in five, and whose details change from match to match. Read it, and "
               "win.\n\n"
               "  Lose a match, and you get a clue. Win, and you are told the habit.";
    }
    Shortcuts shortcuts() override {
        Shortcuts all = menu_.shortcuts("↑↓");
        all.push_back(note("←→", "change"));
        return all;
    }

    bool press(Key pressed) override {
        const auto step = direction(pressed);
        if (!step || step->x == 0) return menu_.press(pressed);
        change(menu_.selected() == finish_row ? finish_row : rules_row, step->x);
        return true;
    }

    View view(const Context& /*context*/) override {
        return max_width(52, column({paragraph({{remark_, style::strong}}),
                                     gap(remark_.empty() ? 0 : 1), menu_.list()}));
    }

private:
    enum Row { rules_row, finish_row, random_row, learning_row };

    void change(Row row, int by) {
        if (row == rules_row) settings_.rules = cycled(rule_sets(), settings_.rules, by);
        if (row == finish_row) settings_.first_to = cycled(finish_lines_, settings_.first_to, by);
        list_items();  // Who is beaten depends on the rules.
    }

    MenuItem setting(Row row, const std::string& title, const std::string& value) {
        return spinner(
            title, [value] { return value; }, [this, row](int by) { change(row, by); });
    }

    MenuItem opponent(const std::string& title, Key key, const std::string& detail,
                      Strategy strategy, std::optional<int> level) {
        const auto start = [this, strategy, level] {
            close();
            before_();
            open_duel(screens(), {settings_.rules, strategy, settings_.first_to, level});
        };
        return {title, start, key, detail};
    }

    void list_items() {
        const std::string finish = settings_.first_to
                                       ? "first to " + std::to_string(*settings_.first_to)
                                       : "never (ladder: 7 wins)";
        std::vector items{
            setting(rules_row, "Rules", settings_.rules->title),
            setting(finish_row, "Finish", finish),
            opponent("Random Finch", 'r', "Pure chance", Strategy::random, {}),
            opponent("Learning Finch", 'n', "It reads your habits", Strategy::learning, {})};
        for (int level = 1; level <= ladder_levels; ++level) {
            const std::string title =
                rival(level).name +
                (progress_.has_beaten(*settings_.rules, level) ? " (beaten)" : "");
            items.push_back(opponent(title, '0' + level, capitalised(rival(level).manner),
                                     Strategy::random, level));
        }
        menu_.set_items(items);
    }

    Settings settings_;
    std::vector<std::optional<int>> finish_lines_;
    std::string remark_;
    Action before_;
    LadderProgress progress_;
    Menu menu_;
};

}  // namespace

void choose_duel(ScreenStack& screens, const Settings& settings, const std::string& remark,
                 const Action& before) {
    screens.open<DuelChooser>(settings, remark, before);
}

}  // namespace arcade::duel
