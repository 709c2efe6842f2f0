// The puzzle's game menu. Its left side has commands for the current game, and its right side has
// the settings for the next one.
#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "tui/cli/values.hpp"
#include "tui/curses/dialogs.hpp"
#include "tui/errors.hpp"
#include "tui/games/puzzle/screens/screens.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

/// The indexes of the menu's first items. The commands for the current game come after `deal_row`.
enum GameMenuRow {
    difficulty_row,
    operations_row,
    size_row,
    moves_row,
    target_row,
    seed_row,
    deal_row
};

/// Returns true if the row's setting is chosen from a few fixed values.
bool is_choice_row(int item) {
    return item <= operations_row;
}

/// Returns true if the row's setting is typed in.
bool is_typed_row(int item) {
    return item >= size_row && item <= seed_row;
}

template <typename Number>
std::string number_or_auto(std::optional<Number> number) {
    return number ? std::to_string(*number) : "auto";
}

/// Returns the reason why the game would refuse the menu command that has this key, or nullopt if
/// the command can be used. The command is tried on a copy of the game.
std::optional<Refusal> refusal_of(Key command_key, Game game) {
    Events events;
    if (command_key == 'u') events = game.handle(Undo{});
    if (command_key == 'r') events = game.handle(Redo{});
    if (command_key == 'R') events = game.handle(Restart{});
    if (events.empty() || !std::holds_alternative<Refusal>(events.front())) return {};
    return std::get<Refusal>(events.front());
}

/// Returns the width of the column for the arrow that points to the selected setting.
int pointer_width(const Context& context) {
    return context.has_art ? 2 : 1;
}

/// The dialog that the `m` key opens during a puzzle. It edits the game's settings in place, and
/// the changes take effect when the next board is dealt.
class GameMenu : public Dialog {
public:
    GameMenu(ScreenStack& screens, PuzzleInPlay& game, const MenuItem& new_game,
             const std::vector<MenuItem>& commands)
        : Dialog(screens, "Game menu"), settings_(game.settings), seed_(game.wanted_seed) {
        const auto change = [this] { cycle_choice(1); };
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
        for (const MenuItem& item : items) refusals_.push_back(refusal_of(item.key, game.game()));
        menu_ = Menu(items);
        menu_.on_pick = [this] {
            if (menu_.selected() >= deal_row) close();
        };
    }

    Shortcuts shortcuts() override {
        if (!editing_row_) {
            Shortcuts keys = menu_.shortcuts("↑↓");
            keys.insert(keys.begin() + 1,
                        key_hint("←→", is_choice_row(menu_.selected()) ? "change" : "column"));
            return keys;
        }
        const auto cancel = [this] {
            editing_row_.reset();
            error_.clear();
        };
        return {{key::enter, "set", [this] { finish_editing(); }}, {key::escape, "cancel", cancel}};
    }
    std::string help() const override {
        return "The settings on the right apply to your next game. To change one, select it and "
               "press Enter. Then choose Deal to start that game.\n\n"
               "  Size 4x8 means 4 rows of 8 digits. The largest is 26x26.\n\n"
               "When Moves and Target are on auto, the difficulty decides them, and the target can "
               "always be hit exactly. A target that you type may be impossible to hit.";
    }

    View view(const Context& context) override {
        const View row_gap = gap(context.has_art ? context.size({1, 2, 3}) : 0);
        const auto title = [](const std::string& heading) {
            return left(text(heading, style::warm));
        };
        Views commands{title(" This game")};
        for (int item = deal_row + 1; item < menu_.size(); ++item)
            commands.insert(commands.end(), {row_gap, command_row(context, item)});
        Views settings{title(repeat(" ", pointer_width(context)) + "New game")};
        for (int item = 0; item < deal_row; ++item)
            settings.insert(settings.end(), {row_gap, setting_row(context, item)});
        const int commands_width = context.has_art ? context.size({22, 30, 44}) : 18;
        const int gap_width = context.has_art ? context.size({4, 10, 18}) : 0;
        const View both_sides = row({min_width(commands_width, column(commands)),
                                     min_width(gap_width, {}), column(settings)});
        const View status = left(paragraph({status_line()}, 2, Align::left));
        return page(context,
                    {both_sides, gap(context.size({1, 2, 3})), under_settings(context, status),
                     under_settings(context, left(deal_button(context)))});
    }

