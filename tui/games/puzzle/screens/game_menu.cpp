// The puzzle's game menu: on the left the commands for this game, and on the right the settings for
// a new one.
#include "logic/base/text.hpp"
#include "tui/cli/values.hpp"
#include "tui/curses/dialogs.hpp"
#include "tui/errors.hpp"
#include "tui/games/puzzle/screens/screens.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

/// The first items of the menu. The commands come after them.
enum Row { difficulty_row, operations_row, size_row, moves_row, target_row, seed_row, deal_row };

template <typename Number>
std::string or_auto(std::optional<Number> number) {
    return number ? std::to_string(*number) : "auto";
}

class GameMenu : public Dialog {
public:
    GameMenu(ScreenStack& screens, PuzzleInPlay& game, const MenuItem& new_game,
             const std::vector<MenuItem>& commands)
        : Dialog(screens, "Game menu"), settings_(game.settings), seed_(game.wanted_seed) {
        const auto change = [this] { cycle(1); };
        const auto edit = [this] { begin_editing(); };
        const auto deal = [this, action = new_game.action] {
            has_dealt_ = true;
            action();
        };
        std::vector<MenuItem> items{{"Difficulty", change},
                                    {"Operations", change},
                                    {"Size", edit},
                                    {"Moves", edit},
                                    {"Target", edit},
                                    {"Seed", edit},
                                    {"Deal", deal, new_game.key}};
        items.insert(items.end(), commands.begin(), commands.end());
        menu_ = Menu(items);
        menu_.on_pick = [this] {
            if (menu_.selected() >= deal_row) close();
        };
    }

    Shortcuts shortcuts() override {
        if (!editing_) {
            Shortcuts all = menu_.shortcuts("↑↓");
            all.insert(all.begin() + 1,
                       key_hint("←→", menu_.selected() <= operations_row ? "change" : "side"));
            return all;
        }
        const auto cancel = [this] {
            editing_.reset();
            error_.clear();
        };
        return {{key::enter, "set", [this] { commit(); }}, {key::escape, "cancel", cancel}};
    }
    std::string help() const override {
        return "The settings are for the next new game. Move to one and press Enter to "
               "change it, and then pick Deal.\n\n"
               "  Size 4x8 is 4 rows of 8 digits.\n\n"
               "With moves and target on auto, the difficulty sets them, and the target can always "
               "be hit exactly. A target of your own is played as you give it.";
    }

    View view(const Context& context) override {
        const View apart = gap(context.size({1, 2, 3}));
        const auto title = [](const char* words) { return left(text(words, style::warm)); };
        Views commands{title(" This game")};
        for (int item = deal_row + 1; item < menu_.size(); ++item)
            commands.insert(commands.end(), {apart, menu_.list_row(context, item)});
        Views settings{title("New game")};
        for (int item = 0; item < deal_row; ++item)
            settings.insert(settings.end(), {apart, setting_row(context, item)});
        const View deal = button(
            context, "n  Deal", highlight_if(menu_.selected() == deal_row),
            [this] {
                if (commit()) menu_.press('n');
            },
            [this] { menu_.select(deal_row); });
        return page(
            context,
            {row({min_width(context.has_art ? context.size({22, 30, 44}) : 18, column(commands)),
                  min_width(context.has_art ? context.size({6, 12, 20}) : 1, {}),
                  column(settings)}),
             apart, beside_commands(context, left(paragraph({remark()}, 2, Align::left))),
             beside_commands(context, left(deal))});
    }

    bool is_typing() const override { return editing_.has_value(); }
    bool press(Key pressed) override {
        if (editing_) return field_.press(pressed);
        const auto step = direction(pressed);
        const bool takes_typing = menu_.selected() >= size_row && menu_.selected() <= seed_row;
        if (step && step->x != 0) {
            go_sideways(step->x);
        } else if (digit_of(pressed) && takes_typing) {
            begin_editing();
            field_.insert(pressed);
        } else if (pressed == 'm') {
            close();
        } else {
            return menu_.press(pressed);
        }
        return true;
    }

    std::string on_close() override {
        if (is_waiting() && !has_dealt_) screens().notify(waiting_words);
        return {};
    }

    void paste(char32_t character) override { field_.insert(character); }

private:
    static constexpr const char* waiting_words = "That waits for the next new game: press n.";

    bool is_waiting() const { return settings_ != at_first_ || seed_; }

    static View beside_commands(const Context& context, const View& view) {
        return row({min_width(context.has_art ? context.size({28, 42, 64}) : 0, {}), view});
    }

    Span remark() const {
        if (!error_.empty()) return {error_, style::bad};
        if (is_waiting() && !editing_) return {waiting_words, style::warm};
        return {advice(), style::dim};
    }

