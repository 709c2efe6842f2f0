#include "logic/puzzle/solver/solver.hpp"

#include <algorithm>
#include <cstdlib>

#include "logic/puzzle/solver/beam.hpp"
#include "logic/puzzle/solver/depth_first.hpp"

namespace arcade::puzzle {
namespace {

using namespace solver;

/// A hint is due within 100 ms, on slower machines too.
constexpr Work hint_work = 40 * millisecond;
/// A deal runs a few quick searches, and must be as prompt as a hint.
constexpr Work quick_search_work = 5 * millisecond;
constexpr Work first_allowance = millisecond / 50;
/// At 999 moves, the links that a beam this wide keeps take 33 MB.
constexpr Work widest_beam = 8192;

int sum_after(Position position, std::span<const Cell> line) {
    for (const Cell cell : line) position.pick(cell);
    return position.sum();
}

/// How far from the target the sum is after the line's first move.
int opening_distance(const Position& position, const Line& line) {
    const auto opening = std::span(line).first(position.current() ? 1 : 2);
    return std::abs(sum_after(position, opening) - position.target());
}

/// The best line so far, and the bounds that every round of searching shares.
class Search {
public:
    Search(const Position& position, const Line& known)
        : position_(position), problem_(position), guide_(problem_) {
        if (!position.finished()) {
            // One narrow beam, outside any budget, so that there is always a line to return.
            Budget unlimited(endless);
            beam_search(problem_, guide_, goal_, 1, unlimited);
        }
        if (position.finished() || !known.empty()) consider(known);
    }

    const Solution& best() const { return goal_.best; }

    void find_best_ending(Budget& budget) {
        goal_.best.proven = position_.finished() || search_in_rounds(goal_, budget);
    }

    /// Looks for a line that ends as well as the proven one, but whose first move leaves the sum
    /// nearer the target.
    void find_best_opening(Budget& budget) {
        if (!best().proven || position_.finished()) return;
        const int least = penalty(best().sum, position_.target());
        while (true) {
            Goal nearer{.penalty_below = least + 1,
                        .opening_below = opening_distance(position_, best().line),
                        .good_enough = least};
            search_in_rounds(nearer, budget);
            if (!nearer.met()) return;
            goal_.best.line = nearer.best.line;
        }
    }

private:
    void consider(const Line& line) {
        const int sum = sum_after(position_, line);
        const int target = position_.target();
        if (penalty(sum, target) <= goal_.penalty_below) goal_.record(line, sum, target);
    }

    /// Nobody knows beforehand whether a puzzle needs tighter bounds, a better line or a longer
    /// proof, so the three take turns, with twice the allowance each round. The rounds do not
    /// depend on the budget: a bigger one repeats a smaller one's search, then goes on.
    /// True if no line of interest is left.
    bool search_in_rounds(Goal& goal, Budget& budget) {
        std::optional<DepthFirst> proof;
        for (Work allowance = first_allowance; !goal.met(); allowance *= 2) {
            if (budget.exhausted()) return false;
            // Deals depend on the rounds that a quick search runs, so those must never change.
            // After them the line is usually good, and it is the proof that needs the work.
            const bool proving = budget.spent() >= quick_search_work;
            const Work for_beam = proving ? allowance / 2 : allowance;
            const Work for_proof = proving ? allowance * 2 : allowance;

            guide_.tighten(allowance, proving, budget);
            const Work width = std::min(for_beam / beam_cost(problem_, guide_), widest_beam);
            if (width > 0) beam_search(problem_, guide_, goal, static_cast<int>(width), budget);
            // While the bounds are rough, it pays to start the proof afresh in a better order.
            if (!proof || !proving) proof.emplace(problem_, guide_, goal, budget);
            if (goal.met() || proof->go_on(for_proof)) break;
        }
        return true;
    }

    const Position& position_;
    Problem problem_;
    Guide guide_;
    Goal goal_;
};

}  // namespace

Solution hint(const Position& position, const Line& known) {
    return *hint_unless([] { return false; }, position, known);
}

std::optional<Solution> hint_unless(const std::function<bool()>& must_stop,
                                    const Position& position, const Line& known) {
    Search search(position, known);
    bool has_stopped = false;
    Budget budget(hint_work, [&] {
        has_stopped = must_stop();
        return has_stopped ? 0 : hint_work;
    });
    search.find_best_ending(budget);
    search.find_best_opening(budget);
    if (has_stopped) return {};
    return search.best();
}

Solution quick_search(const Position& position) {
    Search search(position, {});
    Budget budget(quick_search_work);
    search.find_best_ending(budget);
    return search.best();
}

Solution solve(const Position& position, const std::function<bool(const Solution&)>& keep_going,
               const Line& known) {
    Search search(position, known);
    bool is_wanted = true;
    Budget budget(endless, [&] {
        is_wanted = is_wanted && keep_going(search.best());
        return is_wanted ? endless : hint_work;
    });
    search.find_best_ending(budget);
    return search.best();
}

}  // namespace arcade::puzzle
