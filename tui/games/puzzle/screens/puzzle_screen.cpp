// The screen on which a puzzle is played. It turns keys and clicks into commands for the game, and
// shows the events that come back.
#include "logic/base/match.hpp"
#include "tui/games/puzzle/lessons.hpp"
#include "tui/games/puzzle/screens/captions.hpp"
#include "tui/games/puzzle/screens/ending_menu.hpp"
#include "tui/games/puzzle/screens/help.hpp"
#include "tui/games/puzzle/screens/scene.hpp"
#include "tui/games/puzzle/screens/screens.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

/// The length of the longest cell name, such as "z26".
constexpr std::size_t longest_cell_name = 3;
/// Even the smallest window can show this many operations, so they need no key to turn the page.
constexpr int max_moves_always_visible = 12;

/// Returns the cell on which the cursor starts. A lesson's board is so small that it could be won
/// by accident, so there it is a cell from which the target cannot be hit.
Cell starting_cell(const PuzzleInPlay& puzzle) {
    const auto level = puzzle.origin().level;
    const Position& position = puzzle.game().position();
    if (!level || *level > lesson_count || position.current()) return {};
    for (const Cell cell : position.choices()) {
        if (hint(Position(puzzle.game().puzzle(), {cell})).sum != position.target()) return cell;
    }
    return {};
}

class PuzzleScreen : public Screen {
public:
    PuzzleScreen(ScreenStack& screens, const PuzzleOptions& options, const PuzzleChoice& choice)
        : Screen(screens),
          puzzle_(screens.session(), options, choice.request),
          opens_menu_(choice.opens_menu) {
        puzzle_.settings = choice.settings;
        on_board_opened();
        if (game().played() != choice.request.save.played)
            message_ = {"Here is the game that you left.", style::warm};
    }

    std::string title() const override { return "More or Less, Less is More"; }
    std::string subtitle() const override {
        const auto level = puzzle_.origin().level;
        return puzzle_.origin().label() + (puzzle_.unaided() ? " (unaided)" : "") +
               (level ? ": " + level_name(*level) : "");
    }
    std::string help() const override {
        return how_to_play() +
               (game().played().empty() ? "" : "\n\nYour picks so far: " + name(game().played()));
    }

    View help_picture(const Context& context) const override { return example_board(context); }

    Shortcuts shortcuts() override {
        if (typed_cell_) {
            return {{key::enter, "pick", [this] { pick_typed_cell(); }},
                    {key::escape, "cancel", [this] { typed_cell_.reset(); }}};
        }
        Shortcuts keys = position().finished() ? ending_shortcuts() : playing_shortcuts();
        keys.push_back({'m', "menu", [this] { open_menu(); }});
        // An unlisted key still works, but only the help page mentions it.
        const auto add_unlisted = [&](const MenuItem& item) {
            if (std::ranges::find(keys, item.key, &Shortcut::key) == keys.end())
                keys.push_back(help_only(shortcut_for_item(item)));
        };
        if (game().played().size() == 1)
            keys.push_back(help_only({key::escape, "undo first pick", undo_item_.action}));
        if (!position().finished() && puzzle_.origin().rank)
            add_unlisted({"Give up", practice_item_.action, 'a'});
        if (position().moves_left() > max_moves_always_visible)
            add_unlisted({"Later operations", turn_page_, ']'});
        for (const MenuItem* item :
             {&undo_item_, &hint_item_, &save_item_, &open_item_, &redo_item_, &restart_item_,
              &new_game_item_, &choose_item_, &review_item_, &replay_item_}) {
            add_unlisted(*item);
        }
        return keys;
    }

    bool is_typing() const override { return typed_cell_.has_value(); }
    bool would_lose_game() const override { return puzzle_.would_lose_moves(); }
    void on_enter() override {
        if (!opens_menu_) return;
        opens_menu_ = false;
        open_menu();
    }
    std::string on_close() override {
        std::string summary = words::statistics(game(), puzzle_.attempt());
        if (!puzzle_.result_to_share().empty())
            summary += '\n' + puzzle_.share_label() + ": " + puzzle_.result_to_share();
        if (puzzle_.is_autosaved())
            summary += "\nTo carry on later, choose Continue in the main menu.";
        return summary;
    }

