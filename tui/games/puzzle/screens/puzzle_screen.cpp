// The screen on which a puzzle is played. It turns keys and clicks into commands for the game, and
// shows the events that come back.
#include "logic/base/match.hpp"
#include "logic/base/text.hpp"
#include "logic/puzzle/reach.hpp"
#include "tui/games/puzzle/lessons.hpp"
#include "tui/games/puzzle/screens/ending_card.hpp"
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

/// Returns a shortcut that runs a menu item, and that is listed on the screen's bottom line.
Shortcut shortcut_for_item(const MenuItem& item) {
    return {.key = item.key, .description = lower(item.label), .action = item.action};
}

/// Returns the cell that is `steps` after `cell` in reading order, wrapping round at either end of
/// the board. `steps` is 1 or -1.
Cell step_in_reading_order(Cell cell, int steps, Size size) {
    const int index = cell.row * size.columns + cell.column;
    const int next = (index + steps + size.cells()) % size.cells();
    return {.row = next / size.columns, .column = next % size.columns};
}

class PuzzleScreen : public Screen {
public:
    PuzzleScreen(ScreenStack& screens, const PuzzleOptions& options, const PuzzleChoice& choice)
        : Screen(screens),
          puzzle_(screens.session(), options, choice.opening),
          opens_menu_(choice.opens_menu) {
        puzzle_.settings = choice.settings;
        on_board_opened();
        if (game().played() != choice.opening.save.played)
            message_ = {"Here is the game that you left.", style::warm};
    }

