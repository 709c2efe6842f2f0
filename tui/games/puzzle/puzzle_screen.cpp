// The puzzle on screen.
#include "logic/events.hpp"
#include "tui/curses/dialogs.hpp"
#include "tui/games/puzzle/scene.hpp"
#include "tui/games/puzzle/screens.hpp"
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
    PuzzleScreen(ScreenStack& screens, const PuzzleOptions& options,
                 const std::optional<Save>& save)
        : Screen(screens), puzzle_(screens.session(), options, save) {
        begin();
    }

    std::string title() const override { return "More or Less, Less is More"; }
    std::string subtitle() const override {
        return puzzle_.label() + (puzzle_.unaided() ? " (unaided)" : "");
    }
    std::string help() const override { return how_to_play; }
    Shortcuts shortcuts() override {
        const bool finished = position().finished();
        Shortcuts all{note("←↑↓→", "move"), {key::enter, "pick", [this] { pick(cursor_); }}};
        if (finished) all = {{key::enter, "", [this] { offer_ending(); }}};
        const auto add = [&](const MenuItem& item, const char* does) {
            all.push_back({item.key, does, item.action});
        };
        add(hint_item_, finished || puzzle_.unaided() ? "" : "hint");
        add(new_game_item_, finished ? "new game" : "");
        add(replay_item_, finished ? "best line" : "");
        add(undo_item_, puzzle_.unaided() ? "" : "undo");
        add(save_item_, "save");
        add(open_item_, "open");
        add(redo_item_, "");
        add(restart_item_, "");
        all.push_back({'m', "menu", [this] { open_menu(); }});
        return all;
    }

    bool at_risk() const override { return puzzle_.at_risk(); }
    std::string leave() override {
        return words::statistics(puzzle_.game()) +
               (puzzle_.is_autosaved() ? "\nThe menu will offer to continue it." : "");
    }

    View view(const Context& context) override {
        const BoardView::Marks marks{.cursor = cursor_,
                                     .hint = hint_,
                                     .on_click = [this](Cell cell) { pick(cell); },
                                     .on_scroll = [this](Cell cell) { cursor_ = cell; }};
        return scene(context, board_, position(), marks, caption());
    }

    bool press(Key pressed) override {
        message_ = {};
        if (const auto step = direction(pressed)) {
            const Cell next{cursor_.row + step->y, cursor_.column + step->x};
            if (position().grid().size.contains(next)) cursor_ = next;
            return true;
        }
        return false;
    }

private:
    const Position& position() const { return puzzle_.game().position(); }

    void begin() {
        cursor_ = position().current().value_or(Cell{});
        hint_.reset();
        message_ = {puzzle_.warning().value_or(""), style::warm};
        screens().finch().settle();
    }

    Span caption() const {
        if (!message_.text.empty()) return message_;
        if (position().finished())
            return {words::verdict(puzzle_.game()), style_of(position().outcome())};
        if (cursor_ == position().current()) return {"Now pick a cell in the same row or column."};
        return {explain_pick(position(), cursor_)};
    }

    void pick(Cell cell) {
        cursor_ = cell;
        handle(Pick{cell});
    }

    void handle(const Command& command) {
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
                    message_ = {words::advice(hinted, position().target()), style::good};
                },
                [&](Ended) { offer_ending(); });
        }
    }

    void restart() {
        handle(Restart{});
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
        confirm(screens(), "Give up this game for a new one?", "New game", deal);
    }

    void replay() {
        if (position().finished()) return open_replay(screens(), puzzle_.game());
        message_ = {"The replay is for after the end. For now, H gives a hint.", style::warm};
    }

    void open_menu() {
        open_game_menu(screens(), puzzle_,
                       {new_game_item_, undo_item_, redo_item_, restart_item_, replay_item_,
                        save_item_, open_item_});
    }

    void offer_ending() {
        show_ending(screens(), puzzle_.game(),
                    {new_game_item_,
                     replay_item_,
                     undo_item_,
                     restart_item_,
                     {"Quit", [this] { screens().close_all(); }, 'q'}});
    }

    // What the keys, the game menu and the ending can all do.
    const MenuItem new_game_item_{"New game", [this] { new_game(); }, 'n'};
    const MenuItem hint_item_{"Hint", [this] { handle(AskHint{}); }, 'H'};
    const MenuItem undo_item_{"Undo", [this] { handle(Undo{}); }, 'u'};
    const MenuItem redo_item_{"Redo", [this] { handle(Redo{}); }, 'r'};
    const MenuItem restart_item_{"Restart", [this] { restart(); }, 'R'};
    const MenuItem replay_item_{"Replay the best line", [this] { replay(); }, 'v'};
    const MenuItem save_item_{"Save", [this] { ask_to_save(screens(), puzzle_); }, 's'};
    const MenuItem open_item_{
        "Open", [this] { ask_to_open(screens(), puzzle_, [this] { begin(); }); }, 'o'};

    PuzzleSession puzzle_;
    BoardView board_;
    Cell cursor_;
    std::optional<Cell> hint_;
    Span message_;  ///< Takes the place of the caption until the next key.
};

}  // namespace

void open_puzzle(ScreenStack& screens, const PuzzleOptions& options,
                 const std::optional<Save>& save) {
    screens.open<PuzzleScreen>(options, save);
}

}  // namespace arcade::puzzle