    /// Asks for a tick at once while the review is unfinished. The review is worked out one step
    /// per tick, so that the screen can answer keys in between.
    Deadline due() const override {
        return reviewer_ && !reviewer_->done() ? Deadline(screens().now()) : std::nullopt;
    }
    void tick() override { reviewer_->step(screens().is_input_waiting); }

    View view(const Context& context) override {
        PuzzleScene scene{.puzzle = game().puzzle(), .played = game().played()};
        scene.caption = caption(context);
        if (context.has_borders) scene.level_tip = level_advice(puzzle_);
        scene.operations_page = operations_page_;
        scene.turn_page = turn_page_;
        scene.overlay.hint = hint_;
        scene.overlay.shows_dead_ends = puzzle_.shows_dead_ends();
        scene.overlay.on_move_cursor = [this](Cell cell) { move_cursor(cell); };
        if (position().finished()) {
            scene.overlay.scroll_target = cursor_;
            scene.overlay.route = game().played();
            scene.result = puzzle_.attempt();
            scene.buttons = &ending_.buttons;
        } else {
            scene.overlay.cursor = cursor_;
            scene.overlay.on_click = [this](Cell cell) { pick(cell); };
        }
        return scene_view(context, board_, scene);
    }

    bool press(Key pressed) override {
        if (typed_cell_) return type_cell_name(pressed);
        const auto step = direction(pressed);
        if (position().finished()) {
            if (!step || step->y == 0) return ending_.buttons.press(pressed);
            // The buttons use left and right, so up and down have to reach every column of a board
            // that is too big for the window.
            move_cursor(step_down_columns(cursor_, step->y, position().grid().size));
        } else if (step) {
            const Cell next{cursor_.row + step->y, cursor_.column + step->x};
            move_cursor(position().grid().size.contains(next) ? next : cursor_);
        } else if (const auto cell = board_.jump_from(cursor_, pressed, position().grid().size)) {
            move_cursor(*cell);
            return true;
        }
        return step.has_value();
    }

private:
    const Game& game() const { return puzzle_.game(); }
    const Position& position() const { return game().position(); }

    /// Returns the main keys of an unfinished game. The bottom line has room for `g` only while
    /// there is nothing to undo.
    Shortcuts playing_shortcuts() {
        const Shortcut go_to{'g', "go to cell", [this] { typed_cell_.emplace(longest_cell_name); }};
        const bool can_undo = game().has_own_picks() && !puzzle_.unaided();
        Shortcuts keys{help_only(key_hint("←↑↓→", "move")),
                       {key::enter, "pick", [this] { pick(cursor_); }},
                       can_undo ? help_only(go_to) : go_to};
        if (can_undo) keys.push_back(shortcut_for_item(undo_item_));
        if (!puzzle_.unaided()) keys.push_back(shortcut_for_item(hint_item_));
        return keys;
    }

    /// Returns the main keys of a finished game.
    Shortcuts ending_shortcuts() {
        Shortcuts keys = ending_.buttons.shortcuts("←→");
        if (!puzzle_.result_to_share().empty())
            keys.push_back(copy_shortcut(screens(), puzzle_.result_to_share()));
        keys.insert(keys.end(), ending_.shortcuts.begin(), ending_.shortcuts.end());
        return keys;
    }

    /// Resets the screen for a board that has just been dealt or loaded.
    void on_board_opened() {
        message_ = {puzzle_.warning().value_or(""), style::warm};
        cursor_ = starting_cell(puzzle_);
        is_newcomer_ = !PuzzleProgress(screens().session().ledger()).has_played();
        screens().finch().cancel_routine();
        on_position_changed();
    }

    /// Clears whatever applied only to the previous position. If the game has ended, starts the
    /// review and builds the ending menu. Otherwise, stops any routine that the Finch is doing.
    void on_position_changed() {
        hint_.reset();
        typed_cell_.reset();
        operations_page_ = 0;
        cursor_ = position().current().value_or(cursor_);
        reviewer_.reset();
        if (position().finished()) {
            // An unaided game has no review, because it would reveal the answer to classmates.
            if (!puzzle_.unaided())
                reviewer_.emplace(game().puzzle(), game().played(), game().given_pick_count());
            ending_ = make_ending_menu(puzzle_, ending_commands());
        } else if (screens().finch().status().game_event) {
            screens().finch().cancel_routine();
        }
    }