    bool is_typing() const override { return editing_row_.has_value(); }
    bool press(Key pressed) override {
        if (editing_row_) return field_.press(pressed);
        const auto step = direction(pressed);
        if (step && step->x != 0) {
            go_sideways(step->x);
        } else if (digit_of(pressed) && is_typed_row(menu_.selected())) {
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
        if (has_pending_changes() && !has_dealt_) screens().notify(pending_changes_note);
        return {};
    }

    void paste(char32_t character) override { field_.insert(character); }

private:
    /// The number of digits in the largest 64-bit seed.
    static constexpr std::size_t max_value_length = 20;
    static constexpr const char* pending_changes_note =
        "Press n for a new game with these settings.";

    /// Returns true if a setting has changed since the menu opened, or a seed has been asked for.
    bool has_pending_changes() const { return settings_ != original_settings_ || seed_; }

    /// Indents a view so that it lines up with the settings, if the window is wide enough.
    static View under_settings(const Context& context, const View& view) {
        return row({min_width(context.has_art ? context.size({28, 42, 64}) : 0, {}), view});
    }

    /// Returns the text below the settings: an error, the reason why the selected command cannot be
    /// used, a reminder, or a description of the row.
    Span status_line() const {
        if (!error_.empty()) return {error_, style::bad};
        if (const auto refusal = refusals_.at(menu_.selected()))
            return {words::explain(*refusal), style::dim};
        if (has_pending_changes() && !editing_row_) return {pending_changes_note, style::warm};
        return {row_description(), style::dim};
    }

    /// Returns the row for one of the current game's commands. It is dim if it cannot be used now.
    View command_row(const Context& context, int item) {
        if (!refusals_.at(item) || item == menu_.selected()) return menu_.list_row(context, item);
        const MenuItem& command = menu_.item(item);
        const std::string line =
            fmt::format(" {}  {}", static_cast<char>(command.key), command.label);
        return menu_.clickable_item(item, left(text(line, style::dim)));
    }

    /// Returns the Deal button. It is the menu's main action, so it is blue even when it is not
    /// selected.
    View deal_button(const Context& context) {
        const bool selected = menu_.selected() == deal_row;
        const View name = selectable(text("n  Deal", style::strong), selected);
        const View face = min_size({0, context.size({1, 1, 3})},
                                   padded(name, context.has_art ? context.size({1, 4, 7}) : 0));
        const auto deal = [this] {
            if (finish_editing()) menu_.press('n');
        };
        return clickable(
            chip(context, face, selected ? shade::white : shade::blue, highlight_if(selected)),
            deal, [this] { menu_.select(deal_row); });
    }

    /// Returns one row of the settings, with the setting's name and its value. An arrow points to
    /// the selected row.
    View setting_row(const Context& context, int item) {
        const bool selected = item == menu_.selected();
        const View pointer =
            min_width(pointer_width(context), left(text(selected ? "►" : " ", style::accent)));
        const View words = text(menu_.item(item).label, selected ? style::strong : style::plain);
        const View name = left(tile(context, words, shade::page, highlight_if(selected)));
        const View name_and_value = row(
            {preferred_width(pointer_width(context), pointer),
             min_width(context.has_art ? context.size({14, 18, 24}) : 11, name),
             left(is_choice_row(item) ? choices_view(context, item) : field_view(context, item))});
        return menu_.clickable_item(item, name_and_value);
    }

    /// Returns the possible values of the difficulty row or the operations row, side by side.
    View choices_view(const Context& context, int item) {
        std::vector<std::string> names{"+ − × ÷", "+ only"};
        int chosen = settings_.mixed_operations ? 0 : 1;
        if (item == difficulty_row) {
            names.clear();
            for (const Difficulty difficulty : all_difficulties) names.push_back(name(difficulty));
            chosen = static_cast<int>(settings_.difficulty);
        }
        return tab_row(context, names, chosen, focus_if(item == menu_.selected()),
                       [this, item, chosen](int clicked) {
                           menu_.select(item);
                           cycle_choice(clicked - chosen);
                       });
    }

    /// Returns the box that shows a typed setting, or the text that is being typed for it.
    View field_view(const Context& context, int item) const {
        const bool selected = item == menu_.selected();
        const View content = editing_row_ == item
                                 ? field_.view(unlimited)
                                 : selectable(label(value_text(item), style::strong), selected);
        const View inside = padded(left(content), context.has_art ? context.size({2, 3, 4}) : 1);
        return tile(context, min_width(context.has_art ? context.size({26, 32, 38}) : 20, inside),
                    selected ? shade::white : shade::dark_tile, highlight_if(selected));
    }

    /// Returns the current value of a typed setting, as text.
    std::string value_text(int item) const {
        if (item == size_row) return name(settings_.size);
        if (item == target_row) return number_or_auto(settings_.target);
        if (item == seed_row) return seed_ ? std::to_string(*seed_) : "any";
        if (settings_.moves) return std::to_string(*settings_.moves);
        return "auto: " + std::to_string(default_moves(settings_.difficulty, settings_.size));
    }

    /// Returns a sentence about the selected row, or an empty string if the row is a command.
    std::string row_description() const {
        switch (menu_.selected()) {
            case deal_row: return "Start a new game with these settings.";
            case size_row: return "Type rows x columns, such as 4x8.";
            case moves_row: return "Type a number from 1 to 999, or auto.";
            case target_row:
                return "Type a number from 0 to " + std::to_string(max_target(settings_.size)) +
                       ", or auto.";
            case seed_row: return "Reuse a seed to get the same board again.";
            case difficulty_row: return "Harder games give you fewer moves.";
            case operations_row: return "Use all four operations, or only addition.";
            default: return {};
        }
    }

    /// Changes the selected setting to the value that is `steps` further along its row of choices.
    void cycle_choice(int steps) {
        if (!finish_editing() || steps == 0) return;
        if (menu_.selected() == operations_row)
            settings_.mixed_operations = !settings_.mixed_operations;
        if (menu_.selected() == difficulty_row)
            settings_.difficulty = cycled(all_difficulties, settings_.difficulty, steps);
    }

    /// Handles the left and right arrows. On a row of choices, they change the choice. On any other
    /// row, they move the selection to the other side of the menu.
    void go_sideways(int steps) {
        const int item = menu_.selected();
        if (is_choice_row(item)) return cycle_choice(steps);
        constexpr int first_command_row = deal_row + 1;
        if (item >= first_command_row) {
            menu_.select(item - first_command_row);
        } else {
            menu_.select(std::min(item + first_command_row, menu_.size() - 1));
        }
    }

    void begin_editing() {
        if (!finish_editing()) return;
        editing_row_ = menu_.selected();
        field_.set("");
    }

    /// Applies the value being typed, if there is one. If the value is invalid, shows an error,
    /// leaves the field open, and returns false.
    bool finish_editing() {
        try {
            if (editing_row_) apply_typed_value(lower(trim(field_.text())));
            editing_row_.reset();
            error_.clear();
        } catch (const UsageError& error) {
            error_ = capitalised(error.what()) + '.';
        }
        return !editing_row_;
    }

    /// Parses `text` and stores it in the setting being edited. Throws UsageError if it is invalid.
    void apply_typed_value(const std::string& text) {
        const std::string value = text.empty() || text == "any" ? "auto" : text;
        if (editing_row_ == moves_row) {
            settings_.moves = cli::or_unset(read_moves)(value);
        } else if (editing_row_ == target_row) {
            set_target(settings_, cli::or_unset(cli::read_int)(value));
        } else if (editing_row_ == seed_row) {
            seed_ = cli::or_unset(cli::read_seed)(value);
        } else if (!text.empty()) {
            set_size(settings_, read_size(text), screens().session().warn);
        }
    }

    Settings& settings_;
    std::optional<std::uint64_t>& seed_;  ///< The seed that the player wants for the next board.
    const Settings original_settings_ = settings_;
    bool has_dealt_ = false;  ///< True once the player has chosen Deal.
    Menu menu_;
    /// For each item of the menu, the reason why it cannot be used now, or nullopt if it can.
    std::vector<std::optional<Refusal>> refusals_;
    TextField field_{max_value_length};
    std::optional<int> editing_row_;  ///< The row whose value is being typed.
    std::string error_;               ///< Why the typed value was refused. Empty if it was not.
};

}  // namespace

void open_game_menu(ScreenStack& screens, PuzzleInPlay& game, const MenuItem& new_game,
                    const std::vector<MenuItem>& commands) {
    screens.open<GameMenu>(game, new_game, commands);
}

}  // namespace arcade::puzzle
