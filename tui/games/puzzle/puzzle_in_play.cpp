#include "tui/games/puzzle/puzzle_in_play.hpp"

#include <utility>

#include "logic/text.hpp"
#include "tui/errors.hpp"
#include "tui/games/puzzle/store/saves.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {
namespace {

void react(robot::Finch& finch, Outcome outcome) {
    switch (outcome) {
        case Outcome::exact: return finch.perform(robot::Act::cheers, colours::green);
        case Outcome::under: return finch.perform(robot::Act::nods, colours::amber);
        case Outcome::over: return finch.perform(robot::Act::groans, colours::red);
    }
}

/// A first pick is nothing, so with only that the game is still at its start.
std::string place_after(const Line& played) {
    return has_moves(played) ? name(played) : "";
}

}  // namespace

PuzzleInPlay::PuzzleInPlay(Session& session, const PuzzleOptions& options, const Opening& opening)
    : settings(options.settings), session_(session), unaided_(options.unaided) {
    session_.try_to_store([&] {
        for (const Path& place : {session_.own_files().unfinished_folder(), saves_folder()})
            remove_stale_drafts(place);
    });
    open(opening);
}

void PuzzleInPlay::open(const Opening& opening) {
    const Puzzle& puzzle = opening.save.puzzle;
    const bool is_in_play =
        game_ && !game_->position().finished() && attempt_.board == board_id(puzzle);
    if (opening.resumes && is_in_play) return;
    autosave_.reset();
    session_.try_to_store([&] { autosave_.emplace(session_, puzzle); });
    Save save = opening.resumes ? autosaved().value_or(opening.save) : opening.save;

    attempt_ = attempt_for(save, opening.origin);
    save.helped = attempt_.took_help;
    game_.emplace(save, unaided_);
    line_to_share_.clear();
    if (game_->position().finished()) {
        take_ending();
        find_line_to_share();
    }

    if (opening.seed) seed_ = opening.seed;
    save_file_ = autosave_ && opening.file == autosave_->path() ? Path() : opening.file;
    picks_when_saved_ = save.played;
    name_ =
        opening.file.parent_path() == saves_folder() ? shown(opening.file.stem()) : origin().label;
    if (opening.seed) name_.clear();  // A seed is no name to remember a game by.
    warning_.reset();
    if (opening.has_own_target && save.played.empty()) {
        if (const auto reach = check_reach(puzzle)) warning_ = words::explain(puzzle, *reach);
    }
}

PuzzleAttempt PuzzleInPlay::attempt_for(const Save& save, const Origin& origin) const {
    const Puzzle& puzzle = save.puzzle;
    const std::string board = board_id(puzzle);
    const PuzzleProgress::Tries tries = progress().tries_at(board);
    if (tries.unfinished && was_left_at(board, save.played)) {
        PuzzleAttempt continued = *tries.unfinished;
        continued.took_help = continued.took_help || save.helped;
        return continued;
    }
    // A finished game leaves nothing to attempt. It only shows how an earlier attempt ended.
    const bool is_finished = Position(puzzle, save.played).finished();
    return {.board = board,
            .kind = name(puzzle.grid.size) + ", " + counted(std::ssize(puzzle.operations), "move"),
            .target = puzzle.target,
            .origin = origin,
            .number = is_finished ? std::max(tries.count, 1) : tries.count + 1,
            .took_help = save.helped};
}

bool PuzzleInPlay::was_left_at(const std::string& board, const Line& played) const {
    // This run remembers the place. From an earlier run, only the autosave is left.
    const auto& places = session_.places_left();
    if (places.contains(board) && places.at(board) == place_after(played)) return true;
    return autosaved() && place_after(autosaved()->played) == place_after(played);
}

void PuzzleInPlay::deal() {
    // A config's target may have been meant for a board file of another size.
    set_size(settings, settings.size, session_.warn);
    open(deal_board(settings, next_seed()));
}

void PuzzleInPlay::deal_practice() {
    open(practice_board(next_seed()));
}

std::uint64_t PuzzleInPlay::next_seed() {
    if (seed_) session_.use_seed(game_name, *seed_);
    return wanted_seed ? *std::exchange(wanted_seed, {}) : session_.seed_for(game_name);
}

void PuzzleInPlay::load(const Path& path) {
    const Loaded loaded = load_puzzle(path, {.difficulty = settings.difficulty});
    if (!loaded.chosen.empty()) session_.warn(loaded.chosen);
    Opening opening = saved_board(loaded.save);
    opening.file = path;
    open(opening);
}

void PuzzleInPlay::save(const Path& path) {
    if (path.filename() == history_in({}) || path.filename() == config_file_name) {
        throw FileError("cannot write " + shown(path) +
                        ": that is the name of one of the program's own files");
    }
    save_puzzle(path, titled_save());
    save_file_ = path;
    picks_when_saved_ = game_->played();
    name_ = shown(path.stem());
}

Events PuzzleInPlay::handle(const Command& command) {
    const bool had_moves = has_moves(game_->played());
    Events events = game_->handle(command);
    const Event& first = events.front();
    if (std::holds_alternative<BadPick>(first) || std::holds_alternative<Refusal>(first))
        return events;
    if (seed_) session_.use_seed(game_name, *seed_);
    const bool is_only_the_first_pick =
        !had_moves && !has_moves(game_->played()) && !std::holds_alternative<Hinted>(first);
    if (!is_only_the_first_pick) keep_track();
    return events;
}

void PuzzleInPlay::keep_track() {
    // An ending stands, so taking moves back from it begins the next attempt.
    const bool begins = attempt_.key.empty() || attempt_.outcome;
    if (begins) {
        attempt_.key = new_attempt_key();
        attempt_.number = progress().tries_at(attempt_.board).count + 1;
        attempt_.began = session_.today();
        attempt_.outcome.reset();
        attempt_.short_by.reset();
        line_to_share_.clear();
    }
    const bool help_is_new = game_->helped() && !attempt_.took_help;
    attempt_.took_help = game_->helped();
    const bool ends = game_->position().finished();
    if (ends) take_ending();
    if (begins || help_is_new || ends)
        session_.record(to_record(attempt_, progress().adds_to_totals(attempt_)));

    session_.places_left()[attempt_.board] = place_after(game_->played());
    if (ends) {
        react(session_.finch(), game_->position().outcome());
        find_line_to_share();
        drop_autosave();
    } else if (autosave_ && (begins || has_moves(game_->played()) || !autosaved())) {
        // After a restart the old moves stay on disk, until a new one is made.
        session_.try_to_store([&] { autosave_->write(titled_save()); });
    }
}

void PuzzleInPlay::take_ending() {
    const Position& end = game_->position();
    attempt_.outcome = end.outcome();
    attempt_.short_by = end.target() - end.sum();
}

void PuzzleInPlay::find_line_to_share() {
    if (!origin().day) return;
    line_to_share_ = progress().line_to_share(*origin().day);
    // A finished game from a file may be in no history.
    if (line_to_share_.empty()) line_to_share_ = words::line_to_share(attempt_, 0);
}

Save PuzzleInPlay::titled_save() const {
    Save save = game_->save();
    save.puzzle.title = origin().label;
    return save;
}

void PuzzleInPlay::drop_autosave() {
    if (autosave_) session_.try_to_store([&] { autosave_->drop(); });
}

bool PuzzleInPlay::unsaved() const {
    const bool is_saved = game_->played() == picks_when_saved_ && file_exists(save_file_);
    return has_moves(game_->played()) && !game_->position().finished() && !is_saved;
}

}  // namespace arcade::puzzle
