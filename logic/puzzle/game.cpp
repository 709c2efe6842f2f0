#include "logic/puzzle/game.hpp"

#include <algorithm>
#include <limits>

namespace arcade::puzzle {

Game::Game(const Save& save)
    : puzzle_(save.puzzle),
      played_(save.played),
      position_(puzzle_, played_),
      given_pick_count_(save.given_pick_count),
      helped_(save.helped),
      unaided_(save.unaided) {
    if (!save.best_continuation.empty() || position_.finished())
        remember_solution(save.best_continuation);
}

Events Game::handle(const Command& command) {
    const bool undoes_first_pick = std::holds_alternative<Undo>(command) && played_.size() == 1;
    const bool is_allowed_unaided = std::holds_alternative<Pick>(command) || undoes_first_pick;
    if (unaided_ && !is_allowed_unaided) return {Refusal::unaided};
    return match(
        command, [&](Pick picked) { return pick(picked.cell); },
        [&](AskHint) { return give_hint(); }, [&](Undo) { return undo(1); },
        [&](Redo) { return redo(); }, [&](Restart) { return undo(played_.size()); },
        [&](UndoTo undo_to) { return undo(played_.size() - undo_to.picks_kept); });
}

Save Game::save() const {
    return {.puzzle = puzzle_,
            .played = played_,
            .best_continuation = best_known_continuation(played_),
            .helped = helped_,
            .given_pick_count = given_pick_count_,
            .unaided = unaided_};
}

Save Game::save_at_start() const {
    return {.puzzle = puzzle_,
            .played = Picks(played_.begin(), played_.begin() + given_pick_count_),
            .given_pick_count = given_pick_count_,
            .unaided = unaided_};
}

Solution Game::best_solution() const {
    const Picks given = save_at_start().played;
    Solution best = hint(Position(puzzle_, given), best_known_continuation(given));
    best.picks.insert(best.picks.begin(), given.begin(), given.end());
    return best;
}

Events Game::pick(Cell cell) {
    if (!position_.can_pick(cell)) return {BadPick{cell}};
    // Repeating an undone pick keeps the rest available for redo. Any other pick discards them.
    if (!undone_.empty() && undone_.back() == cell) {
        undone_.pop_back();
    } else {
        undone_.clear();
    }
    position_.pick(cell);
    played_.push_back(cell);
    cached_hint_.reset();
    if (!position_.finished()) return {Changed{}};
    remember_solution({});
    return {Changed{}, Ended{}};
}

Events Game::redo() {
    if (undone_.empty()) return {Refusal::nothing_to_redo};
    return pick(undone_.back());
}

Events Game::undo(std::size_t count) {
    if (played_.empty()) return {Refusal::nothing_to_undo};
    if (!has_own_picks()) return {Refusal::came_with_board};
    count = std::min(count, played_.size() - given_pick_count_);
    undone_.insert(undone_.end(), played_.rbegin(), played_.rbegin() + count);
    played_.resize(played_.size() - count);
    // An undo during the game is not help. An undo after the end is, because the player has seen
    // the result, unless they go all the way back to the start.
    if (position_.finished()) helped_ = has_own_picks();
    position_ = Position(puzzle_, played_);
    cached_hint_.reset();
    return {Changed{}};
}

Events Game::give_hint() {
    if (position_.finished()) return {Refusal::nothing_to_hint};
    if (!cached_hint_) cached_hint_ = hint(position_, best_known_continuation(played_));
    remember_solution(cached_hint_->picks);
    helped_ = true;
    return {Hinted{*cached_hint_}};
}

void Game::remember_solution(const Picks& remaining) {
    Picks solution = played_;
    solution.insert(solution.end(), remaining.begin(), remaining.end());
    if (std::ranges::count(known_solutions_, solution) == 0) known_solutions_.push_back(solution);
}

Picks Game::best_known_continuation(const Picks& played) const {
    Picks remaining;
    int best_penalty = std::numeric_limits<int>::max();
    for (const Picks& solution : known_solutions_) {
        if (!std::equal(played.begin(), played.end(), solution.begin())) continue;
        const int solution_penalty = penalty(Position(puzzle_, solution).sum(), puzzle_.target);
        if (solution_penalty > best_penalty) continue;
        best_penalty = solution_penalty;
        remaining.assign(solution.begin() + played.size(), solution.end());
    }
    return remaining;
}

}  // namespace arcade::puzzle
