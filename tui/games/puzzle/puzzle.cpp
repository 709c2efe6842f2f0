#include "tui/games/puzzle/puzzle.hpp"

#include "logic/puzzle/file/messages.hpp"
#include "tui/games/puzzle/autosave.hpp"
#include "tui/games/puzzle/headless.hpp"
#include "tui/games/puzzle/screens.hpp"

namespace arcade::puzzle {
namespace {

using SharedOptions = std::shared_ptr<PuzzleOptions>;

/// The flags that can fill in or change a board file.
std::vector<cli::Flag> board_flags(PuzzleOptions& options) {
    // The board may not be known yet, so this allows for the biggest.
    const auto any_target = cli::number_from(0, max_target({max_side, max_side}));
    return {cli::choice("difficulty", "Sets the moves and the target (medium)", difficulty_words(),
                        options.settings.difficulty),
            cli::flag("moves", "N", "1 to 999", read_moves, options.settings.moves,
                      options.overrides.moves),
            cli::flag("target", "N", "0 to 9 for each cell", any_target, options.settings.target,
                      options.overrides.target)};
}

std::vector<cli::Flag> dealing_flags(PuzzleOptions& options) {
    std::vector<cli::Flag> flags = board_flags(options);
    flags.push_back(cli::flag("size", "RxC", "Rows and columns, 1 to 26 each (6x6)", read_size,
                              options.settings.size));
    flags.push_back(cli::choice<bool>("ops", "All four operations, or + alone", operations_words(),
                                      options.settings.mixed));
    flags.push_back(cli::flag("level", "N", "One of the levels, 1 to 30",
                              cli::number_from(1, level_count), options.level));
    flags.push_back(cli::toggle("daily", "The day's puzzle, the same for everyone", options.daily));
    flags.push_back(cli::flag("date", "YYYY-MM-DD", "The daily puzzle of another day", read_date,
                              options.date));
    flags.push_back(cli::toggle("unaided", "No hints, undo or restart", options.unaided));
    return flags;
}

/// A level or a day is a whole board. One from a config gives way to anything typed.
void settle_fixed_board(PuzzleOptions& options, const cli::Sources& sources) {
    std::vector<std::string> typed;
    if (!options.files.empty()) typed.emplace_back("a board file");
    for (const std::string flag : {"difficulty", "size", "moves", "target", "ops"}) {
        if (sources.typed(flag)) typed.push_back("--" + flag);
    }
    const bool wants_day = (options.daily && sources.typed("daily")) || sources.typed("date");
    const bool wants_level = options.level && sources.typed("level");
    if (wants_day && wants_level) sources.refuse("level", "this does not go with the daily puzzle");
    if ((wants_day || wants_level) && !typed.empty()) {
        const char* day_flag = sources.typed("date") ? "date" : "daily";
        sources.refuse(wants_level ? "level" : day_flag,
                       "this is a whole board, so it does not go with " + typed.front());
    }
    if (wants_day || !typed.empty()) options.level.reset();
    options.daily = wants_day || (options.daily && !wants_level && typed.empty());
}

void check(PuzzleOptions& options, const cli::Sources& sources) {
    settle_fixed_board(options, sources);
    Settings& settings = options.settings;
    if (!options.files.empty()) {
        if (sources.typed("size")) sources.refuse("size", "a board file has a size of its own");
        if (sources.typed("count")) sources.refuse("count", "each board file is printed once");
        if (sources.typed("ops")) options.overrides.mixed = settings.mixed;
        return;
    }
    if (options.overrides.moves) settings.moves = options.overrides.moves;
    if (options.overrides.target) settings.target = options.overrides.target;
    if (settings.target && !is_valid_target(*settings.target, settings.size)) {
        sources.refuse("target", target_rule(settings.size));
    }
}

cli::Command play_command(const SharedOptions& options) {
    const auto open = [=](curses::ScreenStack& screens) {
        open_puzzle(screens, *options, typed_start(screens.session(), *options));
    };
    return {.name = "puzzle",
            .help = "More or Less, Less is More",
            .examples = {"finch-arcade puzzle --size 8x8 --difficulty hard",
                         "finch-arcade puzzle --level 1    # the first lesson",
                         "finch-arcade puzzle --daily",
                         "finch-arcade puzzle --seed 7 --unaided --player Robin    # a fair test",
                         R"(printf 'hint\na1\nsave mine.puzzle\n' | finch-arcade puzzle --seed 7)"},
            .flags = dealing_flags(*options),
            .takes = cli::Command::Files::optional,
            .files = &options->files,
            .check = [=](const cli::Sources& sources) { check(*options, sources); },
            .run_headless = [=](headless::Console& console) { play_headless(console, *options); },
            .open_screen = open};
}

cli::Command solve_command(const SharedOptions& options) {
    std::vector<cli::Flag> flags = board_flags(*options);
    flags.push_back(cli::flag("time", "SECONDS", "Give up on a proof after this long (10)",
                              cli::read_seconds, options->solve_seconds));
    flags.push_back(
        cli::toggle("review", "Also say where the moves played went wrong", options->review));
    return {
        .name = "solve",
        .help = "Find a puzzle's best ending",
        .examples = {"finch-arcade solve mine.puzzle    # the best line, with a proof",
                     "finch-arcade solve unplayed.puzzle --target 0 --time 2    # the lowest sum"},
        .flags = flags,
        .takes = cli::Command::Files::one,
        .files = &options->files,
        .run_headless = [=](headless::Console& console) { solve_file(console, *options); }};
}

cli::Command print_command(const SharedOptions& options) {
    std::vector<cli::Flag> flags = dealing_flags(*options);
    flags.push_back(cli::flag("count", "N", "How many puzzles, up to 1000 (1)",
                              cli::number_from(1, 1000), options->count));
    flags.push_back(cli::toggle("answers", "Print a best line for each instead", options->answers));
    return {
        .name = "print",
        .help = "Print puzzles to solve on paper",
        .examples =
            {"finch-arcade print --count 10 --size 4x4 --difficulty easy --seed 1",
             "finch-arcade print --count 10 --size 4x4 --difficulty easy --seed 1 --answers",
             "finch-arcade print mine.puzzle"},
        .flags = flags,
        .takes = cli::Command::Files::any_number,
        .files = &options->files,
        .run_headless = [=](headless::Console& console) { print_worksheets(console, *options); }};
}

/// The first release did not record the gap of a game that set no best.
std::string result_of(const Record& record) {
    std::string result = record.note("ending");
    if (result.empty()) result = name(outcome_in(record));
    return result + (record.note("helped") == "yes" ? ", helped" : "");
}

}  // namespace

ArcadeGame arcade_game() {
    const auto options = std::make_shared<PuzzleOptions>();
    const auto find_unfinished = [=](const Session& session) -> ArcadeGame::Opener {
        const auto save = puzzle::find_unfinished(session);
        if (!save) return {};
        return [=](curses::ScreenStack& screens) { open_puzzle(screens, *options, save); };
    };
    return {.title = "Puzzle",
            .tagline = "More or Less, Less is More",
            .key = 'p',
            .commands = {play_command(options), solve_command(options), print_command(options)},
            .scoring = {.game = game_name,
                        .title = "Puzzle",
                        .noun = "puzzle",
                        .counts = {{"exact", "exact"}, {"under", "under"}, {"over", "over"}},
                        .best = "least under the target",
                        .result = result_of,
                        .make_progress = [] { return std::make_shared<PuzzleProgress>(); }},
            .open_from_menu =
                [=](curses::ScreenStack& screens) { choose_puzzle(screens, *options, [] {}); },
            .find_unfinished = find_unfinished};
}

}  // namespace arcade::puzzle
