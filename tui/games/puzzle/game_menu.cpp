#include "tui/games/puzzle/game_menu.hpp"

#include "logic/text.hpp"
#include "tui/cli/values.hpp"
#include "tui/curses/widgets/dialogs.hpp"
#include "tui/errors.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {
using namespace curses;
namespace {

enum Row { new_game, size, moves, target, difficulty, operations };

std::string or_auto(std::optional<int> number) {
    return number ? std::to_string(*number) : "auto";
}

class GameMenu : public Dialog {
public:
    GameMenu(App& app, Settings& settings, std::function<void(Key)> press)
        : Dialog(app, "Game menu"), settings_(settings), press_(std::move(press)) {
        rebuild();
    }

    KeyHints keys() const override {
        if (editing_) return {{"Enter", "set", key::enter}, {"Esc", "cancel", key::escape}};
        return {
            {"↑↓", "move"}, {"Enter", "pick or change", key::enter}, {"Esc", "back", key::escape}};
    }
    std::string help() const override {
        return "The five settings are for the next new game. Move to one and press Enter to "
               "change it, and then pick New game.\n\n"
               "  Size 4x8 is 4 rows of 8 digits.\n\n"
               "With moves and target on auto, the difficulty sets them, and the target can always "
               "be hit exactly. A target of your own is played as you give it.";
    }

    void draw(const Canvas& body) override {
        constexpr int width = 44;
        const Canvas inside = panel(body, width, menu_.size() + 3);
        const Canvas list = inside.part({0, 0, width, menu_.size()});
        menu_.draw_list(list);
        for (const int row : {difficulty, operations}) {
            const int arrow = width - 1 - list.measure(menu_.item(row).detail);
            list.part({arrow - 1, row, 3, 1}).on_click([this, row] {
                menu_.select(menu_.item(row).label);
                cycle(-1);
            });
        }
        if (editing_) {
            const Canvas row = list.part({0, *editing_, width, 1});
            row.text({width - 14, 0}, '[' + repeat(" ", 12) + ']');
            field_.draw(row.part({width - 12, 0, 10, 1}));
        }
        inside.paragraph(menu_.size() + 1, error_.empty() ? advice() : error_,
                         error_.empty() ? style::dim : style::bad);
    }

    bool press(Key pressed) override {
        if (editing_) return edit(pressed);
        const auto step = direction(pressed);
        const int row = menu_.selected();
        if (step && step->x != 0) {
            cycle(step->x);
        } else if (pressed >= '0' && pressed <= '9' && row >= size && row <= target) {
            begin_editing();
            field_.insert(pressed);
        } else if (pressed == 'm') {
            close();
        } else {
            return menu_.press(pressed);
        }
        return true;
    }

    void paste(char32_t character) override { field_.insert(character); }

private:
    void rebuild() {
        const auto command = [this](const char* label, Key key) -> MenuItem {
            const auto run = [this, key] {
                if (!commit()) return;
                close();
                press_(key);
            };
            return {label, run, key};
        };
        const auto typed = [this](const std::string& label, const std::string& value) -> MenuItem {
            return {"   " + label, [this] { begin_editing(); }, 0, value};
        };
        const auto cycled = [this](const std::string& label, const std::string& value) -> MenuItem {
            return {"   " + label, [this] { cycle(1); }, 0, "‹ " + value + " ›"};
        };
        menu_ = Menu(
            {command("New game", 'n'), typed("Size", name(settings_.size)),
             typed("Moves", or_auto(settings_.moves)), typed("Target", or_auto(settings_.target)),
             cycled("Difficulty", name(settings_.difficulty)),
             cycled("Operations", settings_.mixed ? "+ − × ÷" : "+ only"), command("Undo", 'u'),
             command("Redo", 'r'), command("Restart", 'R'), command("Replay the best line", 'v'),
             command("Save", 's'), command("Open", 'o')},
            menu_.selected());
    }

    std::string advice() const {
        switch (menu_.selected()) {
            case new_game: return "Deal a board with the settings below it.";
            case size: return "Rows x columns, from 1 to 26 each.";
            case moves: return "From 1 to 999, or auto.";
            case target:
                return "From 0 to " + std::to_string(9 * settings_.size.cells()) + ", or auto.";
            case difficulty: return "Sets the moves and the target.";
            case operations: return "All four, or the basic game.";
            default: return {};
        }
    }

    void cycle(int by) {
        if (!commit()) return;
        const int count = all_difficulties.size();
        const int next = (static_cast<int>(settings_.difficulty) + by + count) % count;
        if (menu_.selected() == difficulty) settings_.difficulty = all_difficulties[next];
        if (menu_.selected() == operations) settings_.mixed = !settings_.mixed;
        rebuild();
    }

    void begin_editing() {
        if (!commit()) return;
        editing_ = menu_.selected();
        field_.set("");
    }

    bool edit(Key pressed) {
        if (pressed == key::enter) {
            commit();
        } else if (pressed == key::escape) {
            editing_.reset();
            error_.clear();
        } else {
            return field_.press(pressed);
        }
        return true;
    }

    /// Takes the value being typed, if there is one. False if it will not do.
    bool commit() {
        try {
            if (editing_) set(lower(trim(field_.text())));
            editing_.reset();
            error_.clear();
            rebuild();
        } catch (const UsageError& error) {
            error_ = capitalised(error.what()) + '.';
        }
        return !editing_;
    }

    /// Throws UsageError.
    void set(const std::string& text) {
        const bool automatic = text.empty() || text == "auto";
        if (editing_ == moves) {
            settings_.moves = automatic ? std::nullopt : std::optional(read_moves(text));
        } else if (editing_ == target) {
            settings_.target =
                automatic ? std::nullopt : std::optional(read_target(text, settings_.size));
        } else if (!text.empty()) {
            settings_.size = read_size(text);
            if (settings_.target && !is_valid_target(*settings_.target, settings_.size)) {
                settings_.target.reset();
                app().notify("The target was too high for that size, so it is back on auto.");
            }
        }
    }

    Settings& settings_;
    std::function<void(Key)> press_;
    Menu menu_;
    TextField field_{9};
    std::optional<int> editing_;  ///< The row whose value is being typed.
    std::string error_;
};

}  // namespace

void open_game_menu(App& app, Settings& settings, const std::function<void(Key)>& press) {
    app.open<GameMenu>(settings, press);
}

}  // namespace arcade::puzzle
