#include "logic/puzzle/solver/beam.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace arcade::puzzle::solver {
namespace {

/// Records how a state was reached from the previous beam.
struct Link {
    std::uint16_t parent;  ///< The index of the earlier state in the previous beam.
    std::uint16_t cell;    ///< The number of the cell that was picked.
};

/// A state that competes for a place in the next beam.
struct Candidate {
    FixedPoint slack;  ///< How promising the state looks. See CandidatePick::slack.
    Link link;
    std::uint64_t hash;  ///< The state's hash, which is used to detect duplicates.
};

/// Returns true if `a` ranks before `b`, with the most slack first. Ties are broken by hash, which
/// favours no part of the board, and puts equal states next to each other.
constexpr auto ranks_before = [](const Candidate& a, const Candidate& b) {
    return std::tie(b.slack, a.hash, a.link.parent, a.link.cell) <
           std::tie(a.slack, b.hash, b.link.parent, b.link.cell);
};

/// Keeps the best of the candidates that it is offered.
class BestCandidates {
public:
    explicit BestCandidates(std::size_t width) : width_(width) {}

    /// Returns true if a candidate with this much slack could still be among the best.
    bool wants(FixedPoint slack) const { return slack >= cutoff_; }

    /// Adds a candidate. The worst candidates are dropped in batches, which saves time.
    void add(const Candidate& candidate) {
        candidates_.push_back(candidate);
        if (candidates_.size() == 4 * width_) trim();
    }

    /// Returns the links to the best `width` distinct states, best first.
    std::vector<Link> winners() {
        trim();
        std::ranges::sort(candidates_, ranks_before);
        std::vector<Link> links;
        for (std::size_t i = 0; i < candidates_.size() && links.size() < width_; ++i) {
            const bool is_duplicate = i > 0 && candidates_[i].hash == candidates_[i - 1].hash;
            if (!is_duplicate) links.push_back(candidates_[i].link);
        }
        return links;
    }

private:
    /// Drops all but the best 2 × width candidates. The spare ones replace any repeated states.
    void trim() {
        if (candidates_.size() <= 2 * width_) return;
        const auto last_kept = candidates_.begin() + static_cast<std::ptrdiff_t>(2 * width_ - 1);
        std::ranges::nth_element(candidates_, last_kept, ranks_before);
        cutoff_ = last_kept->slack;
        candidates_.resize(2 * width_);
    }

    std::size_t width_;
    /// The slack of the worst candidate that survived the latest trim.
    FixedPoint cutoff_ = std::numeric_limits<FixedPoint>::min();
    std::vector<Candidate> candidates_;
};

/// Follows the links backwards, and returns the picks that lead to the best state of the last beam.
CellNumbers trace_back(const std::vector<std::vector<Link>>& history) {
    CellNumbers picks(history.size());
    int index = 0;
    for (std::size_t depth = history.size(); depth-- > 0;) {
        picks[depth] = history[depth][index].cell;
        index = history[depth][index].parent;
    }
    return picks;
}

/// Returns the estimated work of listing one state's picks, ranking them and copying its digits.
Work state_cost(const Problem& problem, const PickRanker& ranker) {
    constexpr Work fixed_cost = 200;
    const Work ranking_cost = 12 * problem.branching_factor();
    const Work copying_cost = problem.cells() / 4;
    return fixed_cost + ranker.listing_cost() + ranking_cost + copying_cost;
}

}  // namespace

void beam_search(const Problem& problem, PickRanker& ranker, SearchGoal& goal, int width,
                 Budget& budget) {
    std::vector<State> beam{problem.start()};
    std::vector<State> next;
    std::vector<std::vector<Link>> history;
    CandidatePicks candidates;
    const Work cost = state_cost(problem, ranker);

    while (!problem.finished(beam.front())) {
        // A first pick changes no digit, so it is too early to rank the picks. Keep them all.
        BestCandidates best(beam.front().current == no_cell ? problem.cells() : width);
        for (std::size_t parent = 0; parent < beam.size(); ++parent) {
            if (!budget.spend(cost)) return;
            ranker.list_candidates(beam[parent], goal, candidates);
            for (const CandidatePick& candidate : candidates) {
                if (!best.wants(candidate.slack)) continue;
                const Link link{.parent = static_cast<std::uint16_t>(parent),
                                .cell = static_cast<std::uint16_t>(candidate.cell)};
                best.add({.slack = candidate.slack,
                          .link = link,
                          .hash = problem.hash_after(beam[parent], candidate.cell)});
            }
        }

        const std::vector<Link>& links = history.emplace_back(best.winners());
        if (links.empty()) return;
        next.resize(links.size());
        for (std::size_t i = 0; i < links.size(); ++i) {
            next[i] = beam[links[i].parent];
            problem.pick(next[i], links[i].cell);
        }
        beam.swap(next);
    }
    goal.record(problem.to_picks(trace_back(history)), beam.front().sum, problem.target());
}

Work beam_cost(const Problem& problem, const PickRanker& ranker) {
    return problem.moves() * state_cost(problem, ranker);
}

}  // namespace arcade::puzzle::solver
