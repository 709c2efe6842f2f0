// The headless `puzzle` command, which reads typed commands and prints the board as text or JSON.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "tui/errors.hpp"
#include "tui/games/puzzle/headless/board_text.hpp"
#include "tui/games/puzzle/headless/events.hpp"
#include "tui/games/puzzle/headless/headless.hpp"
#include "tui/games/puzzle/headless/sentences.hpp"
#include "tui/games/puzzle/lessons.hpp"
#include "tui/games/puzzle/store/saves.hpp"
#include "tui/games/puzzle/words.hpp"
#include "tui/storage/folders.hpp"

namespace arcade::puzzle {
namespace {

using headless::Console;

/// Says whether to print the list of legal moves after the board.
enum class MoveList { shown, hidden };

/// What the `new` command asks for.
struct NewGameRequest {
    Settings settings;
    std::optional<std::uint64_t> seed;
};

/// Returns the game's command for a word such as "undo", or nullopt if the word is not one.
std::optional<Command> parse_game_command(std::string_view word) {
    if (word == "hint") return AskHint{};
    if (word == "undo") return Undo{};
    if (word == "redo") return Redo{};
    if (word == "restart") return Restart{};
    return std::nullopt;
}

/// Parses the arguments of `new`, such as "hard 5x5 moves 6". Any setting that they leave out keeps
/// its value from `settings`. Throws UsageError if an argument is invalid.
NewGameRequest parse_new_game(std::string_view text, Settings settings, const Warn& warn) {
    std::optional<std::uint64_t> seed;
    const std::string lowered = lower(text);
    const std::vector<std::string_view> words = split(lowered);
    // The target must suit the size, and they may come in either order, so both are applied last.
    Size size = settings.size;
    std::optional<std::string_view> target;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string_view word = words[index];
        const auto take_value = [&] {
            ++index;
            if (index == words.size())
                throw UsageError(std::string(word) + " needs a number after it");
            return words[index];
        };
        if (word == "moves") {
            settings.moves = cli::or_unset(read_moves)(take_value());
        } else if (word == "target") {
            target = take_value();
        } else if (word == "seed") {
            seed = cli::read_seed(take_value());
        } else if (std::ranges::count(cli::spellings(operations_words()), word) > 0) {
            settings.mixed_operations = cli::read_word(word, operations_words());
        } else if (std::ranges::count(cli::spellings(difficulty_words()), word) > 0) {
            settings.difficulty = cli::read_word(word, difficulty_words());
        } else if (parse_int(word.substr(0, 1))) {
            size = read_size(word);
        } else {
            cli::refuse(word, "a setting. Try: new hard 5x5 moves 6 target 100 plus");
        }
    }
    if (target) settings.target.reset();
    set_size(settings, size, warn);
    if (target) set_target(settings, cli::or_unset(cli::read_int)(*target));
    return {.settings = settings, .seed = seed};
}

/// The conversation with the player in the headless puzzle.
class PuzzleDialogue {
public:
    PuzzleDialogue(Console& console, const PuzzleOptions& options)
        : console_(console),
          puzzle_(console.session(), options, board_from_flags(console.session(), options)) {}

    /// Reads and carries out commands until the player quits or the input ends.
    void play() {
        console_.say("More or Less, Less is More. Type help for the rules and the commands.");
        console_.narrate_by_default_on_terminal();
        show_new_game();
        while (const auto answer = console_.ask({.kind = "command",
                                                 .prompt = prompt(),
                                                 .help = help_text(puzzle_.unaided()),
                                                 .seed = puzzle_.seed()})) {
            try {
                handle(*answer);
            } catch (const FileError& error) {
                console_.refuse(error.what());
            } catch (const UsageError& error) {
                console_.refuse(capitalised(error.what()) + '.');
            }
        }
    }

    /// Throws FileError if the last `save` failed and the input is not interactive. A person has
    /// already read the error, but a script may check only the exit status.
    void throw_if_last_save_failed() {
        if (!last_save_error_ || console_.interactive()) return;
        console_.flush();
        throw FileError(*last_save_error_);
    }

    void show_statistics() {
        console_.say('\n' + words::statistics(puzzle_.game(), puzzle_.attempt()));
    }

private:
    const Position& position() const { return puzzle_.game().position(); }

    const char* prompt() const {
        if (position().finished())
            return puzzle_.unaided() ? "Now what (next, new, quit)? "
                                     : "Now what (next, restart, review, new, quit)? ";
        return position().current() ? "Your move? " : "Your first pick? ";
    }