    /// Returns the text below the board. Usually it explains the cell under the cursor.
    Spans caption(const Context& context) const {
        if (typed_cell_) {
            Spans spans = explain_pick(position(), cursor_, DeadEnds::hidden);
            spans.insert(
                spans.begin(),
                {{"Go to: ", style::accent}, {typed_cell_->text() + '_', style::strong}, {"\n"}});
            return spans;
        }
        if (!message_.text.empty()) return {message_};
        if (position().finished()) return ending_caption(context, puzzle_, reviewer_);
        return playing_caption(context, puzzle_, cursor_, is_newcomer_);
    }

    /// Returns the commands that the menu at the end of a game can offer.
    EndingCommands ending_commands() {
        const auto deal_with_difficulty = [this](Difficulty difficulty) {
            puzzle_.settings.difficulty = difficulty;
            new_game();
        };
        return {.new_game = new_game_item_,
                .other_puzzles = choose_item_,
                .practice = practice_item_,
                .review = review_item_,
                .replay = replay_item_,
                .play_board = [this](const BoardRequest& request) { play_board(request); },
                .deal_with_difficulty = deal_with_difficulty,
                .close_screen = [this] { close(); }};
    }

    /// Replaces the current game with another board.
    void play_board(const BoardRequest& request) {
        puzzle_.open(request);
        on_board_opened();
    }

    /// Moves the cursor, and clears any message if that is a different cell.
    void move_cursor(Cell cell) {
        if (cell != cursor_) message_ = {};
        cursor_ = cell;
    }

    /// Handles a key while a cell's name is being typed, and moves the cursor to the cell named so
    /// far. Returns false if the key is not part of the name.
    bool type_cell_name(Key pressed) {
        if (is_enter_or_space(pressed) || !typed_cell_->press(pressed)) return false;
        if (const auto cell = parse_cell(typed_cell_->text());
            cell && position().grid().size.contains(*cell))
            move_cursor(*cell);
        return true;
    }

    void pick_typed_cell() {
        const auto cell = parse_cell(typed_cell_->text());
        typed_cell_.reset();
        if (cell) return handle(Pick{*cell});
        message_ = {"Type a column letter and a row number, such as b3.", style::bad};
    }

    void pick(Cell cell) {
        cursor_ = cell;
        handle(Pick{cell});
    }

    /// Sends a command to the game, and updates the screen for each event that results.
    void handle(const Command& command) {
        message_ = {};
        const bool had_ended = position().finished();
        for (const Event& event : puzzle_.handle(command)) {
            match(
                event,
                [&](BadPick pick) {
                    message_ = {words::explain(position(), pick), style::bad};
                },
                [&](Refusal refusal) {
                    message_ = {words::explain(refusal), style::bad};
                },
                [&](Changed) { on_position_changed(); },
                [&](const Hinted& hinted) {
                    hint_ = hinted.cell();
                    cursor_ = hinted.cell();
                    message_ = {
                        words::hint_text(hinted, position().target()) + "\nPress Enter to pick it.",
                        style::good};
                },
                [&](Ended) { screens().ignore_enter_briefly(); });
        }
        if (had_ended && !position().finished() && game().helped())
            message_ = {words::undo_after_end_warning, style::warm};
    }

    void restart() {
        handle(Restart{});
        if (message_.text.empty())
            message_ = {"You are back at the start. Press r to redo a move.", style::warm};
    }

    /// Deals a new board. Asks first if that would give up unsaved moves.
    void new_game() {
        const auto deal = [this] {
            if (puzzle_.has_unsaved_moves()) puzzle_.give_up();
            puzzle_.deal();
            on_board_opened();
        };
        const std::string warning = "You have " + counted(position().moves_left(), "move") +
                                    " left in this game.\nIt will not be saved.";
        confirm_if(puzzle_.has_unsaved_moves(), screens(), warning, "Start a new game", deal);
    }

    /// Deals a practice board. Asks first if that would give up a board that is under way.
    void practise() {
        const auto deal = [this] {
            puzzle_.deal_practice();
            on_board_opened();
        };
        const bool gives_up = !position().finished() && !puzzle_.attempt().id.empty();
        confirm_if(gives_up, screens(),
                   "This board will count as a miss.\nA miss can lower your rank.", "Give up",
                   deal);
    }

