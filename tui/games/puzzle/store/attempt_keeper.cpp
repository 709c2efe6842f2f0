#include "tui/games/puzzle/store/attempt_keeper.hpp"

#include <algorithm>
#include <map>

#include "logic/puzzle/review.hpp"

namespace arcade::puzzle {
namespace {

/// The picks with which the player last left each board in this run, by the board's id.
struct PicksLeft {
    std::map<std::string, Picks> by_board;
};

std::optional<int> first_mistaken_move(const Game& game) {
    Reviewer reviewer(game.puzzle(), game.played(), game.given_pick_count());
    while (!reviewer.done()) reviewer.step();
    return reviewer.review().first_mistaken_move();
}

/// Returns an attempt in which only the fields that describe the board are filled in.
PuzzleAttempt describe_board(const Save& save, const BoardOrigin& origin) {
    PuzzleAttempt board;
    board.challenge_id = board_id(save);
    board.size = save.puzzle.grid.size;
    board.moves = static_cast<int>(save.puzzle.operations.size());
    board.target = save.puzzle.target;
    board.given_pick_count = save.given_pick_count;
    board.origin = origin;
    return board;
}

void set_ending(PuzzleAttempt& attempt, const Position& end) {
    attempt.outcome = end.outcome();
    attempt.short_by = end.target() - end.sum();
}

}  // namespace

AttemptKeeper::AttemptKeeper(Session& session, UnaidedRule unaided)
    : session_(session), unaided_(unaided) {
    session_.try_to_store([&] { autosave_.emplace(session_); });
}

Save AttemptKeeper::open(const BoardRequest& request) {
    OpenedGame opened = identify_board(request);
    Save& save = opened.save;
    // With moves given, a level is no longer that level, and earns no stars.
    const BoardOrigin origin =
        save.given_pick_count > 0 ? BoardOrigin{.title = request.origin.label()} : request.origin;
    if (request.resumes && is_at_start(save)) save = autosaved().value_or(save);
    const bool has_aided_moves = !is_at_start(save) && !save.unaided;
    save.unaided = is_played_unaided(unaided_, request.save.unaided || save.unaided);
    opened.is_unaided = save.unaided;

    const AttemptChoice choice = choose_attempt(opened, session_.ledger());
    if (choice.kind == AttemptChoice::Kind::begins) {
        begin_attempt(describe_board(save, origin));
        attempt_.unaided = save.unaided && !has_aided_moves;
    } else {
        attempt_ = *choice.attempt;
    }
    attempt_.moves_undone += choice.moves_undone;
    attempt_.took_help = attempt_.took_help || choice.is_help;
    needs_recording_ = true;
    opened_attempt_id_ = save.attempt_id;

    // A finished game leaves nothing to attempt. It only shows how an earlier attempt ended.
    const Position position(save.puzzle, save.played);
    if (choice.kind == AttemptChoice::Kind::begins && position.finished()) {
        set_ending(attempt_, position);
        const Attempt* saved = session_.ledger().with_id(save.attempt_id);
        attempt_.try_number =
            saved != nullptr ? saved->try_number : std::max(attempt_.try_number - 1, 1);
    }
    save.helped = attempt_.took_help;
    return save;
}

OpenedGame AttemptKeeper::identify_board(const BoardRequest& request) {
    OpenedGame opened = switch_to_board(request.save);
    // A run with no history writes no attempt id in its saves, so it knows them only by their
    // format.
    const bool is_own_save = session_.options().no_history && request.is_format_3_or_later;
    if (is_own_save || !moves_came_with_board(opened, session_.ledger())) return opened;
    opened.save.given_pick_count = static_cast<int>(opened.save.played.size());
    return switch_to_board(opened.save);
}

OpenedGame AttemptKeeper::switch_to_board(const Save& save) {
    OpenedGame opened{.save = save, .board_id = board_id(save)};
    if (autosave_) session_.try_to_store([&] { autosave_->switch_to(opened.board_id); });
    if (autosaved()) opened.last_position.in_autosave = autosaved()->played;
    const auto& left = session_.player_state<PicksLeft>().by_board;
    if (left.contains(opened.board_id)) opened.last_position.in_this_run = left.at(opened.board_id);
    return opened;
}

void AttemptKeeper::begin_attempt(const PuzzleAttempt& board) {
    PuzzleAttempt fresh;
    fresh.challenge_id = board.challenge_id;
    fresh.size = board.size;
    fresh.moves = board.moves;
    fresh.target = board.target;
    fresh.given_pick_count = board.given_pick_count;
    fresh.origin = board.origin;
    fresh.try_number = session_.ledger().try_number_for(fresh);
    attempt_ = fresh;
    needs_recording_ = true;
}

void AttemptKeeper::record_progress(const Game& game, const Picks& picks_before) {
    const bool had_ended = attempt_.outcome.has_value();
    if (had_ended) {
        // A recorded ending never changes, so going back from it begins the next attempt.
        begin_attempt(attempt_);
        attempt_.took_help = game.helped();
        attempt_.unaided = game.unaided();
        if (!game.has_own_picks()) return;  // After a restart, recording waits for a move.
    }
    const bool is_first_record = attempt_.id.empty();
    update_attempt(game, had_ended ? game.played() : picks_before);
    session_.player_state<PicksLeft>().by_board[attempt_.challenge_id] = game.played();

    bool is_on_disk = false;
    if (needs_recording_) {
        is_on_disk = session_.record(attempt_);
        needs_recording_ = false;
    }

    if (game.position().finished()) {
        // If the ending did not reach the disk, the autosave lets the player finish the game again.
        if (is_on_disk) drop_autosave();
        return;
    }
    // After a restart, the autosave keeps the old moves until the player makes a new one.
    const bool keeps_old_moves = autosaved() && is_at_start(game.save()) && !is_first_record;
    if (autosave_ && !keeps_old_moves)
        session_.try_to_store([&] { autosave_->write(save_of(game)); });
}

void AttemptKeeper::update_attempt(const Game& game, const Picks& picks_before) {
    if (attempt_.id.empty()) attempt_.began = session_.today();
    const int undone = count_moves(picks_before) - count_moves(game.played());
    if (undone > 0) {
        attempt_.moves_undone += undone;
        needs_recording_ = true;
    }
    if (attempt_.took_help != game.helped()) {
        attempt_.took_help = game.helped();
        needs_recording_ = true;
    }
    if (attempt_.unaided.value_or(false) && !game.unaided()) {
        attempt_.unaided = false;
        needs_recording_ = true;
    }
    if (game.position().finished()) {
        set_ending(attempt_, game.position());
        const bool missed_a_daily = attempt_.origin.day && attempt_.outcome != Outcome::exact;
        if (missed_a_daily && !game.unaided()) attempt_.first_mistake = first_mistaken_move(game);
        needs_recording_ = true;
    }
}

void AttemptKeeper::give_up() {
    if (attempt_.outcome) return;
    if (attempt_.origin.rank && !attempt_.id.empty()) {
        attempt_.is_given_up = true;
        session_.record(attempt_);
    }
    drop_autosave();
}

void AttemptKeeper::drop_autosave() {
    if (autosave_) session_.try_to_store([&] { autosave_->drop(); });
}

Save AttemptKeeper::save_of(const Game& game) const {
    Save save = game.save();
    save.puzzle.title = attempt_.origin.label();
    if (!session_.options().no_history)
        save.attempt_id = attempt_.id.empty() ? opened_attempt_id_ : attempt_.id;
    return save;
}

}  // namespace arcade::puzzle
