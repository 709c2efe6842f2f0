// The `print` command, which prints worksheets or their answers, for new puzzles or board files.

#include <nlohmann/json.hpp>

#include "logic/base/text.hpp"
#include "tui/games/puzzle/headless/events.hpp"
#include "tui/games/puzzle/headless/headless.hpp"
#include "tui/games/puzzle/headless/worksheet.hpp"
#include "tui/games/puzzle/store/saves.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {
namespace {

/// Returns the path in a form that a command will not mistake for a flag.
std::string as_operand(const std::string& path) {
    return path.starts_with('-') ? "./" + path : path;
}

/// Warns if no moves have been played on the puzzle and its target is proven impossible to hit.
void warn_if_target_unreachable(Session& session, int number, const Save& save) {
    if (!save.played.empty()) return;
    if (const auto unreachable = prove_unreachable(save.puzzle))
        session.warn("Puzzle " + std::to_string(number) + ": " +
                     words::explain(save.puzzle, *unreachable));
}

/// Appends a flag to `command` for each value that is set.
void add_override_flags(CommandWords& command, const Overrides& values) {
    if (values.moves) command.insert(command.end(), {"--moves", std::to_string(*values.moves)});
    if (values.target) command.insert(command.end(), {"--target", std::to_string(*values.target)});
    if (values.mixed_operations)
        command.insert(command.end(), {"--ops", *values.mixed_operations ? "mixed" : "plus"});
}

/// Appends flags to `command` for every setting, so that no config file can change the deal.
void add_deal_flags(CommandWords& command, const Settings& settings) {
    const auto or_auto = [](std::optional<int> value) {
        return value ? std::to_string(*value) : "auto";
    };
    command.insert(command.end(),
                   {"--size", name(settings.size), "--difficulty", name(settings.difficulty),
                    "--moves", or_auto(settings.moves), "--target", or_auto(settings.target)});
    add_override_flags(command, {.mixed_operations = settings.mixed_operations});
}

/// Returns the sheet for a board that is dealt from this seed.
PrintedPuzzle dealt_sheet(Session& session, const Settings& settings, int number,
                          std::uint64_t seed) {
    const BoardRequest dealt = deal_board(settings, seed);
    if (dealt.has_chosen_target) warn_if_target_unreachable(session, number, dealt.save);
    CommandWords command{"finch-arcade", "puzzle"};
    add_deal_flags(command, settings);
    command.insert(command.end(), {"--seed", std::to_string(seed)});
    return {.number = number,
            .label = dealt.origin.label(),
            .position = Position(dealt.save.puzzle),
            .command = command};
}

/// Returns the sheet with this number in a series of levels or daily puzzles. Sheet 1 is the level
/// or day that the options name.
PrintedPuzzle level_or_daily_sheet(Session& session, const PuzzleOptions& options, int number) {
    const Date day = options.date.value_or(session.today()) + std::chrono::days(number - 1);
    const int level_number = options.level.value_or(1) + number - 1;
    const BoardRequest board = options.level ? level_board(level_number) : daily_board(day);
    const CommandWords command{"finch-arcade", "puzzle", options.level ? "--level" : "--date",
                               options.level ? std::to_string(level_number) : date_text(day)};
    return {.number = number,
            .label = board.origin.label(),
            .position = Position(board.save.puzzle),
            .command = command};
}

/// Returns the sheet for the board file with this number, counted from 1. Throws FileError if the
/// file cannot be loaded.
PrintedPuzzle file_sheet(Session& session, const PuzzleOptions& options, int number) {
    const Path path = options.files[number - 1];
    // Every file uses the first seed, which is the one that the command for the answers names.
    const std::uint64_t seed = session.seeds(game_name).first();
    const LoadedPuzzle loaded =
        load_puzzle(path, options.settings, options.overrides, Random(seed));
    const Puzzle& puzzle = loaded.save.puzzle;
    warn_if_target_unreachable(session, number, loaded.save);

    CommandWords command{"finch-arcade", "puzzle", as_operand(path)};
    Overrides flags = options.overrides;
    if (!loaded.remarks.empty()) {
        session.warn(printable_path(path) + ": " + loaded.remarks);
        // The values chosen for the file may depend on this machine's config, so name them.
        flags.moves = static_cast<int>(puzzle.operations.size());
        flags.target = puzzle.target;
    }
    if (loaded.save.played.empty()) add_override_flags(command, flags);
    if (flags.mixed_operations == true)
        command.insert(command.end(), {"--seed", std::to_string(seed)});
    return {.number = number,
            .label = puzzle.title.empty() ? printable_path(path.filename()) : puzzle.title,
            .position = Position(puzzle, loaded.save.played),
            .command = command};
}

/// Returns true if a different seed would give different puzzles.
bool depends_on_seed(const PuzzleOptions& options) {
    if (options.level || options.daily) return false;
    return options.files.empty() || options.overrides.mixed_operations == true;
}

/// Returns the command that prints the answers to these same puzzles.
CommandWords answers_command(Session& session, const PuzzleOptions& options, int count) {
    const Settings& settings = options.settings;
    CommandWords command{"finch-arcade", "print"};
    for (const std::string& file : options.files) command.push_back(as_operand(file));
    if (options.files.empty()) command.insert(command.end(), {"--count", std::to_string(count)});
    if (options.level) {
        command.insert(command.end(), {"--level", std::to_string(*options.level)});
    } else if (options.daily) {
        command.insert(command.end(),
                       {"--date", date_text(options.date.value_or(session.today()))});
    } else if (options.files.empty()) {
        add_deal_flags(command, settings);
    } else {
        // The difficulty sets the moves and the target of a file that gives none.
        command.insert(command.end(), {"--difficulty", name(settings.difficulty)});
        add_override_flags(command, options.overrides);
    }
    if (depends_on_seed(options))
        command.insert(command.end(), {"--seed", std::to_string(session.seeds(game_name).first())});
    command.emplace_back("--answers");
    return command;
}

/// Writes the JSON event for a sheet's board, with the command that plays it.
void emit_board(headless::Console& console, const PrintedPuzzle& sheet) {
    headless::Json event = board_event(sheet.position, sheet.position.operations());
    CommandWords command = sheet.command;
    std::ranges::transform(command, command.begin(), shell_quoted);
    event["label"] = sheet.label;
    event["command"] = join(command, " ");
    console.emit(event);
}

}  // namespace

