// The puzzle on screen.
#include <utility>

#include "logic/base/match.hpp"
#include "logic/base/text.hpp"
#include "logic/puzzle/reach.hpp"
#include "tui/games/puzzle/lessons.hpp"
#include "tui/games/puzzle/screens/ending_card.hpp"
#include "tui/games/puzzle/screens/help.hpp"
#include "tui/games/puzzle/screens/scene.hpp"
#include "tui/games/puzzle/screens/screens.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

constexpr std::size_t longest_cell_name = 3;
/// Fewer operations than this are all in view in any window.
constexpr int many_moves = 12;

class PuzzleScreen : public Screen {
public:
    PuzzleScreen(ScreenStack& screens, const PuzzleOptions& options, const Chosen& chosen)
        : Screen(screens),
          puzzle_(screens.session(), options, chosen.opening),
          opens_menu_(chosen.opens_menu) {
        puzzle_.settings = chosen.settings;
        begin();
        if (game().played() != chosen.opening.save.played)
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
        const bool can_help = !puzzle_.unaided();
        Shortcuts all{help_only(key_hint("←↑↓→", "move")),
                      {key::enter, "pick", [this] { pick(cursor_); }}};
        if (finished) all = ending_.shortcuts("↑↓");
        const auto add = [&](const MenuItem& item, bool is_listed) {
            all.push_back({.key = item.key,
                           .description = lower(item.label),
                           .action = item.action,
                           .on_bottom_line = is_listed});
        };
        add(undo_item_, can_help && !finished);
        add(hint_item_, can_help && !finished);
        if (!puzzle_.line_to_share().empty())
            all.push_back(copy_shortcut(screens(), puzzle_.line_to_share()));
        add({"Menu", [this] { open_menu(); }, 'm'}, true);
        if (game().played().size() == 1)
            all.push_back(help_only({key::escape, "take back A", undo_item_.action}));
        if (!finished)
            add({"Go to", [this] { typed_cell_.emplace(longest_cell_name); }, 'g'}, false);
        if (!finished && puzzle_.origin().rank) add({"Give up", practice_item_.action, 'a'}, false);
        if (position().moves_left() > many_moves) add({"Later operations", turn_page_, ']'}, false);
        for (const MenuItem* item :
             {&save_item_, &open_item_, &redo_item_, &restart_item_, &new_game_item_, &choose_item_,
              &review_item_, &replay_item_}) {
            add(*item, false);
        }
        return all;
    }

    bool is_typing() const override { return typed_cell_.has_value(); }
    bool would_lose_game() const override { return puzzle_.at_risk(); }
    void on_enter() override {
        if (std::exchange(opens_menu_, false)) open_menu();
    }
    std::string on_close() override {
        const std::string share = puzzle_.line_to_share();
        return words::statistics(game(), puzzle_.attempt()) + (share.empty() ? "" : '\n' + share) +
               (puzzle_.is_autosaved() ? "\nThe menu will offer to continue it." : "");
    }

    /// The review is worked out a little at a time, between keys.
    Deadline due() const override {
        return reviewer_ && !reviewer_->done() ? Deadline(screens().now()) : std::nullopt;
    }
    void tick() override { reviewer_->step(screens().is_input_waiting); }

    View view(const Context& context) override {
        Scene scene{.puzzle = game().puzzle(), .played = game().played()};
        scene.caption = caption(context);
        if (context.has_borders) scene.coaching = lesson();
        scene.operations_page = operations_page_;
        scene.turn_page = turn_page_;
        scene.marks.hint = hint_;
        scene.marks.shows_reach = puzzle_.shows_reach();
        scene.marks.on_point = [this](Cell cell) { point_at(cell); };
        if (position().finished()) {
            scene.marks.focus = cursor_;
            scene.ending =
                ending_card(context, puzzle_.attempt(), reviewer_, ending_.list(context));
        } else {
            scene.marks.cursor = cursor_;
            scene.marks.on_click = [this](Cell cell) { pick(cell); };
        }
        return scene_view(context, board_, scene);
    }

    bool press(Key pressed) override {
        if (typed_cell_) return type_cell(pressed);
        const auto step = direction(pressed);
        if (position().finished()) {
            if (!step || step->x == 0) return ending_.press(pressed);
            // Up and down are the menu's, so left and right go
            // through a big board in reading order.
            const Size size = position().grid().size;
            const int next =
                (cursor_.row * size.columns + cursor_.column + step->x + size.cells()) %
                size.cells();
            point_at({next / size.columns, next % size.columns});
        } else if (step) {
            const Cell next{cursor_.row + step->y, cursor_.column + step->x};
            point_at(position().grid().size.contains(next) ? next : cursor_);
        } else if (const auto cell = board_.jump_from(cursor_, pressed, position().grid().size)) {
            point_at(*cell);
            return true;
        }
        return step.has_value();
    }

private:
    const Game& game() const { return puzzle_.game(); }
    const Position& position() const { return game().position(); }

    void begin() {
        message_ = {puzzle_.warning().value_or(""), style::warm};
        cursor_ = {};
        is_newcomer_ = !PuzzleProgress(screens().session().ledger()).has_played();
        screens().finch().cancel_routine();
        take_in_change();
    }

