#include "tui/games/puzzle/puzzle_in_play.hpp"

#include <fmt/format.h>

#include "tui/errors.hpp"
#include "tui/games/puzzle/lessons.hpp"
#include "tui/games/puzzle/store/saves.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {
namespace {

/// Makes the Finch perform the routine for the outcome of a game.
void react(robot::Finch& finch, Outcome outcome) {
    switch (outcome) {
        case Outcome::exact: return finch.perform(robot::GameEvent::cheers, colours::green);
        case Outcome::under: return finch.perform(robot::GameEvent::nods, colours::amber);
        case Outcome::over: return finch.perform(robot::GameEvent::groans, colours::red);
    }
}

/// Returns a message about what a finished attempt earned besides stars, or an empty string.
/// `before` and `after` are the player's progress without and with this attempt's ending.
std::string progress_message_for(const PuzzleAttempt& attempt, const PuzzleProgress& before,
                                 const PuzzleProgress& after) {
    if (!before.stars().has_done_lessons() && after.stars().has_done_lessons())
        return praise_for_lessons;
    if (!attempt.origin.rank) return {};
    const int old_rank = before.rank_to_play();
    const int new_rank = after.rank_to_play();
    const char* change = new_rank > old_rank ? "Up to" : "Back to";
    return fmt::format("{} rank {}.", new_rank == old_rank ? "You stay at" : change, new_rank);
}

/// Returns the name to suggest when the player saves a game that has just been opened.
std::string suggest_save_name(const BoardRequest& request, const BoardOrigin& origin) {
    const bool is_named_save = request.file.parent_path() == saves_folder();
    // The label of a dealt board has a seed in it, which is too hard to remember as a name.
    if (request.seed) return {};
    return is_named_save ? printable_path(request.file.stem()) : origin.label();
}

}  // namespace

PuzzleInPlay::PuzzleInPlay(Session& session, const PuzzleOptions& options,
                           const BoardRequest& request)
    : settings(options.settings), session_(session), keeper_(session, options.unaided) {
    open(request);
}

void PuzzleInPlay::open(const BoardRequest& request) {
    const Puzzle& puzzle = request.save.puzzle;
    const bool is_in_play =
        game_ && !game_->position().finished() && attempt().challenge_id == board_id(puzzle);
    if (request.resumes && is_in_play) return;
    const Save save = keeper_.open(request);
    game_.emplace(save);
    update_result_to_share();
    progress_message_.clear();

    if (request.seed) seed_ = request.seed;
    save_file_ = keeper_.is_autosave(request.file) ? Path() : request.file;
    picks_when_saved_ = save.played;
    save_name_ = suggest_save_name(request, origin());
    warning_.reset();
    if (request.has_chosen_target && save.played.empty()) {
        if (const auto unreachable = prove_unreachable(puzzle))
            warning_ = words::explain(puzzle, *unreachable);
    }
}

void PuzzleInPlay::deal() {
    // A target from a config file may have been meant for a board file of another size. Setting
    // the size again drops the target if it is too high.
    set_size(settings, settings.size, session_.warn);
    open(deal_board(settings, take_next_seed()));
}

void PuzzleInPlay::deal_practice() {
    if (origin().rank) give_up();
    if (seed_) session_.seeds(game_name).mark_played(*seed_);
    open(practice_board(session_));
}

std::uint64_t PuzzleInPlay::take_next_seed() {
    if (seed_) session_.seeds(game_name).mark_played(*seed_);
    if (!wanted_seed) return session_.seeds(game_name).seed_for_new_game();
    const std::uint64_t chosen = *wanted_seed;
    wanted_seed.reset();
    return chosen;
}

void PuzzleInPlay::load(const Path& path) {
    const LoadedPuzzle loaded = load_puzzle(path, {.difficulty = settings.difficulty});
    if (!loaded.remarks.empty()) session_.warn(loaded.remarks);
    BoardRequest request = loaded_board(loaded);
    request.file = path;
    open(request);
}

void PuzzleInPlay::save(const Path& path) {
    if (path.filename() == history_file_name || path.filename() == config_file_name) {
        throw FileError("cannot write " + printable_path(path) +
                        ": that is the name of one of the program's own files");
    }
    save_puzzle(path, keeper_.save_of(*game_));
    session_.try_to_store([&] { remove_stale_temp_files(absolute(path).parent_path()); });
    save_file_ = path;
    picks_when_saved_ = game_->played();
    save_name_ = printable_path(path.stem());
}

Events PuzzleInPlay::handle(const Command& command) {
    const Picks picks_before = game_->played();
    Events events = game_->handle(command);
    const Event& first_event = events.front();
    if (std::holds_alternative<BadPick>(first_event) ||
        std::holds_alternative<Refusal>(first_event))
        return events;
    if (seed_) session_.seeds(game_name).mark_played(*seed_);

    // An attempt is recorded only once the player makes a move or takes a hint.
    const bool is_only_the_first_pick = !has_moves(picks_before) && !has_moves(game_->played()) &&
                                        !std::holds_alternative<Hinted>(first_event);
    if (is_only_the_first_pick) return events;

    // Working out the progress reads the whole history, so do it only when it can change.
    const bool is_finished = game_->position().finished();
    const bool may_show_progress = is_finished && (origin().level || origin().rank);
    const std::optional<PuzzleProgress> progress_before =
        may_show_progress ? std::optional(progress()) : std::nullopt;
    keeper_.record_progress(*game_, picks_before);
    progress_message_ =
        progress_before ? progress_message_for(attempt(), *progress_before, progress()) : "";
    if (is_finished) react(session_.finch(), game_->position().outcome());
    update_result_to_share();
    return events;
}

void PuzzleInPlay::update_result_to_share() {
    result_to_share_.clear();
    if (!origin().day || !game_->position().finished()) return;
    const PuzzleProgress so_far = progress();
    result_to_share_ = so_far.result_to_share(*origin().day);
    const auto shared = so_far.first_daily_result(*origin().day);
    const bool is_from_earlier_try = shared && shared->try_number < attempt().try_number;
    share_label_ =
        is_from_earlier_try ? "To share (" + words::try_name(shared->try_number) + ')' : "To share";
    // A finished game that was loaded from a file may not be in the player's history.
    constexpr int no_streak = 0;
    if (result_to_share_.empty()) result_to_share_ = words::result_to_share(attempt(), no_streak);
}

bool PuzzleInPlay::has_unsaved_moves() const {
    std::error_code ignored;  // If the file cannot be checked, treat the game as not saved.
    const bool is_saved = game_->played() == picks_when_saved_ && exists(save_file_, ignored);
    return !is_at_start(game_->save()) && !game_->position().finished() && !is_saved;
}

}  // namespace arcade::puzzle
