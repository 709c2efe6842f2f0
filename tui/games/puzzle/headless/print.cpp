// `finch-arcade print`: worksheets and their answers, for new puzzles or for board files.

#include <nlohmann/json.hpp>

#include "logic/base/text.hpp"
#include "tui/games/puzzle/headless/events.hpp"
#include "tui/games/puzzle/headless/headless.hpp"
#include "tui/games/puzzle/headless/worksheet.hpp"
#include "tui/games/puzzle/store/saves.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {
namespace {

/// As a command must be given it, so that it is not taken for an option.
std::string as_operand(const std::string& path) {
    return path.starts_with('-') ? "./" + path : path;
}

void warn_if_out_of_reach(Session& session, int number, const Save& save) {
    if (!save.played.empty()) return;
    if (const auto reach = prove_unreachable(save.puzzle))
        session.warn("Puzzle " + std::to_string(number) + ": " +
                     words::explain(save.puzzle, *reach));
}

void add_flags(CommandWords& command, const Overrides& values) {
    if (values.moves) command.insert(command.end(), {"--moves", std::to_string(*values.moves)});
    if (values.target) command.insert(command.end(), {"--target", std::to_string(*values.target)});
    if (values.mixed) command.insert(command.end(), {"--ops", *values.mixed ? "mixed" : "plus"});
}

/// It names every setting, so that no machine's config can change the deal.
void add_deal(CommandWords& command, const Settings& settings) {
    const auto or_auto = [](std::optional<int> value) {
        return value ? std::to_string(*value) : "auto";
    };
    command.insert(command.end(),
                   {"--size", name(settings.size), "--difficulty", name(settings.difficulty),
                    "--moves", or_auto(settings.moves), "--target", or_auto(settings.target)});
    add_flags(command, {.mixed = settings.mixed});
}

Sheet dealt_sheet(Session& session, const Settings& settings, int number, std::uint64_t seed) {
    const Opening dealt = deal_board(settings, seed);
    if (dealt.has_own_target) warn_if_out_of_reach(session, number, dealt.save);
    CommandWords command{"finch-arcade", "puzzle"};
    add_deal(command, settings);
    command.insert(command.end(), {"--seed", std::to_string(seed)});
    return {number, dealt.origin.label(), Position(dealt.save.puzzle), command};
}

/// From that level or that day on.
Sheet fixed_sheet(Session& session, const PuzzleOptions& options, int number) {
    const Date day = options.date.value_or(session.today()) + std::chrono::days(number - 1);
    const int level_number = options.level.value_or(1) + number - 1;
    const Opening board = options.level ? level_board(level_number) : daily_board(day);
    return {number,
            board.origin.label(),
            Position(board.save.puzzle),
            {"finch-arcade", "puzzle", options.level ? "--level" : "--date",
             options.level ? std::to_string(level_number) : date_text(day)}};
}

Sheet file_sheet(Session& session, const PuzzleOptions& options, int number) {
    const Path path = options.files[number - 1];
    // Every file uses the first seed, which is the one that the command for the answers names.
    const std::uint64_t seed = session.seeds(game_name).first();
    const Loaded loaded = load_puzzle(path, options.settings, options.overrides, Random(seed));
    const Puzzle& puzzle = loaded.save.puzzle;
    warn_if_out_of_reach(session, number, loaded.save);

    CommandWords command{"finch-arcade", "puzzle", as_operand(path)};
    Overrides flags = options.overrides;
    if (!loaded.remarks.empty()) {
        session.warn(shown(path) + ": " + loaded.remarks);
        // What was chosen may depend on this machine's config.
        flags.moves = static_cast<int>(puzzle.operations.size());
        flags.target = puzzle.target;
    }
    if (loaded.save.played.empty()) add_flags(command, flags);
    if (flags.mixed == true) command.insert(command.end(), {"--seed", std::to_string(seed)});
    return {number, puzzle.title.empty() ? shown(path.filename()) : puzzle.title,
            Position(puzzle, loaded.save.played), command};
}

/// Whether chance had a part in the puzzles.
bool depends_on_seed(const PuzzleOptions& options) {
    if (options.level || options.daily) return false;
    return options.files.empty() || options.overrides.mixed == true;
}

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
        add_deal(command, settings);
    } else {
        // It sets the moves and the target of a file that gives none.
        command.insert(command.end(), {"--difficulty", name(settings.difficulty)});
        add_flags(command, options.overrides);
    }
    if (depends_on_seed(options))
        command.insert(command.end(), {"--seed", std::to_string(session.seeds(game_name).first())});
    command.emplace_back("--answers");
    return command;
}

void emit_board(headless::Console& console, const Sheet& sheet) {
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
    std::vector<Sheet> from_files;
    while (from_files.size() < options.files.size())
        from_files.push_back(file_sheet(session, options, static_cast<int>(from_files.size()) + 1));
    int count = from_files.empty() ? options.count : static_cast<int>(from_files.size());
    if (options.level) count = std::min(count, level_count - *options.level + 1);
    std::uint64_t next_seed = session.seeds(game_name).first();
    const auto make_sheet = [&](int number) {
        if (!from_files.empty()) return from_files[number - 1];
        if (options.level || options.daily) return fixed_sheet(session, options, number);
        // These are the same puzzles, in the same order, as `puzzle` and then `new` deal.
        const std::uint64_t seed = next_seed;
        next_seed = Seeds::after(seed);
        return dealt_sheet(session, options.settings, number, seed);
    };

    if (options.answers && depends_on_seed(options) && !session.seeds(game_name).is_chosen()) {
        session.warn(
            "With no --seed, these answers are for new puzzles, and for no sheet that you have "
            "printed. Printing a sheet gives the command for its own.");
    }
    Paginator pages;
    console.say(pages.add(options.answers ? answers_introduction() : rules_on_paper()));
    for (int number = 1; number <= count; ++number) {
        console.flush();
        console.loop().check_signals();
        Sheet sheet = make_sheet(number);
        if (options.unaided) sheet.command.emplace_back("--unaided");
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
    // The pupils get the sheet, and the teacher gets this.
    console.flush();
    write_all(STDERR_FILENO,
              join(how_to_print_answers(answers_command(session, options, count)), "\n") + '\n');
}

}  // namespace arcade::puzzle
