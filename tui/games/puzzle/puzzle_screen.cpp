// The puzzle on screen.
#include "logic/events.hpp"
#include "tui/curses/dialogs.hpp"
#include "tui/curses/widgets/big.hpp"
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
    "Move with the arrows or hjkl, or point with the mouse, to see what a move would do.";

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
        const bool can_help = !puzzle_.unaided();
        Shortcuts all{note("←↑↓→", "move"), {key::enter, "pick", [this] { pick(cursor_); }}};
        if (finished) all = ending_.shortcuts("↑↓");
        const auto add = [&](const MenuItem& item, const char* does, bool is_listed) {
            all.push_back({.key = item.key,
                           .does = does,
                           .action = item.action,
                           .on_bottom_line = is_listed});
        };
        add(hint_item_, "hint", can_help && !finished);
        all.push_back({'m', "menu", [this] { open_menu(); }});
        add(undo_item_, "undo", can_help);
        add(save_item_, "save", true);
        add(open_item_, "open", true);
        add(redo_item_, "redo", false);
        add(restart_item_, "restart", false);
        add(new_game_item_, "new game", false);
        add(replay_item_, "best line", false);
        return all;
    }

    bool at_risk() const override { return puzzle_.at_risk(); }
    std::string leave() override {
        return words::statistics(puzzle_.game()) +
               (puzzle_.is_autosaved() ? "\nThe menu will offer to continue it." : "");
    }

    View view(const Context& context) override {
        Scene scene{.position = position(),
                    .marks = {.hint = hint_, .on_point = [this](Cell cell) { point_at(cell); }},
                    .caption = {caption()},
                    .speech = speech()};
        if (position().finished()) {
            scene.marks.focus = cursor_;
            scene.ending = ending_view(context);
        } else {
            scene.marks.cursor = cursor_;
            scene.marks.on_click = [this](Cell cell) { pick(cell); };
        }
        return scene_view(context, board_, scene);
    }

    bool press(Key pressed) override {
        const auto step = direction(pressed);
        if (position().finished()) {
            if (!step || step->x == 0) return ending_.press(pressed);
            // Up and down are the menu's, so left and right go through a big board in reading
            // order.
            const Size size = position().grid().size;
            const int next =
                (cursor_.row * size.columns + cursor_.column + step->x + size.cells()) %
                size.cells();
            point_at({next / size.columns, next % size.columns});
        } else if (step) {
            const Cell next{cursor_.row + step->y, cursor_.column + step->x};
            point_at(position().grid().size.contains(next) ? next : cursor_);
        }
        return step.has_value();
    }

private:
    const Position& position() const { return puzzle_.game().position(); }

    void begin() {
        cursor_ = position().current().value_or(Cell{});
        hint_.reset();
        message_ = {puzzle_.warning().value_or(""), style::warm};
        screens().finch().settle();
        offer_ending();
    }

    Span caption() const {
        if (!message_.text.empty()) return message_;
        if (position().finished())
            return {words::verdict(puzzle_.game()), style_of(position().outcome())};
        if (cursor_ == position().current()) return {"Now pick a cell in the same row or column."};
        return {explain_pick(position(), cursor_)};
    }

    std::string speech() const {
        if (!position().finished()) return hint_ ? "Psst! Try " + name(*hint_) + '.' : "";
        switch (position().outcome()) {
            case Outcome::exact: return "Spot on!";
            case Outcome::under: return "Safe, but short.";
            case Outcome::over: break;
        }
        return "Too much!";
    }

    View ending_view(const Context& context) {
        const Outcome outcome = position().outcome();
        const View word = context.art ? big(context, {name(outcome), style_of(outcome)},
                                            std::max(context.zoom, 1))
                                      : View();
        return column({word, exactly_wide(28, ending_.list())});
    }

    void point_at(Cell cell) {
        if (cell != cursor_) message_ = {};
        cursor_ = cell;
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
                    if (!position().finished() && screens().finch().status().act)
                        screens().finch().settle();
                    cursor_ = position().current().value_or(cursor_);
                },
                [&](const Hinted& hinted) {
                    hint_ = cursor_ = hinted.cell();
                    message_ = {words::advice(hinted, position().target()), style::good};
                },
                [&](Ended) {
                    screens().ignore_picks();
                    offer_ending();
                });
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
        std::vector<MenuItem> items{new_game_item_, replay_item_};
        if (!puzzle_.unaided()) items.insert(items.end(), {undo_item_, restart_item_});
        items.push_back({"Main menu", [this] { close(); }});
        ending_ = Menu(items);
    }

    // What the keys, the game menu and the ending can all do.
    const MenuItem new_game_item_{"New game", [this] { new_game(); }, 'n'};
    const MenuItem hint_item_{"Hint", [this] { handle(AskHint{}); }, 'H'};
    const MenuItem undo_item_{"Undo", [this] { handle(Undo{}); }, 'u'};
    const MenuItem redo_item_{"Redo", [this] { handle(Redo{}); }, 'r'};
    const MenuItem restart_item_{"Restart", [this] { restart(); }, 'R'};
    const MenuItem replay_item_{"Watch the best line", [this] { replay(); }, 'v'};
    const MenuItem save_item_{"Save", [this] { ask_to_save(screens(), puzzle_); }, 's'};
    const MenuItem open_item_{
        "Open", [this] { ask_to_open(screens(), puzzle_, [this] { begin(); }); }, 'o'};

    PuzzleSession puzzle_;
    Menu ending_;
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
