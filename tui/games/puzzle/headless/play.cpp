// `finch-arcade puzzle`, headless: a game in lines of text.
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

std::string help_text(bool unaided) {
    return fmt::format(
        "End with the sum of the digits on the target, or just under it. Over it, you lose.\n"
        "Pick any cell as A, then a B in its row or column. The move's operation works on\n"
        "A and B, A becomes the last digit of the answer, and B is the new A.\n"
        "Type a cell such as c3, or several: a2 a1 c1. {}\n"
        "Or: {}save FILE, load FILE or NAME, saves,\n"
        "new [easy|medium|hard] [RxC] [moves N] [target N] [mixed|plus] [seed N], level N, "
        "practice",
        unaided ? words::explain(Refusal::unaided) : "Taking moves back before the end is free.",
        unaided ? "" : "hint, undo, redo, restart, review, ");
}

/// Reads what follows `new`, over the settings that there are. Throws UsageError.
void read_new_game(std::string_view text, Settings& settings, std::optional<std::uint64_t>& seed,
                   const Warn& warn) {
    const std::string lowered = lower(text);
    const std::vector<std::string_view> words = split(lowered);
    // These two depend on each other, and may come in either order.
    Size size = settings.size;
    std::optional<std::string_view> target;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::string_view word = words[at];
        const auto value = [&] {
            if (++at == words.size())
                throw UsageError(std::string(word) + " needs a number after it");
            return words[at];
        };
        if (word == "moves") {
            settings.moves = cli::or_unset(read_moves)(value());
        } else if (word == "target") {
            target = value();
        } else if (word == "seed") {
            seed = cli::read_seed(value());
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
}

class PuzzleDialogue {
public:
    PuzzleDialogue(Console& console, const PuzzleOptions& options)
        : console_(console),
          puzzle_(console.session(), options, board_from_flags(console.session(), options)) {}

    void play() {
        console_.say("More or Less, Less is More. Type help for the rules.");
        console_.narrate_by_default();
        introduce();
        const std::string help = help_text(puzzle_.unaided());
        while (const auto answer = console_.ask({"command", prompt(), help, puzzle_.seed()})) {
            try {
                handle(*answer);
            } catch (const FileError& error) {
                console_.refuse(error.what());
            } catch (const UsageError& error) {
                console_.refuse(capitalised(error.what()) + '.');
            }
        }
    }

    /// A person has read the refusal. A script may look at nothing but the exit status.
    void check_last_save() {
        if (!failed_save_ || console_.interactive()) return;
        console_.flush();
        throw FileError(*failed_save_);
    }

    void conclude() { console_.say('\n' + words::statistics(puzzle_.game(), puzzle_.attempt())); }

private:
    const Position& position() const { return puzzle_.game().position(); }

    const char* prompt() const {
        if (position().finished())
            return puzzle_.unaided() ? "Now what (new, quit)? "
                                     : "Now what (restart, review, new, quit)? ";
        return position().current() ? "Your move? " : "Your first pick? ";
    }

    void handle(std::string_view text) {
        const std::string word = lower(split(text).front());
        const std::string_view rest = trim(text.substr(word.size()));
        if (word == "save" || word == "load") {
            if (rest.empty()) return console_.refuse("Name a file: " + word + " FILE.");
            return word == "save" ? save(typed_path(rest)) : load(rest);
        }
        const std::string whole = lower(text);
        if (parse_cell(text)) return pick_in_turn({text});
        if (const auto names = split(text, " \t,"); !names.empty() && parse_cell(names.front()))
            return pick_in_turn(names);
        if (whole == "hint") return command(AskHint{});
        if (whole == "undo") return command(Undo{});
        if (whole == "redo") return command(Redo{});
        if (whole == "restart") return command(Restart{});
        if (whole == "review") return review();
        if (whole == "saves") return list_named_saves();
        if (whole == "practice") return practise();
        if (word == "new") return deal(rest);
        if (word == "level") return start_level(cli::read_number(rest, 1, level_count));
        console_.refuse(quote(text) + " is not a cell or a command. Type help for a list.");
    }

    void pick_in_turn(const std::vector<std::string_view>& names) {
        for (const std::string_view& name : names) {
            const auto cell = parse_cell(name);
            if (!cell) return console_.refuse(quote(name) + " is not a cell.");
            const bool is_legal = position().can_pick(*cell);
            if (position().has_preview(*cell) && !console_.json()) {
                const std::string sign(1, symbol(position().operations().front()));
                console_.say(words::describe_move(position(), *cell, sign) + '.');
            }
            // Only the last of several picks needs the next ones listed.
            command(Pick{*cell}, &name == &names.back());
            if (!is_legal) return;
        }
    }

    void review() {
        if (puzzle_.unaided()) return console_.refuse(words::no_review_when_unaided);
        if (!position().finished()) return console_.refuse("The review is for after the end.");
        report_review(console_, puzzle_.game().puzzle(), puzzle_.game().played());
    }

    void deal(std::string_view wishes) {
        // Copies, so that a mistake changes nothing.
        Settings settings = puzzle_.settings;
        std::optional<std::uint64_t> seed;
        read_new_game(wishes, settings, seed, console_.session().warn);
        puzzle_.settings = settings;
        puzzle_.wanted_seed = seed;
        if (puzzle_.origin().rank) puzzle_.give_up();
        puzzle_.deal();
        introduce();
    }

    void practise() {
        puzzle_.deal_practice();
        introduce();
    }

    void start_level(int number) {
        puzzle_.open(level_board(number));
        introduce();
    }

    void command(const Command& command, bool lists_picks = true) {
        const bool had_ended = position().finished();
        for (const Event& event : puzzle_.handle(command)) {
            match(
                event, [&](BadPick pick) { console_.refuse(words::explain(position(), pick)); },
                [&](Refusal refusal) { console_.refuse(words::explain(refusal)); },
                [&](Changed) { show_board(lists_picks); }, [&](Ended) { show_result(); },
                [&](const Hinted& hinted) { show_hint(hinted); });
        }
        if (had_ended && !position().finished() && puzzle_.game().helped())
            console_.say(words::undo_after_end_warning);
    }

    void save(const Path& path) {
        if (console_.interactive() && file_exists(path) &&
            !console_.confirm("Replace " + shown(path) + '?')) {
            return console_.say("Not saved.");
        }
        try {
            puzzle_.save(path);
        } catch (const FileError& error) {
            failed_save_ = error.what();
            throw;
        }
        failed_save_.reset();
        console_.report("Saved " + shown(path) + '.', {{"event", "saved"}, {"file", shown(path)}});
    }

    /// A file that is there comes first, and then a save of that name.
    void load(std::string_view what) {
        Path path = typed_path(what);
        if (!file_exists(path)) {
            for (const Path& named : list_saves()) {
                if (lower(named.stem().native()) == lower(what)) path = named;
            }
        }
        puzzle_.load(path);
        introduce();
    }

    void list_named_saves() {
        std::vector<std::string> names;
        for (const Path& path : list_saves()) names.push_back(shown(path.stem()));
        console_.report(names.empty() ? "There are no named saves."
                                      : "Type load and one of these:\n  " + join(names, "\n  "),
                        {{"event", "saves"}, {"names", names}});
    }

    void introduce() {
        if (!puzzle_.origin().label().empty()) console_.say('(' + puzzle_.origin().label() + ')');
        const auto level = puzzle_.origin().level;
        if (level && !coaching(*level).empty()) console_.say(coaching(*level));
        show_board();
        if (puzzle_.warning()) console_.warn(*puzzle_.warning());
        if (position().finished()) show_result();
    }

    void show_board(bool lists_picks = true) {
        if (console_.json())
            return console_.emit(
                board_event(position(), position().coming_operations(), puzzle_.unaided()));
        console_.say(board_text(position()));
        const std::string picks = lists_picks ? picks_text(position(), puzzle_.shows_reach()) : "";
        if (!picks.empty()) console_.say(picks);
    }

    void show_hint(const Hinted& hinted) {
        console_.report(words::hint_text(hinted, position().target()),
                        {{"event", "hint"},
                         {"cell", name(hinted.cell())},
                         {"sum", hinted.solution.sum},
                         {"proven", hinted.solution.proven}});
    }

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
        if (attempt.outcome != Outcome::exact && !puzzle_.unaided()) {
            text += " Type restart to try again.";
        } else if (const auto level = attempt.origin.level; level && level != level_count) {
            text += fmt::format(" Type level {} for the next.", *level + 1);
        }
        if (attempt.origin.is_practice || attempt.origin.level == lesson_count)
            text += " Type practice for a board at your rank.";
        if (const std::string share = puzzle_.line_to_share(); !share.empty()) {
            event["share"] = share;
            text += '\n' + share;
        }
        console_.report(text, event);
    }

    Console& console_;
    PuzzleInPlay puzzle_;
    std::optional<std::string> failed_save_;  ///< Why the last save failed, if it did.
};

}  // namespace

void play_headless(Console& console, const PuzzleOptions& options) {
    PuzzleDialogue dialogue(console, options);
    headless::run_then_report([&] { dialogue.play(); }, [&] { dialogue.conclude(); });
    dialogue.check_last_save();
}

}  // namespace arcade::puzzle
