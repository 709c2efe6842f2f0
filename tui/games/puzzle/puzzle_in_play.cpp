#include "tui/games/puzzle/puzzle_in_play.hpp"

#include <utility>

#include <fmt/format.h>

#include "tui/errors.hpp"
#include "tui/games/puzzle/lessons.hpp"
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

std::string reward_for(const PuzzleAttempt& attempt, const PuzzleProgress& before,
                       const PuzzleProgress& after) {
    if (!before.stars().has_done_lessons() && after.stars().has_done_lessons())
        return praise_for_lessons;
    if (!attempt.origin.rank) return {};
    const int was = before.rank().value_or(1);
    const int now = after.rank().value_or(1);
    const char* change = now > was ? "Up to" : "Back to";
    return fmt::format("{} rank {}.", now == was ? "You stay at" : change, now);
}

}  // namespace

PuzzleInPlay::PuzzleInPlay(Session& session, const PuzzleOptions& options, const Opening& opening)
    : settings(options.settings),
      session_(session),
      unaided_(options.unaided),
      keeper_(session, unaided_) {
    open(opening);
}

void PuzzleInPlay::open(const Opening& opening) {
    const Puzzle& puzzle = opening.save.puzzle;
    const bool is_in_play =
        game_ && !game_->position().finished() && attempt().challenge_id == board_id(puzzle);
    if (opening.resumes && is_in_play) return;
    const Save save = keeper_.open(opening);
    game_.emplace(save, unaided_);
    find_line_to_share();
    reward_.clear();

    if (opening.seed) seed_ = opening.seed;
    save_file_ = keeper_.is_autosave(opening.file) ? Path() : opening.file;
    picks_when_saved_ = save.played;
    name_ = opening.file.parent_path() == saves_folder() ? shown(opening.file.stem())
                                                         : origin().label();
    if (opening.seed) name_.clear();  // A seed is no name to remember a game by.
    warning_.reset();
    if (opening.has_own_target && save.played.empty()) {
        if (const auto reach = prove_unreachable(puzzle)) warning_ = words::explain(puzzle, *reach);
    }
}

void PuzzleInPlay::deal() {
    // A config's target may have been meant for a board file of another size.
    set_size(settings, settings.size, session_.warn);
    open(deal_board(settings, next_seed()));
}

void PuzzleInPlay::deal_practice() {
    if (origin().rank) give_up();
    if (seed_) session_.seeds(game_name).mark_played(*seed_);
    open(practice_board(session_));
}

std::uint64_t PuzzleInPlay::next_seed() {
    if (seed_) session_.seeds(game_name).mark_played(*seed_);
    return wanted_seed ? *std::exchange(wanted_seed, {}) : session_.seeds(game_name).deal();
}

void PuzzleInPlay::load(const Path& path) {
    const Loaded loaded = load_puzzle(path, {.difficulty = settings.difficulty});
    if (!loaded.remarks.empty()) session_.warn(loaded.remarks);
    Opening opening = saved_board(loaded.save);
    opening.file = path;
    open(opening);
}

void PuzzleInPlay::save(const Path& path) {
    if (path.filename() == history_file_name || path.filename() == config_file_name) {
        throw FileError("cannot write " + shown(path) +
                        ": that is the name of one of the program's own files");
    }
    save_puzzle(path, keeper_.save_of(*game_));
    session_.try_to_store([&] { remove_stale_drafts(absolute(path).parent_path()); });
    save_file_ = path;
    picks_when_saved_ = game_->played();
    name_ = shown(path.stem());
}

Events PuzzleInPlay::handle(const Command& command) {
    const Picks before = game_->played();
    Events events = game_->handle(command);
    const Event& first = events.front();
    if (std::holds_alternative<BadPick>(first) || std::holds_alternative<Refusal>(first))
        return events;
    if (seed_) session_.seeds(game_name).mark_played(*seed_);
    const bool is_only_the_first_pick =
        !has_moves(before) && !has_moves(game_->played()) && !std::holds_alternative<Hinted>(first);
    if (is_only_the_first_pick) return events;
    // Only an ending changes the progress, and working that out reads the whole ledger.
    const bool ends = game_->position().finished();
    const bool may_reward = ends && (origin().level || origin().rank);
    const std::optional<PuzzleProgress> so_far =
        may_reward ? std::optional(progress()) : std::nullopt;
    keeper_.keep_track(*game_, before);
    reward_ = so_far ? reward_for(attempt(), *so_far, progress()) : "";
    if (ends) react(session_.finch(), game_->position().outcome());
    find_line_to_share();
    return events;
}

void PuzzleInPlay::find_line_to_share() {
    line_to_share_.clear();
    if (!origin().day || !game_->position().finished()) return;
    line_to_share_ = progress().line_to_share(*origin().day);
    // A finished game from a file may be in no history.
    if (line_to_share_.empty()) line_to_share_ = words::result_to_share(attempt(), 0);
}

bool PuzzleInPlay::unsaved() const {
    std::error_code unknown;  // Then it is safest to take the game as not saved.
    const bool is_saved = game_->played() == picks_when_saved_ && exists(save_file_, unknown);
    return has_moves(game_->played()) && !game_->position().finished() && !is_saved;
}

}  // namespace arcade::puzzle
