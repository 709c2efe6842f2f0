#include "tui/games/puzzle/store/attempt_keeper.hpp"

#include <utility>

#include "logic/base/text.hpp"
#include "logic/puzzle/review.hpp"

namespace arcade::puzzle {
namespace {

int moves_in(const Line& played) {
    return has_moves(played) ? static_cast<int>(played.size()) - 1 : 0;
}

/// A first pick is no move, and the picks that were given are part of the board.
bool is_at_start(const Save& save) {
    return !has_moves(save.played) || std::ssize(save.played) <= save.given;
}

std::optional<int> first_wrong_move(const Game& game) {
    Reviewer reviewer(game.puzzle(), game.played());
    while (!reviewer.done()) reviewer.step();
    return reviewer.review().first_wrong_move();
}

}  // namespace

AttemptKeeper::AttemptKeeper(Session& session, bool unaided)
    : session_(session), unaided_(unaided) {
    session_.try_to_store([&] { autosave_.emplace(session_); });
}

Save AttemptKeeper::open(const Opening& opening) {
    Save save = opening.save;
    Origin origin = opening.origin;
    take_up(board_id(save));
    // The moves in a file with no key, such as a teacher's, are part of the board. But no save had
    // a key before release 2.0, and a run with no history writes none,
    // so those are the player's own.
    const Attempt* latest = session_.ledger().latest_at(board_);
    const bool may_be_own = session_.options().no_history || was_left_at(save.played) ||
                            (latest != nullptr && latest->as_released);
    if (save.attempt.empty() && has_moves(save.played) && !may_be_own) {
        save.given = static_cast<int>(save.played.size());
        take_up(board_id(save));
    }
    if (save.given > 0) origin = {.title = origin.label()};
    if (opening.resumes && is_at_start(save)) save = autosaved().value_or(save);
    // A hint that someone else took, before they went back to the start, has helped nobody here.
    const bool is_anothers =
        !save.attempt.empty() && session_.ledger().with_key(save.attempt) == nullptr;
    if (is_anothers && is_at_start(save)) save.helped = false;
    opened_key_ = save.attempt;
    choose_attempt(save, origin);
    save.helped = attempt_.took_help;
    return save;
}

void AttemptKeeper::take_up(const std::string& board) {
    board_ = board;
    if (autosave_) session_.try_to_store([&] { autosave_->switch_to(board); });
}

/// This run remembers the place. From an earlier run, only the autosave is left.
std::optional<Line> AttemptKeeper::place_left() const {
    const auto place = session_.places_left().find(board_);
    if (place == session_.places_left().end())
        return autosaved() ? std::optional(autosaved()->played) : std::nullopt;
    Line played;
    for (const std::string_view cell : split(place->second))
        played.push_back(parse_cell(cell).value());
    return played;
}

bool AttemptKeeper::was_left_at(const Line& played) const {
    const auto place = place_left();
    if (place && (*place == played || moves_in(*place) + moves_in(played) == 0)) return true;
    return autosaved() && autosaved()->played == played;
}

void AttemptKeeper::choose_attempt(const Save& save, const Origin& origin) {
    const Ledger& ledger = session_.ledger();
    const bool is_where_left = was_left_at(save.played);
    const Attempt* saved_from = ledger.with_key(save.attempt);
    const bool is_its_own = is_where_left && saved_from != nullptr && saved_from->thing == board_;
    const auto* latest =
        Ledger::as<PuzzleAttempt>(is_its_own ? saved_from : ledger.latest_at(board_));
    const bool restarts = !is_where_left && is_at_start(save) && !unaided_;
    has_news_ = true;
    if (latest != nullptr && !latest->outcome && (is_where_left || restarts)) {
        attempt_ = *latest;
        attempt_.took_help = attempt_.took_help || save.helped;
        if (restarts)
            attempt_.taken_back +=
                std::max(moves_in(place_left().value_or(Line())) - moves_in(save.played), 0);
        return;
    }

    const bool has_anothers_moves =
        !save.attempt.empty() && !is_at_start(save) && !is_where_left && saved_from == nullptr;
    attempt_ = {};
    attempt_.thing = board_;
    attempt_.size = save.puzzle.grid.size;
    attempt_.moves = static_cast<int>(save.puzzle.operations.size());
    attempt_.target = save.puzzle.target;
    attempt_.given = save.given;
    attempt_.origin = origin;
    attempt_.took_help = save.helped || has_anothers_moves;
    attempt_.number = ledger.number_for(attempt_);
    // A finished game leaves nothing to attempt. It only shows how an earlier attempt ended.
    if (const Position position(save.puzzle, save.played); position.finished()) {
        take_ending(position);
        attempt_.number =
            saved_from != nullptr ? saved_from->number : std::max(attempt_.number - 1, 1);
    }
}

void AttemptKeeper::keep_track(const Game& game, const Line& before) {
    // An ending stands, so taking moves back from it begins the next attempt.
    if (attempt_.outcome) {
        begin_next_attempt();
        attempt_.took_help = game.helped();
        if (game.played().empty()) return;  // A fresh start begins at its own first move.
    } else if (const int taken_back = moves_in(before) - moves_in(game.played()); taken_back > 0) {
        attempt_.taken_back += taken_back;
        has_news_ = true;
    }
    const bool begins = attempt_.key.empty();
    if (begins) attempt_.began = session_.today();
    if (std::exchange(attempt_.took_help, game.helped()) != game.helped()) has_news_ = true;
    const bool ends = game.position().finished();
    if (ends) take_ending(game.position());
    if (ends && attempt_.origin.day && attempt_.outcome != Outcome::exact && !unaided_)
        attempt_.wrong_move = first_wrong_move(game);
    const bool is_stored = (std::exchange(has_news_, false) || ends) && session_.record(attempt_);

    session_.places_left()[board_] = name(game.played());
    if (!autosave_) return;
    if (ends) {
        // If the ending did not reach the disk, the game can still be finished from its autosave.
        if (is_stored) drop_autosave();
    } else if (begins || has_moves(game.played()) || !autosaved()) {
        // After a restart the old moves stay on disk, until a new one is made.
        session_.try_to_store([&] { autosave_->write(save_of(game)); });
    }
}

void AttemptKeeper::begin_next_attempt() {
    attempt_.key.clear();
    attempt_.revision = attempt_.taken_back = 0;
    attempt_.as_released.reset();
    attempt_.outcome.reset();
    attempt_.short_by.reset();
    attempt_.wrong_move.reset();
    attempt_.is_given_up = false;
    attempt_.number = session_.ledger().number_for(attempt_);
    has_news_ = true;
}

void AttemptKeeper::take_ending(const Position& end) {
    attempt_.outcome = end.outcome();
    attempt_.short_by = end.target() - end.sum();
}

void AttemptKeeper::give_up() {
    if (attempt_.outcome) return;
    if (attempt_.origin.rank && !attempt_.key.empty()) {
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
        save.attempt = attempt_.key.empty() ? opened_key_ : attempt_.key;
    return save;
}

}  // namespace arcade::puzzle
