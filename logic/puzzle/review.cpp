#include "logic/puzzle/review.hpp"

#include <algorithm>
#include <utility>

#include "logic/puzzle/solver/solver.hpp"

namespace arcade::puzzle {

bool Review::proven() const {
    return std::ranges::all_of(best_endings, &BestEnding::proven);
}

std::optional<int> Review::first_mistaken_move() const {
    // The first pick is not a move, so a mistake there is reported as move 1.
    if (!mistakes.empty()) return std::max(mistakes.front().pick_index, 1);
    return proven() ? std::optional(0) : std::nullopt;
}

Reviewer::Reviewer(Puzzle puzzle, Picks played, int given_pick_count)
    : puzzle_(std::move(puzzle)),
      played_(std::move(played)),
      given_pick_count_(given_pick_count),
      next_position_(static_cast<int>(played_.size())) {
    review_.best_endings.resize(played_.size() + 1, {.sum = Position(puzzle_, played_).sum()});
}

void Reviewer::step(const std::function<bool()>& must_stop) {
    const int pick = next_position_;
    const bool was_played = std::cmp_less(pick, played_.size());
    // One solution is already known: the pick that was played, then the best picks after it.
    Picks known = latest_solution_;
    if (was_played) known.insert(known.begin(), played_[pick]);

    const Position position(puzzle_, Picks(played_.begin(), played_.begin() + pick));
    const std::optional<Solution> found = cancellable_hint(must_stop, position, known);
    if (!found) return;
    const Solution& best = *found;
    latest_solution_ = best.picks;
    --next_position_;

    const int target = puzzle_.target;
    const bool was_mistake = was_played && penalty(best.sum, target) <
                                               penalty(review_.best_endings[pick + 1].sum, target);
    if (was_mistake) {
        const Mistake mistake{
            .pick_index = pick, .played = played_[pick], .better = best.picks.front()};
        review_.mistakes.insert(review_.mistakes.begin(), mistake);
    }
    // Every earlier position can reach this ending too, by the picks that were played.
    const bool is_exact = best.sum == target;
    // The picks that came with the board allow no choice, so they can lead to nothing better.
    const bool is_first_choice = pick == given_pick_count_;
    const bool is_best_earlier = is_exact || (is_first_choice && best.proven);
    std::fill_n(review_.best_endings.begin(), pick,
                BestEnding{.sum = best.sum, .proven = is_best_earlier});
    review_.best_endings[pick] = {.sum = best.sum, .proven = best.proven};
    // If the target can be hit from here, no earlier pick was a mistake. If this result is not
    // proven, no earlier pick can be proven to be one. Either way, the review is finished.
    if (is_exact || !best.proven || is_first_choice) next_position_ = -1;
}

}  // namespace arcade::puzzle
