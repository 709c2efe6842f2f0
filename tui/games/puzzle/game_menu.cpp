// The puzzle's game menu: the settings for a new game, and the commands around a game.
#include "logic/text.hpp"
#include "tui/cli/values.hpp"
#include "tui/curses/dialogs.hpp"
#include "tui/errors.hpp"
#include "tui/games/puzzle/screens.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

/// The first rows of the menu.
enum Row {
    new_game_row,
    size_row,
    moves_row,
    target_row,
    seed_row,
    difficulty_row,
    operations_row
};

std::string or_auto(std::optional<int> number) {
    return number ? std::to_string(*number) : "auto";
}

class GameMenu : public Dialog {
public:
    GameMenu(ScreenStack& screens, PuzzleSession& game, std::vector<MenuItem> commands)
        : Dialog(screens, "Game menu"),
          settings_(game.settings),
          seed_(game.wanted_seed),
          commands_(std::move(commands)) {
        rebuild();
    }

    Shortcuts shortcuts() override {
        if (!editing_) return menu_.shortcuts("↑↓");
        const auto cancel = [this] {
            editing_.reset();
            error_.clear();
        };
        return {{key::enter, "set", [this] { commit(); }}, {key::escape, "cancel", cancel}};
    }
    std::string help() const override {
        return "The settings are for the next new game. Move to one and press Enter to "
               "change it, and then pick New game.\n\n"
               "  Size 4x8 is 4 rows of 8 digits.\n\n"
               "With moves and target on auto, the difficulty sets them, and the target can always "
               "be hit exactly. A target of your own is played as you give it.";
    }

    View view(const Context& /*context*/) override {
        rebuild();
        const Span remark = error_.empty() ? Span{advice(), style::dim} : Span{error_, style::bad};
        const View waiting = is_waiting() ? text(waiting_words, style::warm) : gap();
        return wide(46, column({menu_.list(), waiting, paragraph({remark}, 2)}));
    }

    bool press(Key pressed) override {
        if (editing_) return field_.press(pressed);
        const auto step = direction(pressed);
        const bool takes_typing = menu_.selected() >= size_row && menu_.selected() <= seed_row;
        if (step && step->x != 0) {
            cycle(step->x);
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

    std::string leave() override {
        if (is_waiting() && !has_dealt_) screens().notify(waiting_words);
        return {};
    }

    void paste(char32_t character) override { field_.insert(character); }

private:
    static constexpr const char* waiting_words = "That waits for the next new game: press n.";

    bool is_waiting() const { return settings_ != at_first_ || seed_; }

    void rebuild() {
        std::vector<MenuItem> items = commands_;
        for (MenuItem& item : items) {
            item.action = [this, action = item.action, deals = &item == &items.front()] {
                if (!commit()) return;
                has_dealt_ = deals;
                close();
                action();
            };
        }
        items.insert(
            items.begin() + size_row,
            {typed(size_row, "Size", name(settings_.size)),
             typed(moves_row, "Moves", or_auto(settings_.moves)),
             typed(target_row, "Target", or_auto(settings_.target)),
             typed(seed_row, "Seed", seed_ ? std::to_string(*seed_) : "auto"),
             chosen(difficulty_row, "Difficulty", name(settings_.difficulty)),
             chosen(operations_row, "Operations", settings_.mixed ? "+ − × ÷" : "+ only")});
        menu_.set_items(items);
    }

    MenuItem typed(Row place, const std::string& title, const std::string& value) {
        MenuItem item{title, [this] { begin_editing(); }};
        if (editing_ == place) {
            item.control = sized({14, 1}, row({text("[ "), field_.view(10), text(" ]")}));
        } else {
            item.detail = value;
        }
        return item;
    }

    MenuItem chosen(Row place, const std::string& title, const std::string& value) {
        return spinner(title, value, menu_.selected() == place, [this, place](int by) {
            menu_.select(place);
            cycle(by);
        });
    }

    std::string advice() const {
        switch (menu_.selected()) {
            case new_game_row: return "Deal a board with the settings below it.";
            case size_row: return "Rows x columns, from 1 to 26 each.";
            case moves_row: return "From 1 to 999, or auto.";
            case target_row:
                return "From 0 to " + std::to_string(max_target(settings_.size)) + ", or auto.";
            case seed_row: return "The same seed and settings deal the same board.";
            case difficulty_row: return "Sets the moves and the target.";
            case operations_row: return "All four, or the basic game.";
            default: return {};
        }
    }

    void cycle(int by) {
        if (!commit()) return;
        if (menu_.selected() == operations_row) settings_.mixed = !settings_.mixed;
        if (menu_.selected() == difficulty_row)
            settings_.difficulty = cycled(all_difficulties, settings_.difficulty, by);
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
        const bool automatic = text.empty() || text == "auto";
        if (editing_ == moves_row) {
            settings_.moves = automatic ? std::nullopt : std::optional(read_moves(text));
        } else if (editing_ == target_row) {
            settings_.target =
                automatic ? std::nullopt : std::optional(read_target(text, settings_.size));
        } else if (editing_ == seed_row) {
            seed_ = automatic ? std::nullopt : std::optional(cli::read_seed(text));
        } else if (!text.empty()) {
            settings_.size = read_size(text);
            if (settings_.target && !is_valid_target(*settings_.target, settings_.size)) {
                settings_.target.reset();
                screens().notify("The target was too high for that size, so it is back on auto.");
            }
        }
    }

    Settings& settings_;
    std::optional<std::uint64_t>& seed_;
    const Settings at_first_ = settings_;
    bool has_dealt_ = false;
    std::vector<MenuItem> commands_;
    Menu menu_;
    TextField field_{20};
    std::optional<int> editing_;  ///< The row whose value is being typed.
    std::string error_;
};

}  // namespace

void open_game_menu(ScreenStack& screens, PuzzleSession& game,
                    const std::vector<MenuItem>& commands) {
    screens.open<GameMenu>(game, commands);
}

}  // namespace arcade::puzzle