    void take_in_change() {
        hint_.reset();
        typed_cell_.reset();
        operations_page_ = 0;
        cursor_ = position().current().value_or(cursor_);
        reviewer_.reset();
        if (position().finished()) {
            // A review would hand a classmate the answer.
            if (!puzzle_.unaided()) reviewer_.emplace(game().puzzle(), game().played());
            ending_ = Menu(ending_items());
        } else if (screens().finch().status().act) {
            screens().finch().cancel_routine();
        }
    }

    std::string lesson() const {
        const auto level = puzzle_.origin().level;
        if (!level) return {};
        const bool is_solved = position().finished() && position().outcome() == Outcome::exact;
        if (is_solved && !lesson_name(*level).empty())
            return "Lesson done: " + lesson_name(*level) + '.';
        const bool has_previews = position().current() && !position().finished();
        return level == 1 && has_previews ? coaching_on_previews : coaching(*level);
    }

    Spans caption(const Context& context) const {
        if (typed_cell_) {
            Spans words = explain_pick(position(), cursor_);
            words.insert(
                words.begin(),
                {{"Go to: ", style::accent}, {typed_cell_->text() + '_', style::strong}, {"\n"}});
            return words;
        }
        if (!message_.text.empty()) return {message_};
        if (position().finished()) return ending_caption();
        if (cursor_ == position().current())
            return {{"Now pick a cell in the same row or column."}};
        if (!position().current() && !context.has_borders && !lesson().empty())
            return {{lesson(), {Tone::accent}}};

        Spans words = explain_pick(position(), cursor_);
        words.push_back({"\n"});
        const bool needs_lessons = is_newcomer_ && !position().current() && !puzzle_.origin().level;
        if (needs_lessons && !is_dead_end(position(), cursor_)) {
            words.push_back({"New here? Press p for lessons.", {Tone::accent}});
        } else if (puzzle_.shows_reach()) {
            std::ranges::copy(explain_reach(position(), cursor_), std::back_inserter(words));
        }
        return words;
    }

    Spans ending_caption() const {
        Spans words;
        const auto add = [&](const std::string& sentence, Style style) {
            if (!sentence.empty()) words.push_back({sentence + ' ', style});
        };
        add(puzzle_.reward(), style::accent);
        add(ending_sentence(reviewer_, game().puzzle()), {});
        add(words::small_print(puzzle_.attempt()), style::dim);
        if (!puzzle_.line_to_share().empty())
            words.insert(words.end(),
                         {{"\n"}, {"To share  ", style::dim}, {puzzle_.line_to_share()}});
        return words;
    }

    /// After a win the next game comes first, and after a miss another go.
    std::vector<MenuItem> ending_items() {
        const Opening again{{game().puzzle()}, puzzle_.origin()};
        const bool is_exact = position().outcome() == Outcome::exact;
        std::vector<MenuItem> items = is_exact ? after_a_win() : after_a_miss();
        items.insert(is_exact ? items.end() : items.begin(),
                     {"Try again", [this, again] { start(again); }, 't'});
        if (!puzzle_.unaided()) items.push_back(review_item_);
        if (puzzle_.may_see_best_line()) items.push_back(replay_item_);
        items.push_back({"Main menu", [this] { close(); }});
        return items;
    }

    std::vector<MenuItem> after_a_miss() const {
        const Origin& origin = puzzle_.origin();
        if (origin.is_practice) return {next_board_item_};
        if (origin.level) return {practice_item_, choose_item_};
        return {origin.day ? choose_item_ : new_game_item_};
    }

    std::vector<MenuItem> after_a_win() {
        const Origin& origin = puzzle_.origin();
        const auto to_level = [this](const std::string& label, int number) {
            return MenuItem{label, [this, number] { start(resuming(level_board(number))); }, 'x'};
        };
        if (origin.is_practice) return {next_board_item_};
        if (origin.day || origin.level == level_count) return {choose_item_};
        if (origin.level == lesson_count)
            return {to_level("Next level", lesson_count + 1), practice_item_};
        if (origin.level) return {to_level("Next level", *origin.level + 1)};
        const Difficulty played = origin.difficulty.value_or(puzzle_.settings.difficulty);
        if (played == Difficulty::hard)
            return {to_level("Hardest levels", chapters.back().first), new_game_item_};
        const auto harder = [this, played] {
            puzzle_.settings.difficulty =
                played == Difficulty::easy ? Difficulty::medium : Difficulty::hard;
            new_game();
        };
        return {{"A harder game", harder, 'x'}, new_game_item_};
    }

    void start(const Opening& opening) {
        puzzle_.open(opening);
        begin();
    }

    void point_at(Cell cell) {
        if (cell != cursor_) message_ = {};
        cursor_ = cell;
    }

    /// The cursor follows what is typed.
    bool type_cell(Key pressed) {
        if (is_pick(pressed) || !typed_cell_->press(pressed)) return false;
        if (const auto cell = parse_cell(typed_cell_->text());
            cell && position().grid().size.contains(*cell))
            point_at(*cell);
        return true;
    }