    /// Carries out one line of input, which must not be blank.
    void handle(std::string_view text) {
        const std::string word = lower(split(text).front());
        const std::string_view arguments = trim(text.substr(word.size()));
        if (word == "save" || word == "load") {
            if (arguments.empty()) return console_.refuse("Name a file: " + word + " FILE.");
            return word == "save" ? save(typed_path(arguments)) : load(arguments);
        }
        const std::string lowered = lower(text);
        if (parse_cell(text)) return pick_cells({text});
        if (const auto names = split(text, " \t,"); !names.empty() && parse_cell(names.front()))
            return pick_cells(names);
        if (lowered == "board") return show_board();
        if (word == "row") return report_row(console_, position(), arguments);
        if (word == "column") return report_column(console_, position(), arguments);
        if (const auto command = parse_game_command(lowered)) return run_command(*command);
        if (lowered == "review") return review();
        if (lowered == "saves") return show_saves();
        change_board(text, word, arguments);
    }

    /// Carries out a command that opens another board, and refuses any other text. `word` is the
    /// first word of `text` in lower case, and `arguments` is the rest.
    void change_board(std::string_view text, const std::string& word, std::string_view arguments) {
        const std::string lowered = lower(text);
        if (lowered == "practice") return practise();
        if (lowered == "daily") return open(daily_board(console_.session().today()));
        if (lowered == "next") return open_next();
        if (word == "new") return deal(arguments);
        if (word == "level") return open(level_board(cli::read_number(arguments, 1, level_count)));
        console_.refuse(quote(text) + " is not a cell or a command. Type help for a list.");
    }

    /// Picks the named cells in order. Stops at the first that is not a legal pick.
    void pick_cells(const std::vector<std::string_view>& names) {
        for (const std::string_view& name : names) {
            const auto cell = parse_cell(name);
            if (!cell) return console_.refuse(quote(name) + " is not a cell.");
            const bool is_legal = position().can_pick(*cell);
            if (position().has_preview(*cell) && !console_.json())
                console_.say(move_in_words(position(), *cell));
            // When several picks are typed at once, list the legal moves only after the last.
            const bool is_last = &name == &names.back();
            run_command(Pick{*cell}, is_last ? MoveList::shown : MoveList::hidden);
            if (!is_legal) return;
        }
    }

    void review() {
        if (puzzle_.unaided()) return console_.refuse(words::no_review_when_unaided);
        if (!position().finished()) return console_.refuse("The review is for after the end.");
        const Game& game = puzzle_.game();
        report_review(console_, game.puzzle(), game.played(), game.given_pick_count());
    }

    /// Carries out the `new` command. If an argument is invalid, throws UsageError and changes
    /// nothing.
    void deal(std::string_view arguments) {
        const NewGameRequest request =
            parse_new_game(arguments, puzzle_.settings, console_.session().warn);
        puzzle_.settings = request.settings;
        puzzle_.wanted_seed = request.seed;
        if (puzzle_.origin().rank) puzzle_.give_up();
        puzzle_.deal();
        show_new_game();
    }

    void practise() {
        puzzle_.deal_practice();
        show_new_game();
    }

    void open(const BoardRequest& request) {
        puzzle_.open(request);
        show_new_game();
    }

    /// Opens the board that follows this one: the next level, the next Practice board, or another
    /// random board. The last level and a daily puzzle have no next board.
    void open_next() {
        const BoardOrigin& origin = puzzle_.origin();
        if (origin.is_practice) return practise();
        if (origin.day)
            return console_.refuse(
                "There is one daily puzzle a day. Type practice or new instead.");
        if (origin.level == level_count)
            return console_.refuse("This is the last level. Type practice, daily or new instead.");
        if (origin.level) return open(level_board(*origin.level + 1));
        deal("");
    }

    /// Passes a command to the game, and prints the events that follow.
    void run_command(const Command& command, MoveList move_list = MoveList::shown) {
        const bool had_ended = position().finished();
        for (const Event& event : puzzle_.handle(command)) {
            match(
                event, [&](BadPick pick) { console_.refuse(words::explain(position(), pick)); },
                [&](Refusal refusal) { refuse(refusal); }, [&](Changed) { show_board(move_list); },
                [&](Ended) { show_result(); }, [&](const Hinted& hinted) { show_hint(hinted); });
        }
        if (had_ended && !position().finished() && puzzle_.game().helped())
            console_.say(words::undo_after_end_warning);
    }

