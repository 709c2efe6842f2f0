#include "logic/puzzle/review.hpp"

#include <algorithm>
#include <utility>

#include "logic/puzzle/solver/solver.hpp"

namespace arcade::puzzle {

bool Review::proven() const {
    return std::ranges::all_of(endings, &Ending::proven);
}

std::optional<int> Review::first_wrong_move() const {
    // A wrong first pick is laid at the door of the first move.
    if (!mistakes.empty()) return std::max(mistakes.front().pick, 1);
    return proven() ? std::optional(0) : std::nullopt;
}

Reviewer::Reviewer(Puzzle puzzle, Line played)
    : puzzle_(std::move(puzzle)),
      played_(std::move(played)),
      next_(static_cast<int>(played_.size())) {
    review_.endings.resize(played_.size() + 1, {.sum = Position(puzzle_, played_).sum()});
}

void Reviewer::step(const std::function<bool()>& must_stop) {
    const int pick = next_;
    const bool was_played = std::cmp_less(pick, played_.size());
    Line known = best_;
    if (was_played) known.insert(known.begin(), played_[pick]);

    const Position position(puzzle_, Line(played_.begin(), played_.begin() + pick));
    const std::optional<Solution> found = hint_unless(must_stop, position, known);
    if (!found) return;
    const Solution& best = *found;
    best_ = best.line;
    --next_;

    const int target = puzzle_.target;
    if (was_played && penalty(best.sum, target) < penalty(review_.endings[pick + 1].sum, target)) {
        review_.mistakes.insert(
            review_.mistakes.begin(),
            {.pick = pick, .played = played_[pick], .better = best.line.front()});
    }
    // Every earlier position can reach this ending too, by the picks that were played.
    const bool is_exact = best.sum == target;
    std::fill_n(review_.endings.begin(), pick, Ending{.sum = best.sum, .proven = is_exact});
    review_.endings[pick] = {.sum = best.sum, .proven = best.proven};
    // Nothing beats exact. And without a proof here, no earlier pick can be proven wrong.
    if (is_exact || !best.proven) next_ = -1;
}

}  // namespace arcade::puzzle