    void pick_typed_cell() {
        const auto cell = parse_cell(std::exchange(typed_cell_, {})->text());
        if (cell) return handle(Pick{*cell});
        message_ = {"A cell's name is its letter and then its number, such as b3.", style::bad};
    }

    void pick(Cell cell) {
        cursor_ = cell;
        handle(Pick{cell});
    }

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
                [&](Changed) { take_in_change(); },
                [&](const Hinted& hinted) {
                    hint_ = cursor_ = hinted.cell();
                    message_ = {words::advice(hinted, position().target()) + " Enter picks it.",
                                style::good};
                },
                [&](Ended) { screens().ignore_picks(); });
        }
        if (had_ended && !position().finished() && game().helped())
            message_ = {words::went_back_after_the_end, style::warm};
    }

    void restart() {
        handle(Restart{});
        if (message_.text.empty())
            message_ = {"Back at the start. r redoes your moves, one by one.", style::warm};
    }

    void new_game() {
        const auto deal = [this] {
            if (puzzle_.unsaved()) puzzle_.give_up();
            puzzle_.deal();
            begin();
        };
        confirm_if(puzzle_.unsaved(), screens(), "Give up this game for a new one?", "New game",
                   deal);
    }

    void practise() {
        const auto deal = [this] {
            puzzle_.deal_practice();
            begin();
        };
        const bool gives_up = !position().finished() && !puzzle_.attempt().key.empty();
        confirm_if(gives_up, screens(), "Give up this board? You will drop a rank.", "Give up",
                   deal);
    }

    void choose() {
        const auto list = [this] {
            choose_puzzle(screens(), {.settings = puzzle_.settings, .unaided = puzzle_.unaided()},
                          [this](const Chosen& chosen) {
                              puzzle_.settings = chosen.settings;
                              opens_menu_ = chosen.opens_menu;
                              start(chosen.opening);
                          });
        };
        confirm_if(would_lose_game(), screens(),
                   "This game is not saved. Choosing another will lose it.", "Choose another",
                   list);
    }

    /// False, with a word to the player, while the game is still going.
    bool is_over_for(const std::string& what) {
        if (!position().finished()) message_ = {what + " is for after the end.", style::warm};
        return position().finished();
    }

    void review() {
        if (puzzle_.unaided()) message_ = {words::no_review, style::warm};
        if (puzzle_.unaided() || !is_over_for("The review")) return;
        const TryAgain try_again = [this](int picks) {
            const Cell played = game().played()[picks];
            handle(UndoTo{picks});
            cursor_ = played;
        };
        open_review(screens(), game(), *reviewer_, try_again);
    }

    void replay() {
        if (!is_over_for("The best line")) return;
        if (puzzle_.may_see_best_line()) return open_replay(screens(), game());
        message_ = {puzzle_.unaided() ? "This game is unaided, so it does not show the best line."
                                      : "A level shows its best line once you have ended it exact.",
                    style::warm};
    }

    void open_menu() {
        open_game_menu(
            screens(), puzzle_, new_game_item_,
            {undo_item_, redo_item_, restart_item_, save_item_, open_item_, choose_item_});
    }

    // What the keys, the game menu and the ending can all do.
    const MenuItem new_game_item_{"New game", [this] { new_game(); }, 'n'};
    const MenuItem choose_item_{"Other puzzles", [this] { choose(); }, 'p'};
    const MenuItem practice_item_{"Practice", [this] { practise(); }, 'a'};
    const MenuItem next_board_item_{"Next board", practice_item_.action, practice_item_.key};
    const MenuItem hint_item_{"Hint", [this] { handle(AskHint{}); }, 'H'};
    const MenuItem undo_item_{"Take back", [this] { handle(Undo{}); }, 'u'};
    const MenuItem redo_item_{"Redo", [this] { handle(Redo{}); }, 'r'};
    const MenuItem restart_item_{"Restart", [this] { restart(); }, 'R'};
    const MenuItem review_item_{"Review", [this] { review(); }, 'e'};
    const MenuItem replay_item_{"Best line", [this] { replay(); }, 'v'};
    const MenuItem save_item_{"Save", [this] { ask_to_save(screens(), puzzle_); }, 's'};
    const MenuItem open_item_{
        "Open", [this] { ask_to_open(screens(), puzzle_, [this] { begin(); }); }, 'o'};
    const Action turn_page_ = [this] { ++operations_page_; };

    PuzzleInPlay puzzle_;
    bool opens_menu_;
    bool is_newcomer_ = false;
    int operations_page_ = 0;
    std::optional<Reviewer> reviewer_;  ///< Once the game is over.
    Menu ending_;
    BoardView board_;
    Cell cursor_;
    std::optional<Cell> hint_;
    std::optional<TextField> typed_cell_;  ///< While a cell's name is being typed.
    Span message_;  ///< Takes the place of the caption until the cursor moves.
};

}  // namespace

Start on_new_screen(ScreenStack& screens, const PuzzleOptions& options) {
    return
        [&screens, options](const Chosen& chosen) { screens.open<PuzzleScreen>(options, chosen); };
}

}  // namespace arcade::puzzle
