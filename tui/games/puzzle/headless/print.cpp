// `finch-arcade print`: worksheets and their answers, for new puzzles or for board files.
#include <clocale>

#include <nlohmann/json.hpp>

#include "logic/text.hpp"
#include "tui/games/puzzle/headless/events.hpp"
#include "tui/games/puzzle/headless/headless.hpp"
#include "tui/games/puzzle/headless/worksheet.hpp"
#include "tui/games/puzzle/store/saves.hpp"

namespace arcade::puzzle {
namespace {

using Words = std::vector<std::string>;

void add_flags(Words& command, const Overrides& values) {
    if (values.moves) command.insert(command.end(), {"--moves", std::to_string(*values.moves)});
    if (values.target) command.insert(command.end(), {"--target", std::to_string(*values.target)});
    if (values.mixed) command.insert(command.end(), {"--ops", *values.mixed ? "mixed" : "plus"});
}

/// The same puzzles, in the same order, as `puzzle` and then `new` deal.
Sheet dealt_sheet(Session& session, const Settings& settings, int number) {
    const std::uint64_t seed = session.seed_for(game_name);
    session.use_seed(game_name, seed);
    Random random(seed);
    const Puzzle puzzle = deal(settings, random);
    Words command{"finch-arcade",      "puzzle",       "--size",
                  name(settings.size), "--difficulty", name(settings.difficulty)};
    add_flags(command, {settings.moves, settings.target, settings.mixed});
    command.insert(command.end(), {"--seed", std::to_string(seed)});
    return {number, deal_label(settings, seed), Position(puzzle), command};
}

/// From that level or that day on.
Sheet fixed_sheet(const PuzzleOptions& options, int number) {
    const Date day = options.date.value_or(today()) + std::chrono::days(number - 1);
    const int level_number = options.level.value_or(1) + number - 1;
    const Puzzle puzzle = (options.level ? level_save(level_number) : daily_save(day)).puzzle;
    return {number,
            puzzle.title,
            Position(puzzle),
            {"finch-arcade", "puzzle", options.level ? "--level" : "--date",
             options.level ? std::to_string(level_number) : date_text(day)}};
}

Sheet file_sheet(Session& session, const PuzzleOptions& options, int number) {
    const Path path = options.files[number - 1];
    const std::uint64_t seed = session.seed_for(game_name);
    const Loaded loaded = load_puzzle(path, options.settings, options.overrides, Random(seed));
    const Puzzle& puzzle = loaded.save.puzzle;

    Words command{"finch-arcade", "puzzle", shown(path)};
    Overrides flags = options.overrides;
    if (!loaded.chosen.empty()) {
        session.warn(shown(path) + ": " + loaded.chosen);
        // What was chosen may depend on this machine's config.
        flags.moves = static_cast<int>(puzzle.operations.size());
        flags.target = puzzle.target;
    }
    if (loaded.save.played.empty()) add_flags(command, flags);
    if (flags.mixed == true) command.insert(command.end(), {"--seed", std::to_string(seed)});
    return {number, puzzle.title.empty() ? shown(path.filename()) : puzzle.title,
            Position(puzzle, loaded.save.played), command};
}

Sheet make_sheet(Session& session, const PuzzleOptions& options, int number) {
    if (options.level || options.daily) return fixed_sheet(options, number);
    if (options.files.empty()) return dealt_sheet(session, options.settings, number);
    return file_sheet(session, options, number);
}

void emit_board(headless::Console& console, const Sheet& sheet) {
    headless::Json event = board_event(sheet.position, sheet.position.operations());
    Words command = sheet.command;
    std::ranges::transform(command, command.begin(), shell_word);
    event["label"] = sheet.label;
    event["command"] = join(command, " ");
    console.emit(event);
}

}  // namespace

void print_worksheets(headless::Console& console, const PuzzleOptions& options) {
    std::setlocale(LC_CTYPE, "C.UTF-8");  // For the widths of titles in other scripts.
    Session& session = console.session();
    // All are made first, so that a bad file does not leave half a worksheet.
    std::vector<Sheet> sheets;
    int count = options.files.empty() ? options.count : static_cast<int>(options.files.size());
    if (options.level) count = std::min(count, level_count - *options.level + 1);
    for (int number = 1; number <= count; ++number) {
        sheets.push_back(make_sheet(session, options, number));
        if (options.unaided) sheets.back().command.emplace_back("--unaided");
        console.loop().check_signals();
    }

    Pages pages;
    if (!options.answers) console.say(pages.add(rules_on_paper()));
    for (const Sheet& sheet : sheets) {
        emit_board(console, sheet);
        if (options.answers) {
            const Solution best = hint(sheet.position);
            console.report(pages.add(answer_on_paper(sheet, best)),
                           solution_event(best, sheet.position.target()));
        } else {
            console.say(pages.add(question_on_paper(sheet)));
        }
        console.loop().check_signals();
    }
}

}  // namespace arcade::puzzle
