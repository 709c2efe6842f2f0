#include "logic/puzzle/solver/bound.hpp"

#include <algorithm>

namespace arcade::puzzle::solver {
namespace {

/// The score of a state that no plan reaches. It is far above `lowest_score`, so that prices stay
/// small.
constexpr FixedPoint impossible_score = -64 * one_point;
/// The work for one cell in one step of a plain or strict sweep.
constexpr Work cell_cost = 180;
/// The work for one cell in one step of a soft sweep.
constexpr Work soft_cell_cost = 300;

/// The table for an extra move after the end of the game, which leaves every digit unchanged. This
/// move visits the path's last cell, so that the digit imagined there gets a price too.
constexpr Problem::ResultTable closing_move = [] {
    Problem::ResultTable results{};
    for (Digit a = 0; a < 10; ++a) results[a].fill(a);
    return results;
}();

/// Raises `score` to `other` if that is higher. Even soft sweeps use this ordinary maximum among
/// pairs of digits, because a soft maximum there costs time and gains nothing.
void keep_best(FixedPoint& score, FixedPoint other) {
    score = std::max(score, other);
}

/// Returns a table that holds `score` for every cell and digit.
ScoreTable filled_table(int cells, FixedPoint score) {
    ScoreTable table(cells);
    for (ScoreByDigit& scores : table) scores.fill(score);
    return table;
}

/// Returns, for each cell and digit, the best score among the other cells of its row and column.
ScoreTable best_in_row_or_column(const ScoreTable& scores, Size size, const Pricing& pricing) {
    ScoreTable best = filled_table(size.cells(), lowest_score);
    // Walks along one row or column, and offers each cell the best of the cells already passed.
    const auto scan = [&](int cell, int stride, int count) {
        ScoreByDigit passed = scores[cell];
        for (int remaining = count - 1; remaining > 0; --remaining) {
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
void rebase(ScoreTable& table) {
    FixedPoint top = lowest_score;
    for (const ScoreByDigit& scores : table) keep_best(top, std::ranges::max(scores));
    for (ScoreByDigit& scores : table) {
        for (FixedPoint& score : scores) score = std::max(score - top, impossible_score);
    }
}

/// Returns the estimated work of one forward or backward step of a sweep.
Work step_cost(const Problem& problem, const Pricing& pricing) {
    return problem.cells() * (pricing.is_soft() ? soft_cell_cost : cell_cost);
}

}  // namespace

void Bound::sweep(const Pricing& pricing, Budget& budget) {
    is_sweep_complete_ = false;
    if (!add_missing_tables(budget)) return;
    for (int move = 0; move < problem_.moves(); ++move) {
        if (!budget.spend(step_cost(problem_, pricing))) return;
        step_forward(move, pricing);
    }
    for (int move = problem_.moves(); move >= 0; --move) {
        if (!budget.spend(step_cost(problem_, pricing))) return;
        step_back(move, pricing);
    }
    is_sweep_complete_ = true;
}

Work Bound::estimated_sweep_work(const Pricing& pricing) const {
    return step_cost(problem_, pricing) * (2 * problem_.moves() + 1);
}

void Bound::look_up(const State& state, std::vector<FixedPoint>& bounds) const {
    const std::vector<int>& choices = problem_.choices(state);
    const int move = Problem::moves_made_after_pick(state);
    bounds.resize(choices.size());
    if (!is_sweep_complete_) {
        // Fall back on a crude bound: each later move changes the sum by 9 at most.
        const int crude_bound = sign_ * state.sum + max_digit * (problem_.moves() - move);
        std::ranges::transform(choices, bounds.begin(), [&](int b) {
            return (crude_bound + sign_ * problem_.gain(state, b)) * one_point;
        });
        return;
    }

    // The next move visits B, and no other cell. So B is scored together with the path, and the
    // others from the move after.
    const ScoreTable& cell_and_path_score = tables_for(move).cell_and_path_score;
    const ScoreTable& cell_score_from = tables_for(move + 1).cell_score_from;
    FixedPoint all_cells_score = 0;
    for (int cell = 0; cell < problem_.cells(); ++cell) {
        all_cells_score += cell_score_from[cell][state.digits[cell]];
    }

    // A's score starts from what A becomes, which depends only on B's digit.
    ScoreByDigit change_by_b{};
    if (state.current != no_cell) {
        const ScoreByDigit& cell_score = cell_score_from[state.current];
        const Digit a = state.digits[state.current];
        const auto& result = problem_.result_table(state.moves_made)[a];
        for (Digit b = 0; b < 10; ++b) change_by_b[b] = cell_score[result[b]] - cell_score[a];
    }
    std::ranges::transform(choices, bounds.begin(), [&](int cell) {
        const Digit b = state.digits[cell];
        return all_cells_score + change_by_b[b] - cell_score_from[cell][b] +
               cell_and_path_score[cell][b];
    });
}

Work Bound::look_up_cost() const {
    return 2 * problem_.branching_factor() + (is_sweep_complete_ ? problem_.cells() / 2 : 0);
}

bool Bound::add_missing_tables(Budget& budget) {
    const int first_missing = static_cast<int>(tables_by_move_.size()) - padding_moves;
    for (int move = first_missing; move <= problem_.moves() + padding_moves; ++move) {
        if (!budget.spend(cell_cost * problem_.cells())) return false;
        tables_by_move_.push_back(initial_tables(move));
    }
    return true;
}

Bound::MoveTables Bound::initial_tables(int move) const {
    const ScoreTable zeros = filled_table(problem_.cells(), 0);
    const ScoreTable unreached = filled_table(problem_.cells(), impossible_score);
    MoveTables guess{.path_score_before = unreached,
                     .path_score_after = zeros,
                     .cell_score_until = unreached,
                     .cell_score_from = zeros,
                     .cell_and_path_score = zeros};
    const State& start = problem_.start();
    for (int cell = 0; cell < problem_.cells(); ++cell) {
        const bool can_be_current =
            move == 0 && (start.current == no_cell || start.current == cell);
        if (can_be_current) guess.path_score_before[cell][start.digits[cell]] = 0;
        guess.cell_score_until[cell][start.digits[cell]] = 0;
        for (int digit = 0; digit < 10; ++digit) {
            guess.cell_score_from[cell][digit] = sign_ * digit * initial_digit_weight(move);
        }
    }
    return guess;
}

FixedPoint Bound::initial_digit_weight(int move) const {
    if (sign_ > 0) return one_point;
    const int horizon = 4 * problem_.cells();
    const int moves_left = std::clamp(problem_.moves() - move, 0, horizon);
    return one_point * (horizon - moves_left) / horizon;
}

const Problem::ResultTable& Bound::result_table(int move) const {
    return move < problem_.moves() ? problem_.result_table(move) : closing_move;
}

std::vector<FixedPoint> Bound::cell_scores_if_unchanged(int move, const Pricing& pricing) const {
    const ScoreTable& past = tables_for(move - 1).cell_score_until;
    const ScoreTable& future = tables_for(move + 1).cell_score_from;
    std::vector<FixedPoint> scores(problem_.cells(), lowest_score);
    for (int cell = 0; cell < problem_.cells(); ++cell) {
        for (int digit = 0; digit < 10; ++digit) {
            pricing.add_plan(scores[cell], past[cell][digit] + future[cell][digit]);
        }
    }
    return scores;
}

void Bound::step_forward(int move, const Pricing& pricing) {
    const int cells = problem_.cells();
    const Problem::ResultTable& result = result_table(move);
    const std::vector<FixedPoint> unvisited = cell_scores_if_unchanged(move, pricing);
    const ScoreTable& past = tables_for(move - 2).cell_score_until;
    const ScoreTable& future = tables_for(move + 2).cell_score_from;
    MoveTables& tables = tables_for(move);

    // After a visit, the path depends only on B's digit, and the cell only on A's new digit.
    ScoreTable merit_by_b = filled_table(cells, lowest_score);
    ScoreTable merit_by_result = filled_table(cells, lowest_score);
    for (int cell = 0; cell < cells; ++cell) {
        for (int a = 0; a < 10; ++a) {
            const FixedPoint before =
                tables.path_score_before[cell][a] + past[cell][a] - unvisited[cell];
            for (int b = 0; b < 10; ++b) {
                const FixedPoint merit =
                    before + tables.path_score_after[cell][b] + future[cell][result[a][b]];
                keep_best(merit_by_b[cell][b], merit);
                keep_best(merit_by_result[cell][result[a][b]], merit);
            }
        }
    }

    const std::vector<FixedPoint> thresholds = pricing.thresholds(merit_by_b);
    ScoreTable leaving(cells);
    tables.cell_score_until = tables_for(move - 1).cell_score_until;
    for (int cell = 0; cell < cells; ++cell) {
        for (int digit = 0; digit < 10; ++digit) {
            const FixedPoint merit = merit_by_b[cell][digit];
            leaving[cell][digit] = merit - pricing.cell_share(merit - thresholds[cell]) -
                                   tables.path_score_after[cell][digit];
            const FixedPoint visited =
                unvisited[cell] +
                pricing.cell_share(merit_by_result[cell][digit] - thresholds[cell]);
            pricing.add_plan(tables.cell_score_until[cell][digit], visited - future[cell][digit]);
        }
    }
    rebase(leaving);
    tables_for(move + 1).path_score_before =
        best_in_row_or_column(leaving, problem_.size(), pricing);
}

void Bound::step_back(int move, const Pricing& pricing) {
    const int cells = problem_.cells();
    const Problem::ResultTable& result = result_table(move);
    const std::vector<FixedPoint> unvisited = cell_scores_if_unchanged(move, pricing);
    const ScoreTable& past = tables_for(move - 2).cell_score_until;
    const ScoreTable& future = tables_for(move + 2).cell_score_from;
    MoveTables& tables = tables_for(move);

    ScoreTable merits(cells);
    for (int cell = 0; cell < cells; ++cell) {
        for (int a = 0; a < 10; ++a) {
            FixedPoint cell_and_path_score = lowest_score;
            for (int b = 0; b < 10; ++b) {
                keep_best(cell_and_path_score,
                          tables.path_score_after[cell][b] + future[cell][result[a][b]]);
            }
            tables.cell_and_path_score[cell][a] = cell_and_path_score;
            merits[cell][a] = tables.path_score_before[cell][a] + past[cell][a] +
                              cell_and_path_score - unvisited[cell];
        }
    }

    // Whatever part of `cell_and_path_score` the cell gets, the path gets the rest. The bound is
    // valid because of that, and because `add_plan` never gives less than the better plan.
    const std::vector<FixedPoint> thresholds = pricing.thresholds(merits);
    ScoreTable arriving(cells);
    tables.cell_score_from = tables_for(move + 1).cell_score_from;
    for (int cell = 0; cell < cells; ++cell) {
        for (int a = 0; a < 10; ++a) {
            const FixedPoint cell_score = unvisited[cell] +
                                          pricing.cell_share(merits[cell][a] - thresholds[cell]) -
                                          past[cell][a];
            pricing.add_plan(tables.cell_score_from[cell][a], cell_score);
            arriving[cell][a] = tables.cell_and_path_score[cell][a] - cell_score;
        }
    }
    tables_for(move - 1).path_score_after =
        best_in_row_or_column(arriving, problem_.size(), pricing);
}

}  // namespace arcade::puzzle::solver
