#include "logic/puzzle/solver/solver.hpp"

#include <algorithm>
#include <cstdlib>

#include "logic/puzzle/solver/beam.hpp"
#include "logic/puzzle/solver/depth_first.hpp"

namespace arcade::puzzle {
namespace {

using namespace solver;

/// The work limit for a hint, which must arrive within 100 ms even on a slower machine.
constexpr Work hint_work = 40 * millisecond;
/// The work limit for a quick search. Generating a puzzle runs several, and must be as fast as a
/// hint.
constexpr Work quick_search_work = 5 * millisecond;
/// The work allowed for each stage of the first round of searching.
constexpr Work first_allowance = millisecond / 50;
/// The limit on the width of a beam search. At 999 moves, a beam this wide keeps 33 MB of links.
constexpr Work max_beam_width = 8192;

/// Returns the board's sum after making the picks.
int sum_after(Position position, std::span<const Cell> picks) {
    for (const Cell cell : picks) position.pick(cell);
    return position.sum();
}

/// Returns how far the sum is from the target after the first move in `picks`.
int opening_distance(const Position& position, const Picks& picks) {
    const std::size_t picks_in_first_move = position.current() ? 1 : 2;
    const auto opening = std::span(picks).first(picks_in_first_move);
    return std::abs(sum_after(position, opening) - position.target());
}

/// A search from one position. It holds the best solution so far, and the bounds that all its
/// rounds share.
class Search {
public:
    Search(const Position& position, const Picks& known)
        : position_(position), problem_(position), ranker_(problem_) {
        if (!position.finished()) {
            // Run one narrow beam outside any budget, so that there is always a solution to return.
            constexpr int width = 1;
            Budget unlimited(unlimited_work);
            beam_search(problem_, ranker_, goal_, width, unlimited);
        }
        if (position.finished() || !known.empty()) consider(known);
    }

    const Solution& best() const { return goal_.best; }

    /// Improves the best solution until it is proven best, or until the budget runs out.
    void find_best_ending(Budget& budget) {
        goal_.best.proven = position_.finished() || search_in_rounds(goal_, budget);
    }

    /// Looks for a solution that ends as well as the proven one, but whose first move leaves the
    /// sum nearer the target. Does nothing if the best solution is not proven.
    void find_best_opening(Budget& budget) {
        if (!best().proven || position_.finished()) return;
        const int best_penalty = penalty(best().sum, position_.target());
        while (true) {
            SearchGoal nearer{.penalty_limit = best_penalty + 1,
                              .opening_distance_limit = opening_distance(position_, best().picks),
                              .best_possible_penalty = best_penalty};
            search_in_rounds(nearer, budget);
            if (!nearer.is_met()) return;
            goal_.best.picks = nearer.best.picks;
        }
    }

private:
    /// Makes `picks` the best solution, if they end at least as well as the current best.
    void consider(const Picks& picks) {
        const int sum = sum_after(position_, picks);
        const int target = position_.target();
        if (penalty(sum, target) <= goal_.penalty_limit) goal_.record(picks, sum, target);
    }

    /// Searches for solutions within the goal's limits. Returns true if the search is complete, or
    /// false if the budget ran out first.
    ///
    /// We cannot know in advance whether a puzzle needs tighter bounds, a better solution or a
    /// longer proof, so the three take turns, with twice the allowance each round. The rounds do
    /// not depend on the budget, so a bigger budget repeats a smaller one's search and continues.
    bool search_in_rounds(SearchGoal& goal, Budget& budget) {
        std::optional<DepthFirst> proof;
        for (Work allowance = first_allowance; !goal.is_met(); allowance *= 2) {
            if (budget.exhausted()) return false;
            // The puzzle that a seed generates depends on the rounds that a quick search runs, so
            // those must never change. After them the solution is usually good, so the proof gets
            // more of the work.
            const bool proving = budget.spent() >= quick_search_work;
            const Work beam_allowance = proving ? allowance / 2 : allowance;
            const Work proof_allowance = proving ? allowance * 2 : allowance;

            ranker_.tighten(allowance, proving ? SweepKind::soft : SweepKind::plain, budget);
            const Work width =
                std::min(beam_allowance / beam_cost(problem_, ranker_), max_beam_width);
            if (width > 0) beam_search(problem_, ranker_, goal, static_cast<int>(width), budget);
            // While the bounds are rough, it pays to start the proof afresh in a better order.
            if (!proof || !proving) proof.emplace(problem_, ranker_, goal, budget);
            if (goal.is_met()) break;
            const bool is_proof_complete = proof->resume(proof_allowance);
            if (is_proof_complete) break;
        }
        return true;
    }

    const Position& position_;
    Problem problem_;
    PickRanker ranker_;
    SearchGoal goal_;
};

}  // namespace

Solution hint(const Position& position, const Picks& known) {
    return *cancellable_hint([] { return false; }, position, known);
}

std::optional<Solution> cancellable_hint(const std::function<bool()>& must_stop,
                                         const Position& position, const Picks& known) {
    Search search(position, known);
    bool has_stopped = false;
    Budget budget(hint_work, [&] {
        has_stopped = must_stop();
        return has_stopped ? 0 : hint_work;
    });
    search.find_best_ending(budget);
    search.find_best_opening(budget);
    if (has_stopped) return std::nullopt;
    return search.best();
}

Solution quick_search(const Position& position) {
    Search search(position, {});
    Budget budget(quick_search_work);
    search.find_best_ending(budget);
    return search.best();
}

Solution solve(const Position& position, const std::function<bool(const Solution&)>& keep_going,
               const Picks& known) {
    Search search(position, known);
    bool is_wanted = true;
    Budget budget(unlimited_work, [&] {
        is_wanted = is_wanted && keep_going(search.best());
        // Even a search that is told to stop does a hint's work, so that it is no worse than one.
        return is_wanted ? unlimited_work : hint_work;
    });
    search.find_best_ending(budget);
    return search.best();
}

}  // namespace arcade::puzzle