    std::string title() const override { return "More or Less, Less is More"; }
    std::string subtitle() const override {
        return puzzle_.origin().label() + (puzzle_.unaided() ? " (unaided)" : "");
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
        const bool finished = position().finished();
        Shortcuts keys{help_only(key_hint("←↑↓→", "move")),
                       {key::enter, "pick", [this] { pick(cursor_); }}};
        if (finished) keys = ending_menu_.shortcuts("↑↓");
        const auto add = [&](const MenuItem& item) { keys.push_back(shortcut_for_item(item)); };
        // An unlisted key still works, but only the help page mentions it.
        const auto add_unlisted = [&](const MenuItem& item) {
            keys.push_back(help_only(shortcut_for_item(item)));
        };

        if (puzzle_.unaided() || finished) {
            add_unlisted(undo_item_);
            add_unlisted(hint_item_);
        } else {
            add(undo_item_);
            add(hint_item_);
        }
        if (!puzzle_.result_to_share().empty())
            keys.push_back(copy_shortcut(screens(), puzzle_.result_to_share()));
        add({"Menu", [this] { open_menu(); }, 'm'});
        if (game().played().size() == 1)
            keys.push_back(help_only({key::escape, "take back A", undo_item_.action}));
        if (!finished) {
            add_unlisted({"Go to", [this] { typed_cell_.emplace(longest_cell_name); }, 'g'});
            if (puzzle_.origin().rank) add_unlisted({"Give up", practice_item_.action, 'a'});
        }
        if (position().moves_left() > max_moves_always_visible)
            add_unlisted({"Later operations", turn_page_, ']'});
        for (const MenuItem* item :
             {&save_item_, &open_item_, &redo_item_, &restart_item_, &new_game_item_, &choose_item_,
              &review_item_, &replay_item_}) {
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
        if (!puzzle_.result_to_share().empty()) summary += '\n' + puzzle_.result_to_share();
        if (puzzle_.is_autosaved()) summary += "\nThe menu will offer to continue it.";
        return summary;
    }

    /// Asks for a tick at once while the review is unfinished. The review is worked out one step
    /// per tick, so that the screen can answer keys in between.
    Deadline due() const override {
        return reviewer_ && !reviewer_->done() ? Deadline(screens().now()) : std::nullopt;
    }
    void tick() override { reviewer_->step(screens().is_input_waiting); }

    View view(const Context& context) override {
        Scene scene{.puzzle = game().puzzle(), .played = game().played()};
        scene.caption = caption(context);
        if (context.has_borders) scene.coaching = lesson_text();
        scene.operations_page = operations_page_;
        scene.turn_page = turn_page_;
        scene.overlay.hint = hint_;
        scene.overlay.shows_dead_ends = puzzle_.shows_dead_ends();
        scene.overlay.on_move_cursor = [this](Cell cell) { move_cursor(cell); };
        if (position().finished()) {
            scene.overlay.scroll_target = cursor_;
            scene.ending_card =
                ending_card(context, puzzle_.attempt(), reviewer_, ending_menu_.list(context));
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
            if (!step || step->x == 0) return ending_menu_.press(pressed);
            // The menu uses up and down, so left and right have to reach every row of a board that
            // is too big for the window.
            move_cursor(step_in_reading_order(cursor_, step->x, position().grid().size));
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

    /// Resets the screen for a board that has just been dealt or loaded.
    void on_board_opened() {
        message_ = {puzzle_.warning().value_or(""), style::warm};
        cursor_ = {};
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
            ending_menu_ = make_ending_menu(puzzle_, ending_commands());
        } else if (screens().finch().status().act) {
            screens().finch().cancel_routine();
        }
    }

    /// Returns the advice to show for this level, or an empty string if there is none.
    std::string lesson_text() const {
        const auto level = puzzle_.origin().level;
        if (!level) return {};
        const bool is_solved = position().finished() && position().outcome() == Outcome::exact;
        if (is_solved && !lesson_name(*level).empty())
            return "Lesson done: " + lesson_name(*level) + '.';
        const bool has_previews = position().current() && !position().finished();
        return level == 1 && has_previews ? coaching_on_previews : coaching(*level);
    }

    /// Returns the text below the board. Usually it explains the cell under the cursor.
    Spans caption(const Context& context) const {
        if (typed_cell_) {
            Spans spans = explain_pick(position(), cursor_);
            spans.insert(
                spans.begin(),
                {{"Go to: ", style::accent}, {typed_cell_->text() + '_', style::strong}, {"\n"}});
            return spans;
        }
        if (!message_.text.empty()) return {message_};
        if (position().finished()) return ending_caption();
        if (cursor_ == position().current())
            return {{"Now pick a cell in the same row or column."}};
        if (!position().current() && !context.has_borders && !lesson_text().empty())
            return {{lesson_text(), {Tone::accent}}};

        Spans spans = explain_pick(position(), cursor_);
        spans.push_back({"\n"});
        const bool needs_lessons =
            is_newcomer_ && !puzzle_.unaided() && !position().current() && !puzzle_.origin().level;
        if (needs_lessons && !is_dead_end(position(), cursor_)) {
            spans.push_back({"New here? Press p for lessons.", {Tone::accent}});
        } else if (puzzle_.shows_dead_ends()) {
            std::ranges::copy(explain_reach(position(), cursor_), std::back_inserter(spans));
        }
        return spans;
    }

    /// Returns the text below a finished board.
    Spans ending_caption() const {
        Spans spans;
        const auto add = [&](const std::string& sentence, Style style) {
            if (!sentence.empty()) spans.push_back({sentence + ' ', style});
        };
        add(puzzle_.reward(), style::accent);
        add(ending_sentence(reviewer_, game().puzzle()), {});
        add(words::attempt_notes(puzzle_.attempt()), style::dim);
        if (!puzzle_.result_to_share().empty())
            spans.insert(
                spans.end(),
                {{"\n"}, {puzzle_.share_label() + "  ", style::dim}, {puzzle_.result_to_share()}});
        return spans;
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
                .play_board = [this](const Opening& opening) { play_board(opening); },
                .deal_with_difficulty = deal_with_difficulty,
                .close_screen = [this] { close(); }};
    }

    /// Replaces the current game with another board.
    void play_board(const Opening& opening) {
        puzzle_.open(opening);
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
        if (is_pick(pressed) || !typed_cell_->press(pressed)) return false;
        if (const auto cell = parse_cell(typed_cell_->text());
            cell && position().grid().size.contains(*cell))
            move_cursor(*cell);
        return true;
    }

    void pick_typed_cell() {
        const auto cell = parse_cell(typed_cell_->text());
        typed_cell_.reset();
        if (cell) return handle(Pick{*cell});
        message_ = {"A cell's name is its letter and then its number, such as b3.", style::bad};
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
                    message_ = {words::hint_text(hinted, position().target()) + " Enter picks it.",
                                style::good};
                },
                [&](Ended) { screens().ignore_picks(); });
        }
        if (had_ended && !position().finished() && game().helped())
            message_ = {words::undo_after_end_warning, style::warm};
    }

    void restart() {
        handle(Restart{});
        if (message_.text.empty())
            message_ = {"Back at the start. r redoes your moves, one by one.", style::warm};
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
        const bool gives_up = !position().finished() && !puzzle_.attempt().key.empty();
        confirm_if(gives_up, screens(),
                   "This board will count as a miss.\nA miss can lower your rank.", "Give up",
                   deal);
    }

    /// Opens the list of the kinds of puzzle. Asks first if the current game would be lost.
    void choose_other_puzzle() {
        const auto open_chooser = [this] {
            const Unaided unaided = puzzle_.unaided() ? Unaided::always : Unaided::if_board_says;
            choose_puzzle(screens(), {.settings = puzzle_.settings, .unaided = unaided},
                          [this](const PuzzleChoice& choice) {
                              puzzle_.settings = choice.settings;
                              opens_menu_ = choice.opens_menu;
                              play_board(choice.opening);
                          });
        };
        confirm_if(would_lose_game(), screens(),
                   "This game is not saved.\nYou will lose your moves.", "Choose another puzzle",
                   open_chooser);
    }

    /// Returns true if the game has ended. Otherwise, tells the player that `feature` is not
    /// available yet, and returns false.
    bool require_finished(const std::string& feature) {
        if (!position().finished()) message_ = {feature + " is for after the end.", style::warm};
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
        if (!require_finished("The best line")) return;
        if (puzzle_.may_see_solution()) return open_replay(screens(), game());
        message_ = {puzzle_.unaided() ? "This game is unaided, so it does not show the best line."
                                      : "A level shows its best line once you have ended it exact.",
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
    const MenuItem undo_item_{"Take back", [this] { handle(Undo{}); }, 'u'};
    const MenuItem redo_item_{"Redo", [this] { handle(Redo{}); }, 'r'};
    const MenuItem restart_item_{"Restart", [this] { restart(); }, 'R'};
    const MenuItem review_item_{"Review", [this] { review(); }, 'e'};
    const MenuItem replay_item_{"Best line", [this] { replay(); }, 'v'};
    const MenuItem save_item_{"Save", [this] { ask_to_save(screens(), puzzle_); }, 's'};
    const MenuItem open_item_{
        "Open", [this] { ask_to_open(screens(), puzzle_, [this] { on_board_opened(); }); }, 'o'};
    const Action turn_page_ = [this] { ++operations_page_; };

    PuzzleInPlay puzzle_;
    bool opens_menu_;  ///< True if the game menu should open when this screen is next on top.
    bool is_newcomer_ = false;          ///< True if the player has never played a puzzle before.
    int operations_page_ = 0;           ///< The page being shown of a long list of operations.
    std::optional<Reviewer> reviewer_;  ///< Finds the mistakes, once the game has ended.
    Menu ending_menu_;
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