    View setting_row(const Context& context, int item) {
        const bool selected = item == menu_.selected();
        const View name =
            left(text(menu_.item(item).label, selected ? style::strong : style::plain));
        const View whole =
            row({min_width(context.has_art ? context.size({14, 18, 24}) : 11, name),
                 left(item <= operations_row ? choices(context, item) : field(context, item))});
        return menu_.clickable_item(item, whole);
    }

    View choices(const Context& context, int item) {
        std::vector<std::string> names{"+ − × ÷", "+ only"};
        if (item == difficulty_row) {
            names.clear();
            for (const Difficulty difficulty : all_difficulties) names.push_back(name(difficulty));
        }
        const int operations = settings_.mixed ? 0 : 1;
        const int chosen =
            item == difficulty_row ? static_cast<int>(settings_.difficulty) : operations;
        return segments(context, names, chosen, focus_if(item == menu_.selected()),
                        [this, item, chosen](int at) {
                            menu_.select(item);
                            cycle(at - chosen);
                        });
    }

    View field(const Context& context, int item) const {
        const bool selected = item == menu_.selected();
        const View words = editing_ == item
                               ? field_.view(unlimited)
                               : selectable(label(value_of(item), style::strong), selected);
        const View inside = padded(left(words), context.has_art ? context.size({2, 3, 4}) : 1);
        return tile(context, min_width(context.has_art ? context.size({26, 32, 38}) : 20, inside),
                    selected ? shade::white : shade::dark_tile, highlight_if(selected));
    }

    std::string value_of(int item) const {
        if (item == size_row) return name(settings_.size);
        if (item == target_row) return or_auto(settings_.target);
        if (item == seed_row) return seed_ ? std::to_string(*seed_) : "any";
        if (settings_.moves) return std::to_string(*settings_.moves);
        return "auto: " + std::to_string(default_moves(settings_.difficulty, settings_.size));
    }

    std::string advice() const {
        switch (menu_.selected()) {
            case deal_row: return "Deal a board with these settings.";
            case size_row: return "Rows x columns, from 1 to 26 each.";
            case moves_row: return "From 1 to 999, or auto.";
            case target_row:
                return "From 0 to " + std::to_string(max_target(settings_.size)) + ", or auto.";
            case seed_row: return "The same seed and settings deal the same board.";
            case difficulty_row: return "Harder: fewer moves, and a farther target.";
            case operations_row: return "All four, or the basic game.";
            default: return {};
        }
    }

    void cycle(int by) {
        if (!commit() || by == 0) return;
        if (menu_.selected() == operations_row) settings_.mixed = !settings_.mixed;
        if (menu_.selected() == difficulty_row)
            settings_.difficulty = cycled(all_difficulties, settings_.difficulty, by);
    }

    /// On a row of choices it changes them. On any other, it crosses to the other side.
    void go_sideways(int by) {
        const int item = menu_.selected();
        if (item <= operations_row) return cycle(by);
        menu_.select(item > deal_row ? item - deal_row - 1
                                     : std::min(item + deal_row + 1, menu_.size() - 1));
    }

    void begin_editing() {
        if (!commit()) return;
        editing_ = menu_.selected();
        field_.set("");
    }

    /// Takes the value being typed, if there is one. False if it will not do.
    bool commit() {
        try {
            if (editing_) set(lower(trim(field_.text())));
            editing_.reset();
            error_.clear();
        } catch (const UsageError& error) {
            error_ = capitalised(error.what()) + '.';
        }
        return !editing_;
    }

    /// Throws UsageError.
    void set(const std::string& text) {
        const std::string value = text.empty() || text == "any" ? "auto" : text;
        if (editing_ == moves_row) {
            settings_.moves = cli::or_unset(read_moves)(value);
        } else if (editing_ == target_row) {
            set_target(settings_, cli::or_unset(cli::read_int)(value));
        } else if (editing_ == seed_row) {
            seed_ = cli::or_unset(cli::read_seed)(value);
        } else if (!text.empty()) {
            set_size(settings_, read_size(text), screens().session().warn);
        }
    }

    Settings& settings_;
    std::optional<std::uint64_t>& seed_;
    const Settings at_first_ = settings_;
    bool has_dealt_ = false;
    Menu menu_;
    TextField field_{20};
    std::optional<int> editing_;  ///< The row whose value is being typed.
    std::string error_;
};

}  // namespace

void open_game_menu(ScreenStack& screens, PuzzleInPlay& game, const MenuItem& new_game,
                    const std::vector<MenuItem>& commands) {
    screens.open<GameMenu>(game, new_game, commands);
}

}  // namespace arcade::puzzle