    /// Opens the list of the kinds of puzzle. Asks first if the current game would be lost.
    void choose_other_puzzle() {
        const auto open_chooser = [this] {
            const UnaidedRule unaided =
                puzzle_.unaided() ? UnaidedRule::always : UnaidedRule::if_board_says;
            choose_puzzle(screens(), {.settings = puzzle_.settings, .unaided = unaided},
                          [this](const PuzzleChoice& choice) {
                              puzzle_.settings = choice.settings;
                              opens_menu_ = choice.opens_menu;
                              play_board(choice.request);
                          });
        };
        confirm_if(would_lose_game(), screens(),
                   "This game is not saved.\nYou will lose your moves.", "Choose another puzzle",
                   open_chooser);
    }

    /// Returns true if the game has ended. Otherwise, tells the player that `feature` is not
    /// available yet, and returns false.
    bool require_finished(const std::string& feature) {
        if (!position().finished())
            message_ = {feature + " opens once the game has ended.", style::warm};
        return position().finished();
    }

    void review() {
        if (puzzle_.unaided()) {
            message_ = {words::no_review_when_unaided, style::warm};
            return;
        }
        if (!require_finished("The review")) return;
        const TryAgain try_again = [this](int picks_to_keep) {
            const Cell played = game().played()[picks_to_keep];
            handle(UndoTo{picks_to_keep});
            cursor_ = played;
        };
        open_review(screens(), game(), *reviewer_, try_again);
    }

    void replay() {
        if (!require_finished("The solution")) return;
        if (puzzle_.may_see_solution()) return open_replay(screens(), game());
        message_ = {puzzle_.unaided() ? "This game is unaided, so it does not show the solution."
                                      : "You can see a level's solution after you have solved it.",
                    style::warm};
    }

    void open_menu() {
        open_game_menu(
            screens(), puzzle_, new_game_item_,
            {undo_item_, redo_item_, restart_item_, save_item_, open_item_, choose_item_});
    }

    // The commands that the shortcut keys, the game menu and the ending menu share.
    const MenuItem new_game_item_{"New game", [this] { new_game(); }, 'n'};
    const MenuItem choose_item_{"Other puzzles", [this] { choose_other_puzzle(); }, 'p'};
    const MenuItem practice_item_{"Practice", [this] { practise(); }, 'a'};
    const MenuItem hint_item_{"Hint", [this] { handle(AskHint{}); }, 'H'};
    const MenuItem undo_item_{"Undo", [this] { handle(Undo{}); }, 'u'};
    const MenuItem redo_item_{"Redo", [this] { handle(Redo{}); }, 'r'};
    const MenuItem restart_item_{"Restart", [this] { restart(); }, 'R'};
    const MenuItem review_item_{"Review", [this] { review(); }, 'e'};
    const MenuItem replay_item_{"Solution", [this] { replay(); }, 'v'};
    const MenuItem save_item_{"Save", [this] { ask_to_save(screens(), puzzle_); }, 's'};
    const MenuItem open_item_{
        "Open", [this] { ask_to_open(screens(), puzzle_, [this] { on_board_opened(); }); }, 'o'};
    const Action turn_page_ = [this] { ++operations_page_; };

    PuzzleInPlay puzzle_;
    bool opens_menu_;  ///< True if the game menu should open when this screen is next on top.
    bool is_newcomer_ = false;          ///< True if the player has never played a puzzle before.
    int operations_page_ = 0;           ///< The page being shown of a long list of operations.
    std::optional<Reviewer> reviewer_;  ///< Finds the mistakes, once the game has ended.
    EndingMenu ending_;
    BoardView board_;
    Cell cursor_;
    std::optional<Cell> hint_;  ///< The suggested cell, if a hint was given for this position.
    std::optional<TextField> typed_cell_;  ///< The "Go to" field, while it is open.
    Span message_;  ///< A message that replaces the caption until the cursor moves.
};

}  // namespace

StartPuzzle start_on_new_screen(ScreenStack& screens, const PuzzleOptions& options) {
    return [&screens, options](const PuzzleChoice& choice) {
        screens.open<PuzzleScreen>(options, choice);
    };
}

}  // namespace arcade::puzzle
