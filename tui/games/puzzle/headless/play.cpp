// The headless `puzzle` command, which reads typed commands and prints the board as text or JSON.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "tui/errors.hpp"
#include "tui/games/puzzle/headless/board_text.hpp"
#include "tui/games/puzzle/headless/events.hpp"
#include "tui/games/puzzle/headless/headless.hpp"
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

std::string help_text(bool unaided) {
    return fmt::format(
        "End with the sum of the digits on the target, or just under it. Over it, you lose.\n"
        "Pick any cell as A, then a B in its row or column. The move's operation works on\n"
        "A and B, A becomes the last digit of the answer, and B is the new A.\n"
        "Type a cell such as c3, or several: a2 a1 c1. {}\n"
        "Or: {}save FILE, load FILE or NAME, saves,\n"
        "new [easy|medium|hard] [RxC] [moves N] [target N] [mixed|plus] [seed N], "
        "level N, practice",
        unaided ? words::explain(Refusal::unaided) : "Taking moves back before the end is free.",
        unaided ? "" : "hint, undo, redo, restart, review, ");
}

/// Returns the sentences that suggest what to play after this finished attempt. Each sentence has
/// a space before it.
std::string what_to_type_next(const PuzzleAttempt& attempt) {
    std::string text;
    if (attempt.outcome != Outcome::exact) {
        text += " Type restart to try again.";
    } else if (const auto level = attempt.origin.level; level && level != level_count) {
        text += fmt::format(" Type level {} for the next.", *level + 1);
    }
    if (attempt.origin.is_practice || attempt.origin.level == lesson_count)
        text += " Type practice for a board at your rank.";
    return text;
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
            settings.mixed = cli::read_word(word, operations_words());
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
        console_.say("More or Less, Less is More. Type help for the rules.");
        console_.narrate_by_default();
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
            return puzzle_.unaided() ? "Now what (new, quit)? "
                                     : "Now what (restart, review, new, quit)? ";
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
        if (lowered == "hint") return run_command(AskHint{});
        if (lowered == "undo") return run_command(Undo{});
        if (lowered == "redo") return run_command(Redo{});
        if (lowered == "restart") return run_command(Restart{});
        if (lowered == "review") return review();
        if (lowered == "saves") return list_named_saves();
        if (lowered == "practice") return practise();
        if (word == "new") return deal(arguments);
        if (word == "level") return start_level(cli::read_number(arguments, 1, level_count));
        console_.refuse(quote(text) + " is not a cell or a command. Type help for a list.");
    }

    /// Picks the named cells in order. Stops at the first that is not a legal pick.
    void pick_cells(const std::vector<std::string_view>& names) {
        for (const std::string_view& name : names) {
            const auto cell = parse_cell(name);
            if (!cell) return console_.refuse(quote(name) + " is not a cell.");
            const bool is_legal = position().can_pick(*cell);
            if (position().has_preview(*cell) && !console_.json()) {
                const std::string sign(1, symbol(position().operations().front()));
                console_.say(words::describe_move(position(), *cell, sign) + '.');
            }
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

    void start_level(int number) {
        puzzle_.open(level_board(number));
        show_new_game();
    }

    /// Passes a command to the game, and prints the events that follow.
    void run_command(const Command& command, MoveList move_list = MoveList::shown) {
        const bool had_ended = position().finished();
        for (const Event& event : puzzle_.handle(command)) {
            match(
                event, [&](BadPick pick) { console_.refuse(words::explain(position(), pick)); },
                [&](Refusal refusal) { console_.refuse(words::explain(refusal)); },
                [&](Changed) { show_board(move_list); }, [&](Ended) { show_result(); },
                [&](const Hinted& hinted) { show_hint(hinted); });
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
        console_.report("Saved " + printable_path(path) + '.',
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

    void list_named_saves() {
        std::vector<std::string> names;
        for (const Path& path : list_saves()) names.push_back(printable_path(path.stem()));
        console_.report(names.empty() ? "There are no named saves."
                                      : "Type load and one of these:\n  " + join(names, "\n  "),
                        {{"event", "saves"}, {"names", names}});
    }

    /// Prints a game that has just been opened: its label, any lesson, the board and any warning.
    void show_new_game() {
        if (!puzzle_.origin().label().empty()) console_.say('(' + puzzle_.origin().label() + ')');
        if (puzzle_.unaided()) console_.say(words::explain(Refusal::unaided));
        const auto level = puzzle_.origin().level;
        if (level && !coaching(*level).empty()) console_.say(coaching(*level));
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
        if (!puzzle_.reward().empty()) text += ' ' + puzzle_.reward();
        if (!puzzle_.unaided()) text += what_to_type_next(attempt);
        if (const std::string share = puzzle_.result_to_share(); !share.empty()) {
            event["share"] = share;
            text += '\n' + share;
        }
        console_.report(text, event);
    }

    Console& console_;
    PuzzleInPlay puzzle_;
    std::optional<std::string> last_save_error_;  ///< Why the last save failed, if it did.
};

}  // namespace

void play_headless(Console& console, const PuzzleOptions& options) {
    PuzzleDialogue dialogue(console, options);
    headless::run_then_report([&] { dialogue.play(); }, [&] { dialogue.show_statistics(); });
    dialogue.throw_if_last_save_failed();
}

}  // namespace arcade::puzzle
