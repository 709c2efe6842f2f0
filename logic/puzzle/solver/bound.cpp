#include "logic/puzzle/solver/bound.hpp"

#include <algorithm>
#include <limits>

namespace arcade::puzzle::solver {
namespace {

using ByDigit = std::array<Score, 10>;
using Table = std::vector<ByDigit>;

constexpr Score lowest = std::numeric_limits<Score>::min() / 4;
constexpr Score hopeless = -64 * point;
constexpr Work cell_cost = 200;

constexpr ByDigit all(Score score) {
    ByDigit scores{};
    scores.fill(score);
    return scores;
}

Score best(const ByDigit& scores) {
    return std::ranges::max(scores);
}

ByDigit plus(ByDigit scores, const ByDigit& others) {
    for (int digit = 0; digit < 10; ++digit) scores[digit] += others[digit];
    return scores;
}

/// The two highest of some scores.
struct Podium {
    Score first = lowest;
    Score second = lowest;

    void enter(Score score) {
        second = std::max(second, std::min(first, score));
        first = std::max(first, score);
    }
    Score best_without(Score entered) const { return entered == first ? second : first; }
};

/// For each cell and digit, the best score among the other cells of its row and column.
void best_in_line(const Table& scores, Size size, Table& result) {
    for (int digit = 0; digit < 10; ++digit) {
        std::array<Podium, max_side> rows;
        std::array<Podium, max_side> columns;
        for (int row = 0, cell = 0; row < size.rows; ++row) {
            for (int column = 0; column < size.columns; ++column, ++cell) {
                rows[row].enter(scores[cell][digit]);
                columns[column].enter(scores[cell][digit]);
            }
        }
        for (int row = 0, cell = 0; row < size.rows; ++row) {
            for (int column = 0; column < size.columns; ++column, ++cell) {
                const Score own = scores[cell][digit];
                result[cell][digit] =
                    std::max(rows[row].best_without(own), columns[column].best_without(own));
            }
        }
    }
}

Score going_rate(const Table& merits) {
    Podium podium;
    for (const ByDigit& merit : merits) podium.enter(best(merit));
    return podium.second + (podium.first - podium.second) / 2;
}

Score keepers_share(Score merit, Score rate) {
    return (merit - rate) / 2;
}

void measure_from(Score top, ByDigit& scores) {
    for (Score& score : scores) score = std::max(score - top, hopeless);
}

constexpr Problem::Results stay = [] {
    Problem::Results results{};
    for (Digit a = 0; a < 10; ++a) results[a].fill(a);
    return results;
}();

}  // namespace

Work Bound::sweep_cost() const {
    return 2 * cell_cost * problem_.cells() * (problem_.moves() + 1);
}

Work Bound::lookup_cost() const {
    return layers_.empty() ? 0 : problem_.cells();
}

void Bound::tighten(Budget& budget) {
    const Work step_cost = cell_cost * problem_.cells();
    const int last = problem_.moves();
    for (int move = static_cast<int>(layers_.size()); move <= last; ++move) {
        if (!budget.spend(step_cost)) return;
        layers_.push_back(first_guess(move));
    }
    for (int move = 0; move < last && budget.spend(step_cost); ++move) step_forward(move);
    for (int move = last; move >= 0 && budget.spend(step_cost); --move) step_back(move);
}

void Bound::after_each_choice(const State& state, std::vector<Score>& bounds) const {
    const std::vector<int>& choices = problem_.choices(state);
    const int made = state.at == nowhere ? 0 : state.made + 1;
    bounds.clear();
    if (layers_.empty()) {
        const int most = sign_ * state.sum + 9 * (problem_.moves() - made);
        for (const int b : choices)
            bounds.push_back((most + sign_ * problem_.gain(state, b)) * point);
        return;
    }

    const Layer& layer = layers_[made];
    const auto keeper = [&](int cell, int gain = 0) {
        return layer.keeper_after[cell][state.digits[cell] + gain];
    };
    Score keepers = 0;
    for (int cell = 0; cell < problem_.cells(); ++cell) keepers += keeper(cell);
    for (const int b : choices) {
        Score bound = keepers - keeper(b) + layer.together[b][state.digits[b]];
        if (state.at != nowhere)
            bound += keeper(state.at, problem_.gain(state, b)) - keeper(state.at);
        bounds.push_back(bound);
    }
}

Bound::Layer Bound::first_guess(int move) const {
    const Table zeros(problem_.cells());
    Layer layer{zeros, zeros, zeros, zeros, zeros};
    const State& start = problem_.start();
    for (int cell = 0; cell < problem_.cells(); ++cell) {
        for (int digit = 0; digit < 10; ++digit) {
            layer.keeper_after[cell][digit] = sign_ * digit * point;
            if (move > 0) continue;
            const bool true_digit = digit == start.digits[cell];
            const bool can_be_a = start.at == nowhere || start.at == cell;
            layer.keeper_before[cell][digit] = true_digit ? 0 : hopeless;
            layer.walker_before[cell][digit] = true_digit && can_be_a ? 0 : hopeless;
        }
    }
    return layer;
}

const Problem::Results& Bound::results(int move) const {
    return move < problem_.moves() ? problem_.results(move) : stay;
}

void Bound::step_forward(int move) {
    const Layer& now = layers_[move];
    Layer& next = layers_[move + 1];
    const Problem::Results& result = results(move);
    const int cells = problem_.cells();

    Table by_b(cells, all(lowest));
    Table by_result(cells, all(lowest));
    std::vector<Score> idle(cells);
    for (int cell = 0; cell < cells; ++cell) {
        idle[cell] = best(plus(now.keeper_before[cell], now.keeper_after[cell]));
        for (int a = 0; a < 10; ++a) {
            const Score before =
                now.walker_before[cell][a] + now.keeper_before[cell][a] - idle[cell];
            for (int b = 0; b < 10; ++b) {
                const Digit r = result[a][b];
                const Score merit = before + now.walker_after[cell][b] + now.keeper_after[cell][r];
                by_b[cell][b] = std::max(by_b[cell][b], merit);
                by_result[cell][r] = std::max(by_result[cell][r], merit);
            }
        }
    }

    const Score rate = going_rate(by_b);
    Table leaving(cells);
    Score top = lowest;
    for (int cell = 0; cell < cells; ++cell) {
        for (int digit = 0; digit < 10; ++digit) {
            const Score merit = by_b[cell][digit];
            leaving[cell][digit] =
                merit - keepers_share(merit, rate) - now.walker_after[cell][digit];
            const Score visited = idle[cell] + keepers_share(by_result[cell][digit], rate) -
                                  now.keeper_after[cell][digit];
            next.keeper_before[cell][digit] = std::max(now.keeper_before[cell][digit], visited);
        }
        measure_from(best(next.keeper_before[cell]), next.keeper_before[cell]);
        top = std::max(top, best(leaving[cell]));
    }
    for (ByDigit& scores : leaving) measure_from(top, scores);
    best_in_line(leaving, problem_.size(), next.walker_before);
}

void Bound::step_back(int move) {
    Layer& now = layers_[move];
    const Problem::Results& result = results(move);
    const int cells = problem_.cells();

    Table merits(cells);
    std::vector<Score> idle(cells);
    for (int cell = 0; cell < cells; ++cell) {
        idle[cell] = best(plus(now.keeper_before[cell], now.keeper_after[cell]));
        for (int a = 0; a < 10; ++a) {
            Score together = lowest;
            for (int b = 0; b < 10; ++b) {
                together = std::max(
                    together, now.walker_after[cell][b] + now.keeper_after[cell][result[a][b]]);
            }
            now.together[cell][a] = together;
            merits[cell][a] =
                now.walker_before[cell][a] + now.keeper_before[cell][a] + together - idle[cell];
        }
    }
    if (move == 0) return;

    Layer& previous = layers_[move - 1];
    const Score rate = going_rate(merits);
    Table arriving(cells);
    for (int cell = 0; cell < cells; ++cell) {
        for (int a = 0; a < 10; ++a) {
            const Score visited =
                idle[cell] + keepers_share(merits[cell][a], rate) - now.keeper_before[cell][a];
            previous.keeper_after[cell][a] = std::max(now.keeper_after[cell][a], visited);
            arriving[cell][a] = now.together[cell][a] - visited;
        }
    }
    best_in_line(arriving, problem_.size(), previous.walker_after);
}

}  // namespace arcade::puzzle::solver