    /// Saves the game, asking an interactive player before replacing a file. Throws FileError.
    void save(const Path& path) {
        if (console_.interactive() && file_exists(path) &&
            !console_.confirm("Replace " + printable_path(path) + '?')) {
            return console_.say("Not saved.");
        }
        try {
            puzzle_.save(path);
        } catch (const FileError& error) {
            last_save_error_ = error.what();
            throw;
        }
        last_save_error_.reset();
        if (std::ranges::count(saved_files_, path) == 0) saved_files_.push_back(path);
        console_.report(fmt::format("Saved as {}. To open it again, type load {}",
                                    file_location(path), printable_path(path)),
                        {{"event", "saved"}, {"file", printable_path(path)}});
    }

    /// Loads the file at this path or, if there is no such file, the save with this name.
    void load(std::string_view file_or_name) {
        Path path = typed_path(file_or_name);
        if (!file_exists(path)) {
            for (const Path& named : list_saves()) {
                if (lower(named.stem().native()) == lower(file_or_name)) path = named;
            }
        }
        puzzle_.load(path);
        show_new_game();
    }

    void show_saves() {
        std::vector<std::string> names;
        for (const Path& path : list_saves()) names.push_back(printable_path(path.stem()));
        std::vector<std::string> files(saved_files_.size());
        std::ranges::transform(saved_files_, files.begin(), printable_path);
        console_.report(saves_text(names, saved_files_),
                        {{"event", "saves"}, {"names", names}, {"files", files}});
    }

    /// Prints a game that has just been opened: its label, any lesson, the board and any warning.
    void show_new_game() {
        if (!puzzle_.origin().label().empty()) console_.say('(' + puzzle_.origin().label() + ')');
        if (puzzle_.unaided()) console_.say(words::explain(Refusal::unaided));
        const auto level = puzzle_.origin().level;
        if (level && !level_tip(*level).empty())
            console_.say(capitalised(level_name(*level)) + ". " + level_tip(*level));
        show_board();
        if (puzzle_.warning()) console_.warn(*puzzle_.warning());
        if (position().finished()) show_result();
    }

    void show_board(MoveList move_list = MoveList::shown) {
        if (console_.json())
            return console_.emit(
                board_event(position(), position().coming_operations(), puzzle_.unaided()));
        console_.say(board_text(position()));
        if (move_list == MoveList::hidden) return;
        const std::string picks = picks_text(position(), puzzle_.shows_dead_ends());
        if (!picks.empty()) console_.say(picks);
    }

    void show_hint(const Hinted& hinted) {
        console_.report(words::hint_text(hinted, position().target()),
                        {{"event", "hint"},
                         {"cell", name(hinted.cell())},
                         {"sum", hinted.solution.sum},
                         {"proven", hinted.solution.proven}});
    }

    /// Says why a command cannot be carried out. The JSON keeps the message that was released.
    void refuse(Refusal refusal) {
        const bool keeps_released_words = console_.json() && refusal == Refusal::nothing_to_undo;
        console_.refuse(keeps_released_words ? "There is nothing to take back."
                                             : words::explain(refusal));
    }

    /// Prints how the game ended, and what the player can type next.
    void show_result() {
        const PuzzleAttempt& attempt = puzzle_.attempt();
        headless::Json event{{"event", "result"},
                             {"outcome", name(position().outcome())},
                             {"sum", position().sum()},
                             {"target", position().target()},
                             {"helped", attempt.is_helped()},
                             {"try", attempt.try_number},
                             {"taken_back", attempt.moves_undone}};
        std::string text = words::verdict(puzzle_.game(), attempt);
        if (attempt.origin.level) {
            event["stars"] = attempt.stars();
            text +=
                attempt.stars() == 0 ? " No stars." : ' ' + counted(attempt.stars(), "star") + '.';
        }
        if (attempt.origin.level && attempt.outcome == Outcome::exact) {
            const std::string rule = rule_taught(*attempt.origin.level);
            if (!rule.empty()) text += ' ' + rule;
        }
        if (!puzzle_.progress_message().empty()) text += ' ' + puzzle_.progress_message();
        if (!puzzle_.unaided()) text += what_to_type_next(attempt);
        if (const std::string share = puzzle_.result_to_share(); !share.empty()) {
            event["share"] = share;
            if (attempt.try_number > 1) text += '\n' + puzzle_.share_label() + ':';
            text += '\n' + share;
        }
        console_.report(text, event);
    }

    Console& console_;
    PuzzleInPlay puzzle_;
    std::vector<Path> saved_files_;  ///< The files that the `save` command has written.
    std::optional<std::string> last_save_error_;  ///< Why the last save failed, if it did.
};

}  // namespace

void play_headless(Console& console, const PuzzleOptions& options) {
    PuzzleDialogue dialogue(console, options);
    headless::run_then_report([&] { dialogue.play(); }, [&] { dialogue.show_statistics(); });
    dialogue.throw_if_last_save_failed();
}

}  // namespace arcade::puzzle
