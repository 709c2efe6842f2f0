#include "logic/puzzle/solver/beam.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace arcade::puzzle::solver {
namespace {

/// How a state came from the beam before.
struct Link {
    std::uint16_t parent;
    std::uint16_t cell;
};

struct Candidate {
    Score room;
    Link link;
    std::uint64_t hash;
};

/// A total order. The hash breaks ties without favouring a corner, and puts equal states together.
constexpr auto better = [](const Candidate& a, const Candidate& b) {
    return std::tie(b.room, a.hash, a.link.parent, a.link.cell) <
           std::tie(a.room, b.hash, b.link.parent, b.link.cell);
};

/// Keeps the best of the candidates that it is offered.
class BestCandidates {
public:
    explicit BestCandidates(std::size_t width) : width_(width) {}

    bool wants(Score room) const { return room >= cutoff_; }

    void add(const Candidate& candidate) {
        candidates_.push_back(candidate);
        if (candidates_.size() == 4 * width_) trim();
    }

    /// Best first, with no state twice.
    std::vector<Link> winners() {
        trim();
        std::ranges::sort(candidates_, better);
        std::vector<Link> links;
        for (std::size_t i = 0; i < candidates_.size() && links.size() < width_; ++i) {
            const bool repeat = i > 0 && candidates_[i].hash == candidates_[i - 1].hash;
            if (!repeat) links.push_back(candidates_[i].link);
        }
        return links;
    }

private:
    /// Drops all but the best 2 × width candidates. The spare ones replace any repeated states.
    void trim() {
        if (candidates_.size() <= 2 * width_) return;
        const auto last_kept = candidates_.begin() + static_cast<std::ptrdiff_t>(2 * width_ - 1);
        std::ranges::nth_element(candidates_, last_kept, better);
        cutoff_ = last_kept->room;
        candidates_.resize(2 * width_);
    }

    std::size_t width_;
    Score cutoff_ = std::numeric_limits<Score>::min();
    std::vector<Candidate> candidates_;
};

/// The line to the first state of the last beam.
Picks trace_back(const std::vector<std::vector<Link>>& history) {
    Picks picks(history.size());
    int index = 0;
    for (std::size_t depth = history.size(); depth-- > 0;) {
        picks[depth] = history[depth][index].cell;
        index = history[depth][index].parent;
    }
    return picks;
}

/// The work of listing a state's steps, ranking them and copying its digits.
Work state_cost(const Problem& problem, const Guide& guide) {
    return 200 + guide.listing_cost() + 12 * problem.branching() + problem.cells() / 4;
}

}  // namespace

void beam_search(const Problem& problem, Guide& guide, Goal& goal, int width, Budget& budget) {
    std::vector<State> beam{problem.start()};
    std::vector<State> next;
    std::vector<std::vector<Link>> history;
    Steps steps;
    const Work cost = state_cost(problem, guide);

    while (!problem.finished(beam.front())) {
        // A first pick changes no digit, so it is too early to rank them. Keep them all.
        BestCandidates best(beam.front().at == nowhere ? problem.cells() : width);
        for (std::size_t parent = 0; parent < beam.size(); ++parent) {
            if (!budget.spend(cost)) return;
            guide.list_steps(beam[parent], goal, steps);
            for (const Step& step : steps) {
                if (!best.wants(step.room)) continue;
                const Link link{static_cast<std::uint16_t>(parent),
                                static_cast<std::uint16_t>(step.cell)};
                best.add({step.room, link, problem.hash_after(beam[parent], step.cell)});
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
    goal.record(problem.line(trace_back(history)), beam.front().sum, problem.target());
}

Work beam_cost(const Problem& problem, const Guide& guide) {
    return problem.moves() * state_cost(problem, guide);
}

}  // namespace arcade::puzzle::solver
