#include "logic/puzzle/solver/bound.hpp"

#include <algorithm>

namespace arcade::puzzle::solver {
namespace {

/// The score of a state that no plan reaches. It is far above `lowest`, so that prices stay small.
constexpr Score impossible = -64 * point;
// The work for one cell in one step of a sweep, and of a soft sweep.
constexpr Work cell_cost = 180;
constexpr Work soft_cell_cost = 300;

/// The walker must not imagine the digit of the cell where it ends, either. So the game gets one
/// more move, which visits that cell and leaves it as it is.
constexpr Problem::Results closing_move = [] {
    Problem::Results results{};
    for (Digit a = 0; a < 10; ++a) results[a].fill(a);
    return results;
}();

/// The ordinary maximum. Soft sweeps use it too among pairs of digits,
/// where softness only cost time.
void keep_best(Score& score, Score other) {
    score = std::max(score, other);
}

Table filled(int cells, Score score) {
    Table table(cells);
    for (ByDigit& scores : table) scores.fill(score);
    return table;
}

/// For each cell and digit, the best score among the other cells of its row and column.
Table best_in_line(const Table& scores, Size size, const Pricing& pricing) {
    Table best = filled(size.cells(), lowest);
    const auto scan = [&](int cell, int stride, int count) {
        ByDigit passed = scores[cell];
        while (--count > 0) {
            cell += stride;
            pricing.add_plans(best[cell], passed);
            pricing.add_plans(passed, scores[cell]);
        }
    };
    const auto [rows, columns] = size;
    for (int row = 0; row < rows; ++row) {
        scan(row * columns, 1, columns);
        scan((row + 1) * columns - 1, -1, columns);
    }
    for (int column = 0; column < columns; ++column) {
        scan(column, columns, rows);
        scan((rows - 1) * columns + column, -columns, rows);
    }
    return best;
}

/// Shifts the scores so that the best is 0, which keeps them small in a long game.
void rebase(Table& table) {
    Score top = lowest;
    for (const ByDigit& scores : table) keep_best(top, std::ranges::max(scores));
    for (ByDigit& scores : table) {
        for (Score& score : scores) score = std::max(score - top, impossible);
    }
}

Work step_cost(const Problem& problem, const Pricing& pricing) {
    return problem.cells() * (pricing.is_soft() ? soft_cell_cost : cell_cost);
}

}  // namespace

void Bound::sweep(const Pricing& pricing, Budget& budget) {
    ready_ = false;
    if (!add_missing_layers(budget)) return;
    for (int move = 0; move < problem_.moves(); ++move) {
        if (!budget.spend(step_cost(problem_, pricing))) return;
        step_forward(move, pricing);
    }
    for (int move = problem_.moves(); move >= 0; --move) {
        if (!budget.spend(step_cost(problem_, pricing))) return;
        step_back(move, pricing);
    }
    ready_ = true;
}

Work Bound::sweep_cost(const Pricing& pricing) const {
    return step_cost(problem_, pricing) * (2 * problem_.moves() + 1);
}

void Bound::look_up(const State& state, std::vector<Score>& bounds) const {
    const std::vector<int>& choices = problem_.choices(state);
    const int move = Problem::made_after_pick(state);
    bounds.resize(choices.size());
    if (!ready_) {
        const int most = sign_ * state.sum + 9 * (problem_.moves() - move);
        std::ranges::transform(choices, bounds.begin(), [&](int b) {
            return (most + sign_ * problem_.gain(state, b)) * point;
        });
        return;
    }

    // The next move visits B, and no other cell. So B's keeper is counted with the walker, and the
    // others from the move after.
    const Table& together = layer(move).together;
    const Table& keeper_from = layer(move + 1).keeper_from;
    Score keepers = 0;
    for (int cell = 0; cell < problem_.cells(); ++cell) {
        keepers += keeper_from[cell][state.digits[cell]];
    }

    // A's keeper starts from what A becomes, which depends only on B's digit.
    ByDigit change_by_b{};
    if (state.at != nowhere) {
        const ByDigit& keeper = keeper_from[state.at];
        const Digit a = state.digits[state.at];
        const auto& result = problem_.results(state.made)[a];
        for (Digit b = 0; b < 10; ++b) change_by_b[b] = keeper[result[b]] - keeper[a];
    }
    std::ranges::transform(choices, bounds.begin(), [&](int cell) {
        const Digit b = state.digits[cell];
        return keepers + change_by_b[b] - keeper_from[cell][b] + together[cell][b];
    });
}

Work Bound::look_up_cost() const {
    return 2 * problem_.branching() + (ready_ ? problem_.cells() / 2 : 0);
}

/// Makes the layers that are missing. False if the budget ran out first.
bool Bound::add_missing_layers(Budget& budget) {
    const int first_missing = static_cast<int>(layers_.size()) - margin;
    for (int move = first_missing; move <= problem_.moves() + margin; ++move) {
        if (!budget.spend(cell_cost * problem_.cells())) return false;
        layers_.push_back(first_guess(move));
    }
    return true;
}

/// A layer as if no cell were visited. That is exact before the first move and after the last, and
/// sweeps correct the layers between.
Bound::Layer Bound::first_guess(int move) const {
    const Table zeros = filled(problem_.cells(), 0);
    const Table unreached = filled(problem_.cells(), impossible);
    Layer guess{.walker_before = unreached,
                .walker_after = zeros,
                .keeper_until = unreached,
                .keeper_from = zeros,
                .together = zeros};
    const State& start = problem_.start();
    for (int cell = 0; cell < problem_.cells(); ++cell) {
        const bool is_a = move == 0 && (start.at == nowhere || start.at == cell);
        if (is_a) guess.walker_before[cell][start.digits[cell]] = 0;
        guess.keeper_until[cell][start.digits[cell]] = 0;
        for (int digit = 0; digit < 10; ++digit) {
            guess.keeper_from[cell][digit] = sign_ * digit * first_worth(move);
        }
    }
    return guess;
}

/// A guess at how much a digit's point counts at this move. Going down, an early digit counts for
/// less, as there is time to make it a 0. Going up, such a discount was measured to do harm.
Score Bound::first_worth(int move) const {
    if (sign_ > 0) return point;
    const int horizon = 4 * problem_.cells();
    const int moves_left = std::clamp(problem_.moves() - move, 0, horizon);
    return point * (horizon - moves_left) / horizon;
}

const Problem::Results& Bound::results(int move) const {
    return move < problem_.moves() ? problem_.results(move) : closing_move;
}

/// Each keeper's best score without a visit at this move.
std::vector<Score> Bound::unvisited_scores(int move, const Pricing& pricing) const {
    const Table& past = layer(move - 1).keeper_until;
    const Table& future = layer(move + 1).keeper_from;
    std::vector<Score> scores(problem_.cells(), lowest);
    for (int cell = 0; cell < problem_.cells(); ++cell) {
        for (int digit = 0; digit < 10; ++digit) {
            pricing.add_plan(scores[cell], past[cell][digit] + future[cell][digit]);
        }
    }
    return scores;
}

/// Prices this move, and carries the scores of the past over it.
void Bound::step_forward(int move, const Pricing& pricing) {
    const int cells = problem_.cells();
    const Problem::Results& result = results(move);
    const std::vector<Score> unvisited = unvisited_scores(move, pricing);
    const Table& past = layer(move - 2).keeper_until;
    const Table& future = layer(move + 2).keeper_from;
    Layer& now = layer(move);

    // Of a visit, the walker remembers B's digit, and the keeper what A became.
    Table merit_by_b = filled(cells, lowest);
    Table merit_by_result = filled(cells, lowest);
    for (int cell = 0; cell < cells; ++cell) {
        for (int a = 0; a < 10; ++a) {
            const Score before = now.walker_before[cell][a] + past[cell][a] - unvisited[cell];
            for (int b = 0; b < 10; ++b) {
                const Score merit = before + now.walker_after[cell][b] + future[cell][result[a][b]];
                keep_best(merit_by_b[cell][b], merit);
                keep_best(merit_by_result[cell][result[a][b]], merit);
            }
        }
    }

    const std::vector<Score> bars = pricing.bars(merit_by_b);
    Table leaving(cells);
    now.keeper_until = layer(move - 1).keeper_until;
    for (int cell = 0; cell < cells; ++cell) {
        for (int digit = 0; digit < 10; ++digit) {
            const Score merit = merit_by_b[cell][digit];
            leaving[cell][digit] =
                merit - pricing.keepers_share(merit - bars[cell]) - now.walker_after[cell][digit];
            const Score visited =
                unvisited[cell] + pricing.keepers_share(merit_by_result[cell][digit] - bars[cell]);
            pricing.add_plan(now.keeper_until[cell][digit], visited - future[cell][digit]);
        }
    }
    rebase(leaving);
    layer(move + 1).walker_before = best_in_line(leaving, problem_.size(), pricing);
}

/// Prices this move, and carries the scores of the future back over it.
void Bound::step_back(int move, const Pricing& pricing) {
    const int cells = problem_.cells();
    const Problem::Results& result = results(move);
    const std::vector<Score> unvisited = unvisited_scores(move, pricing);
    const Table& past = layer(move - 2).keeper_until;
    const Table& future = layer(move + 2).keeper_from;
    Layer& now = layer(move);

    Table merits(cells);
    for (int cell = 0; cell < cells; ++cell) {
        for (int a = 0; a < 10; ++a) {
            Score together = lowest;
            for (int b = 0; b < 10; ++b) {
                keep_best(together, now.walker_after[cell][b] + future[cell][result[a][b]]);
            }
            now.together[cell][a] = together;
            merits[cell][a] =
                now.walker_before[cell][a] + past[cell][a] + together - unvisited[cell];
        }
    }

    // Whatever part of `together` the keeper gets, the walker gets the rest. The bound's truth
    // rests on that, and on `add_plan` never giving less than the better plan.
    const std::vector<Score> bars = pricing.bars(merits);
    Table arriving(cells);
    now.keeper_from = layer(move + 1).keeper_from;
    for (int cell = 0; cell < cells; ++cell) {
        for (int a = 0; a < 10; ++a) {
            const Score keeper = unvisited[cell] +
                                 pricing.keepers_share(merits[cell][a] - bars[cell]) -
                                 past[cell][a];
            pricing.add_plan(now.keeper_from[cell][a], keeper);
            arriving[cell][a] = now.together[cell][a] - keeper;
        }
    }
    layer(move - 1).walker_after = best_in_line(arriving, problem_.size(), pricing);
}

}  // namespace arcade::puzzle::solver