void print_worksheets(headless::Console& console, const PuzzleOptions& options) {
    Session& session = console.session();
    // Files are all read first, so that a bad one does not leave half a worksheet. Other puzzles
    // are printed as they are made, as a thousand big ones take minutes.
    std::vector<PrintedPuzzle> from_files;
    for (int number = 1; number <= std::ssize(options.files); ++number)
        from_files.push_back(file_sheet(session, options, number));
    int count = from_files.empty() ? options.count : static_cast<int>(from_files.size());
    if (options.level) count = std::min(count, level_count - *options.level + 1);
    std::uint64_t next_seed = session.seeds(game_name).first();
    const auto make_sheet = [&](int number) {
        if (!from_files.empty()) return from_files[number - 1];
        if (options.level || options.daily) return level_or_daily_sheet(session, options, number);
        // A player who runs `puzzle` with this seed and keeps typing `new` gets the same boards.
        const std::uint64_t seed = next_seed;
        next_seed = Seeds::after(seed);
        return dealt_sheet(session, options.settings, number, seed);
    };

    if (options.answers && depends_on_seed(options) && !session.seeds(game_name).is_chosen()) {
        session.warn(
            "With no --seed, these answers are for new puzzles, not for a sheet that you printed. "
            "To get a sheet's answers, use the command that was shown when you printed it.");
    }
    Paginator pages;
    console.say(pages.add(options.answers ? answers_introduction() : rules_on_paper()));
    for (int number = 1; number <= count; ++number) {
        console.flush();
        console.loop().check_signals();
        PrintedPuzzle sheet = make_sheet(number);
        if (options.unaided == UnaidedRule::always) sheet.command.emplace_back("--unaided");
        emit_board(console, sheet);
        if (options.answers) {
            const Solution best = hint(sheet.position);
            console.report(pages.add(answer_on_paper(sheet, best)),
                           solution_event(best, sheet.position.target()));
        } else {
            console.say(pages.add(question_on_paper(sheet)));
        }
    }
    if (options.answers || console.json()) return;
    // The command for the answers is meant for the teacher. It goes to standard error, so that it
    // is not printed on the pupils' sheet.
    console.flush();
    const auto instructions = how_to_print_answers(answers_command(session, options, count));
    write_all(STDERR_FILENO, join(instructions, "\n") + '\n');
}

}  // namespace arcade::puzzle
