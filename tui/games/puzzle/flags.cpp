#include "tui/games/puzzle/flags.hpp"

#include "logic/puzzle/levels.hpp"

namespace arcade::puzzle {
namespace {

using cli::Source;

/// The largest value of --count.
constexpr int max_print_count = 1000;

/// Returns the flags that all three commands share. They can fill in or change a board file.
std::vector<cli::Flag> list_board_flags(PuzzleFlags& flags) {
    // The size may not be known yet, so accept any target that suits the biggest board.
    const auto read_any_target = cli::number_from(0, max_target({max_side, max_side}));
    return {cli::choice("difficulty", "How hard the target is to hit (default: medium)",
                        difficulty_words(), flags.difficulty),
            cli::flag("moves", "N", "The number of moves, from 1 to 999", cli::or_unset(read_moves),
                      flags.moves),
            cli::flag("target", "N", "The sum to end on, from 0 to 9 times the number of cells",
                      cli::or_unset(read_any_target), flags.target)};
}

/// Returns the strongest source of any setting that asks for a custom board. A custom board is
/// dealt at random or read from a file, unlike a level or a daily puzzle.
Source source_of_custom_board(const PuzzleFlags& flags) {
    Source strongest =
        flags.files.empty() ? Source() : Source{Source::typed_priority, "a board file"};
    for (const Source& source :
         {flags.difficulty.source, flags.size.source, cli::source_if_set(flags.moves),
          cli::source_if_set(flags.target), flags.mixed_operations.source}) {
        strongest = stronger(strongest, source);
    }
    return strongest;
}

/// Chooses between a level, a daily puzzle and a custom board, and stores the choice in `options`.
/// The one with the strongest source is chosen. Within one config file, they are preferred in that
/// order. Throws UsageError if more than one was typed.
void resolve_board(const PuzzleFlags& flags, PuzzleOptions& options) {
    // If `daily` has a stronger source than `date`, it asks for today's puzzle or for no daily
    // puzzle at all, so the date is ignored.
    const bool has_date = flags.date.value && !flags.daily.source.overrides(flags.date.source);
    const Source day = has_date ? flags.date.source : cli::source_if_set(flags.daily);
    const Source level = cli::source_if_set(flags.level);
    const Source custom = source_of_custom_board(flags);

    if (level.is_typed() && day.is_typed()) level.refuse("this does not go with the daily puzzle");
    const Source fixed = stronger(level, day);
    if (fixed.is_typed() && custom.is_typed())
        fixed.refuse("this board is fixed, so leave out " + custom.name);

    options.is_board_set = flags.files.empty() && !stronger(fixed, custom).is_built_in();
    if (fixed.is_built_in() || custom.overrides(fixed)) return;
    options.daily = day.overrides(level);
    if (!options.daily) options.level = flags.level.value;
    if (has_date) options.date = flags.date.value;
}

/// Copies the size and the target into `settings`. If the target is too high for the size, and the
/// size has the stronger source, drops the target with a warning. Otherwise a target that is too
/// high throws UsageError.
void resolve_size_and_target(const PuzzleFlags& flags, Settings& settings, const Warn& warn) {
    if (flags.size.source.overrides(flags.target.source)) {
        settings.target = flags.target.value;
        set_size(settings, flags.size.value, warn);
        return;
    }
    settings.size = flags.size.value;
    try {
        set_target(settings, flags.target.value);
    } catch (const UsageError& error) {
        flags.target.source.refuse(error.what());
    }
}

/// Fills in the options for playing board files. Typed flags become overrides, which replace the
/// file's values and apply only to that board. Values from a config file only fill in what the
/// board file leaves out. Throws UsageError if a flag cannot be used with a file.
void resolve_for_files(const PuzzleFlags& flags, PuzzleOptions& options) {
    if (std::ranges::count(flags.files, "") > 0) throw UsageError("the board file's name is empty");
    if (flags.size.source.is_typed())
        flags.size.source.refuse("a board file has a size of its own");
    if (flags.count.source.is_typed()) flags.count.source.refuse("each board file is printed once");
    options.settings.size = flags.size.value;
    options.settings.target = flags.target.value;
    if (flags.moves.source.is_typed()) std::swap(options.overrides.moves, options.settings.moves);
    if (flags.target.source.is_typed())
        std::swap(options.overrides.target, options.settings.target);
    if (flags.mixed_operations.source.is_typed())
        options.overrides.mixed_operations = flags.mixed_operations.value;
}

/// Returns which boards are played unaided. A config file can turn the aids off, but only a typed
/// flag can turn them on for a board whose file says otherwise.
UnaidedRule resolve_unaided(const cli::Setting<bool>& flag) {
    if (flag.value) return UnaidedRule::always;
    return flag.source.is_typed() ? UnaidedRule::never : UnaidedRule::if_board_says;
}

}  // namespace

std::vector<cli::Flag> list_play_flags(PuzzleFlags& flags) {
    std::vector<cli::Flag> all = list_board_flags(flags);
    all.insert(
        all.end(),
        {cli::flag("size", "RxC", "Rows and columns, 1 to 26 each (default: 6x6)", read_size,
                   flags.size),
         cli::choice("ops", "Use all four operations (default), or only addition",
                     operations_words(), flags.mixed_operations),
         cli::flag("level", "1..30", "Choose a level. Levels 1 to 7 teach the rules",
                   cli::or_unset(cli::number_from(1, level_count)), flags.level),
         cli::toggle("daily", "Choose today's puzzle, which is the same for everyone", flags.daily),
         cli::flag("date", "YYYY-MM-DD", "Choose the daily puzzle of another day",
                   cli::or_unset(cli::read_date), flags.date),
         cli::toggle("unaided", "Turn off hints, undo, restart and review, for a contest",
                     flags.unaided)});
    return all;
}

std::vector<cli::Flag> list_solve_flags(PuzzleFlags& flags) {
    std::vector<cli::Flag> all = list_board_flags(flags);
    all.push_back(cli::flag("time", "SECONDS", "Stop searching after this long (default: 10)",
                            cli::read_seconds, flags.time));
    all.push_back(
        cli::toggle("review", "Also list the mistakes in a saved game's moves", flags.review));
    return all;
}

std::vector<cli::Flag> list_print_flags(PuzzleFlags& flags) {
    std::vector<cli::Flag> all = list_play_flags(flags);
    all.push_back(cli::flag("count", "N", "How many puzzles to print, up to 1000 (default: 1)",
                            cli::number_from(1, max_print_count), flags.count));
    all.push_back(
        cli::toggle("answers", "Print the answers instead of the puzzles", flags.answers));
    return all;
}

PuzzleOptions resolve_options(const PuzzleFlags& flags, const Warn& warn) {
    PuzzleOptions options{.settings = {.difficulty = flags.difficulty.value,
                                       .moves = flags.moves.value,
                                       .mixed_operations = flags.mixed_operations.value},
                          .files = flags.files,
                          .unaided = resolve_unaided(flags.unaided),
                          .solve_seconds = flags.time.value,
                          .review = flags.review.value,
                          .count = flags.count.value,
                          .answers = flags.answers.value};
    resolve_board(flags, options);
    if (flags.files.empty()) {
        resolve_size_and_target(flags, options.settings, warn);
    } else {
        resolve_for_files(flags, options);
    }
    return options;
}

}  // namespace arcade::puzzle
