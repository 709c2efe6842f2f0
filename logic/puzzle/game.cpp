#include "logic/puzzle/game.hpp"

#include <algorithm>
#include <limits>

namespace arcade::puzzle {

Game::Game(const Save& save, bool unaided)
    : puzzle_(save.puzzle),
      played_(save.played),
      position_(puzzle_, played_),
      given_(save.given),
      helped_(save.helped),
      unaided_(unaided) {
    if (!save.plan.empty() || position_.finished()) remember_line(save.plan);
}

Events Game::handle(const Command& command) {
    const bool takes_back_first_pick = std::holds_alternative<Undo>(command) && played_.size() == 1;
    if (unaided_ && !std::holds_alternative<Pick>(command) && !takes_back_first_pick)
        return {Refusal::unaided};
    return match(
        command, [&](Pick picked) { return pick(picked.cell); },
        [&](AskHint) { return give_hint(); }, [&](Undo) { return take_back(1); },
        [&](Redo) { return redo(); }, [&](Restart) { return take_back(played_.size()); },
        [&](TakeBack back) { return take_back(played_.size() - back.keep); });
}

Save Game::save() const {
    return {puzzle_, played_, best_known_line(played_),
            helped_, "",      std::min<int>(given_, played_.size())};
}

Solution Game::best_line() const {
    return hint(Position(puzzle_), best_known_line({}));
}

Events Game::pick(Cell cell) {
    if (!position_.can_pick(cell)) return {BadPick{cell}};
    if (!undone_.empty() && undone_.back() == cell) {
        undone_.pop_back();
    } else {
        undone_.clear();
    }
    position_.pick(cell);
    played_.push_back(cell);
    hint_.reset();
    if (!position_.finished()) return {Changed{}};
    remember_line({});
    return {Changed{}, Ended{}};
}

Events Game::redo() {
    if (undone_.empty()) return {Refusal::nothing_to_redo};
    return pick(undone_.back());
}

Events Game::take_back(std::size_t picks) {
    if (played_.empty()) return {Refusal::nothing_to_undo};
    undone_.insert(undone_.end(), played_.rbegin(), played_.rbegin() + picks);
    played_.resize(played_.size() - picks);
    // Before the end, taking back is thinking. After it, the ending has told the player something,
    // unless they start afresh. The board's own picks are not theirs to change.
    if (position_.finished()) helped_ = !played_.empty();
    if (std::ssize(played_) < given_) helped_ = true;
    position_ = Position(puzzle_, played_);
    hint_.reset();
    return {Changed{}};
}

Events Game::give_hint() {
    if (position_.finished()) return {Refusal::nothing_to_hint};
    if (!hint_) hint_ = hint(position_, best_known_line(played_));
    remember_line(hint_->line);
    helped_ = true;
    return {Hinted{*hint_}};
}

void Game::remember_line(const Line& rest) {
    Line whole = played_;
    whole.insert(whole.end(), rest.begin(), rest.end());
    if (std::ranges::count(known_lines_, whole) == 0) known_lines_.push_back(whole);
}

/// The rest of the best known line that starts with `played`. The latest wins a tie.
Line Game::best_known_line(const Line& played) const {
    Line rest;
    int least = std::numeric_limits<int>::max();
    for (const Line& whole : known_lines_) {
        if (!std::equal(played.begin(), played.end(), whole.begin())) continue;
        const int cost = penalty(Position(puzzle_, whole).sum(), puzzle_.target);
        if (cost > least) continue;
        least = cost;
        rest.assign(whole.begin() + played.size(), whole.end());
    }
    return rest;
}

}  // namespace arcade::puzzle
