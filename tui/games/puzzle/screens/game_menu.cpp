// The puzzle's game menu: the settings for a new game, and the commands around a game.
#include "logic/text.hpp"
#include "tui/cli/values.hpp"
#include "tui/curses/dialogs.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/errors.hpp"
#include "tui/games/puzzle/screens/screens.hpp"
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

template <typename Number>
std::string or_auto(std::optional<Number> number) {
    return number ? std::to_string(*number) : "auto";
}

class GameMenu : public Dialog {
public:
    GameMenu(ScreenStack& screens, PuzzleInPlay& game, const MenuItem& new_game,
             const std::vector<MenuItem>& commands)
        : Dialog(screens, "Game menu"), settings_(game.settings), seed_(game.wanted_seed) {
        const auto deal = [this, action = new_game.action] {
            has_dealt_ = true;
            action();
        };
        std::vector items{
            closing({new_game.label, deal, new_game.key}),
            typed(size_row, "Size", [this] { return name(settings_.size); }),
            typed(moves_row, "Moves", [this] { return or_auto(settings_.moves); }),
            typed(target_row, "Target", [this] { return or_auto(settings_.target); }),
            typed(seed_row, "Seed", [this] { return or_auto(seed_); }),
            chosen(difficulty_row, "Difficulty", [this] { return name(settings_.difficulty); }),
            chosen(operations_row, "Operations",
                   [this] { return settings_.mixed ? "+ − × ÷" : "+ only"; })};
        for (const MenuItem& command : commands) items.push_back(closing(command));
        menu_ = Menu(items);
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

    View view(const Context& context) override {
        const Span remark = error_.empty() ? Span{advice(), style::dim} : Span{error_, style::bad};
        const View waiting = is_waiting() ? text(waiting_words, style::warm) : gap();
        const View list = max_width(46, column({menu_.spaced_list(context), left(waiting),
                                                left(paragraph({remark}, 2, Align::left))}));
        return row({list, space(context.art ? context.size(large_space) : 0),
                    bird(context, {.is_listening = is_typing()})});
    }

    bool is_typing() const override { return editing_.has_value(); }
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

    /// The same command, but it closes this menu first.
    MenuItem closing(MenuItem command) {
        command.action = [this, action = command.action] {
            if (!commit()) return;
            close();
            action();
        };
        return command;
    }

    MenuItem typed(Row place, const std::string& title, const std::function<std::string()>& value) {
        const auto control = [this, place, value](bool is_reversed) {
            if (editing_ != place) return text(value(), is_reversed ? style::selected : style::dim);
            return min_size({14, 1}, row({text("[ "), field_.view(10), text(" ]")}));
        };
        return {.label = title, .action = [this] { begin_editing(); }, .control = control};
    }

    MenuItem chosen(Row place, const std::string& title,
                    const std::function<std::string()>& value) {
        return spinner(title, value, [this, place](int by) {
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
        const std::string value = text.empty() ? "auto" : text;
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
