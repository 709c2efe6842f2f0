#include "tui/games/puzzle/puzzle_screen.hpp"

#include "tui/curses/widgets/dialogs.hpp"
#include "tui/games/puzzle/ending_dialog.hpp"
#include "tui/games/puzzle/file_dialogs.hpp"
#include "tui/games/puzzle/game_menu.hpp"
#include "tui/games/puzzle/replay_screen.hpp"
#include "tui/games/puzzle/scene.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {
using namespace curses;
namespace {

constexpr const char* how_to_play =
    "Make the sum of all the digits end on the target, or as little under it as you can. If it is "
    "over when the moves run out, you lose.\n\n"
    "Pick any cell to be A. Then each move picks a B in A's row or column. A changes by the lit "
    "operation and keeps its last digit, and B is the new A. Beside each B, in brackets, is what "
    "A would become.\n\n"
    "  6 × 3 = 18, so A becomes 8.   3 − 7 wraps round to 6.\n"
    "  7 ÷ 2 rounds down to 3.       Dividing by 0 changes nothing.\n\n"
    "Arrows or hjkl move. Enter, Space or a click picks. H gives a hint.\n"
    "u undoes, r redoes, R restarts. n deals a new game, s saves, o opens.\n"
    "m has the settings. After the end, v replays the best line.";

class PuzzleScreen : public Screen {
public:
    PuzzleScreen(App& app, const Settings& settings, const std::optional<Save>& save)
        : Screen(app), puzzle_(app.session(), settings, save) {
        begin();
    }

    std::string title() const override { return "More or Less, Less is More"; }
    std::string subtitle() const override { return puzzle_.label(); }
    std::string help() const override { return how_to_play; }
    KeyHints keys() const override {
        KeyHints hints{{"←↑↓→", "move"}, {"Enter", "pick", key::enter}, {"H", "hint", 'H'}};
        if (position().finished()) hints = {{"n", "new game", 'n'}, {"v", "best line", 'v'}};
        hints.insert(hints.end(), {{"u", "undo", 'u'},
                                   {"s", "save", 's'},
                                   {"o", "open", 'o'},
                                   {"m", "menu", 'm'},
                                   {"q", "quit", 'q'}});
        return hints;
    }

    bool at_risk() const override { return puzzle_.at_risk(); }
    std::string leave() override {
        return words::statistics(position()) + (puzzle_.owns_autosave() && !at_risk()
                                                    ? "\nThe menu will offer to continue it."
                                                    : "");
    }

    void draw(const Canvas& body) override {
        BoardView::Marks marks{.cursor = cursor_,
                               .hint = hint_,
                               .on_click = [this](Cell cell) { pick(cell); },
                               .on_scroll = [this](Cell cell) { cursor_ = cell; }};
        draw_scene(body, board_, position(), marks, caption(), app().finch().status());
    }

    bool press(Key pressed) override {
        message_ = {};
        if (const auto step = direction(pressed)) {
            const Cell next{cursor_.row + step->y, cursor_.column + step->x};
            if (position().grid().size.contains(next)) cursor_ = next;
            return true;
        }
        switch (pressed) {
            case ' ':
            case key::enter: position().finished() ? offer_ending() : pick(cursor_); break;
            case 'H': obey(AskHint{}); break;
            case 'u': obey(Undo{}); break;
            case 'r': obey(Redo{}); break;
            case 'R': restart(); break;
            case 'n': new_game(); break;
            case 'v': replay(); break;
            case 's': ask_to_save(app(), puzzle_); break;
            case 'o': ask_to_open(app(), puzzle_, [this] { begin(); }); break;
            case 'm':
                open_game_menu(app(), puzzle_.settings, [this](Key key) { press(key); });
                break;
            default: return false;
        }
        return true;
    }

private:
    const Position& position() const { return puzzle_.game().position(); }

    void begin() {
        cursor_ = position().current().value_or(Cell{});
        hint_.reset();
        message_ = {puzzle_.warning().value_or(""), style::warm};
        app().finch().settle();
    }

    Span caption() const {
        if (!message_.text.empty()) return message_;
        if (position().finished())
            return {words::verdict(position()), style_of(position().outcome())};
        if (cursor_ == position().current()) return {"Now pick a cell in the same row or column."};
        return {explain_pick(position(), cursor_)};
    }

    void pick(Cell cell) {
        cursor_ = cell;
        obey(Pick{cell});
    }

    void obey(const Command& command) {
        message_ = {};
        for (const Event& event : puzzle_.handle(command)) {
            match(
                event,
                [&](BadPick pick) {
                    message_ = {words::explain(position(), pick), style::bad};
                },
                [&](Refusal refusal) {
                    message_ = {words::explain(refusal), style::bad};
                },
                [&](Changed) {
                    hint_.reset();
                    cursor_ = position().current().value_or(cursor_);
                },
                [&](const Hinted& hinted) {
                    hint_ = cursor_ = hinted.cell();
                    message_ = {"Try " + name(cursor_) + ". " +
                                    words::best_ending(hinted.solution, position().target()),
                                style::good};
                },
                [&](Ended) { offer_ending(); });
        }
    }

    void restart() {
        obey(Restart{});
        if (message_.text.empty())
            message_ = {"Back at the start. r redoes your moves, one by one.", style::warm};
    }

    void new_game() {
        const auto deal = [this] {
            if (puzzle_.unsaved()) puzzle_.drop_autosave();
            puzzle_.deal();
            begin();
        };
        if (!puzzle_.unsaved()) return deal();
        confirm(app(), "Give up this game for a new one?", "New game", deal);
    }

    void replay() {
        if (position().finished()) return open_replay(app(), puzzle_.game());
        message_ = {"The replay is for after the end. For now, H gives a hint.", style::warm};
    }

    void offer_ending() {
        show_ending(app(), position(), [this](Key key) { press(key); });
    }

    PuzzleSession puzzle_;
    BoardView board_;
    Cell cursor_;
    std::optional<Cell> hint_;
    Span message_;  ///< Takes the place of the caption until the next key.
};

}  // namespace

void open_puzzle(App& app, const Settings& settings, const std::optional<Save>& save) {
    app.open<PuzzleScreen>(settings, save);
}

}  // namespace arcade::puzzle
