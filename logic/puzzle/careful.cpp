#include "logic/puzzle/careful.hpp"

#include "logic/puzzle/reach.hpp"

namespace arcade::puzzle {
namespace {

/// One trial of the careful player on a puzzle. It changes a single grid in place for speed,
/// because Practice mode runs thousands of trials to generate one board.
class CarefulPlayer {
public:
    CarefulPlayer(const Puzzle& puzzle, int max_looks, Random& random)
        : puzzle_(puzzle), grid_(puzzle.grid), max_looks_(max_looks), random_(random) {}

    /// Runs the trial. Returns how many positions were looked at, or the limit if none won.
    int count_looks() {
        const int needed_change = puzzle_.target - grid_.sum();
        std::vector<Cell> first_picks = Position(puzzle_).choices();
        random_.shuffle(first_picks);
        // A low digit has far to rise, and a high one far to fall.
        const auto sort_key = [&](Cell cell) {
            return needed_change < 0 ? -grid_[cell] : grid_[cell];
        };
        std::ranges::stable_sort(first_picks, {}, sort_key);
        const bool has_stopped = std::ranges::any_of(
            first_picks, [&](Cell a) { return search(a, puzzle_.operations, needed_change); });
        return has_stopped ? looks_ : max_looks_;
    }

private:
    struct Move {
        Cell b;      ///< The cell to pick.
        int change;  ///< What the move adds to the sum.
        int slack;   ///< The reach that is left to spare after the move.
    };

    /// Searches depth first from the current cell `a`, for moves that change the sum by
    /// `needed_change`. Returns true if the trial is over, because it has won or used up its looks.
    bool search(Cell a, std::span<const Operation> operations, int needed_change) {
        // A last move that misses the target is a dead end and is never tried, so this is a win.
        if (operations.empty()) return true;
        ++looks_;
        if (looks_ == max_looks_) return true;
        return std::ranges::any_of(
            moves_to_try(a, operations, needed_change), [&](const Move& move) {
                grid_[a] += move.change;
                const bool has_stopped =
                    search(move.b, operations.subspan(1), needed_change - move.change);
                grid_[a] -= move.change;
                return has_stopped;
            });
    }

    /// Returns the moves from `a` that are not dead ends, with the most slack first.
    std::vector<Move> moves_to_try(Cell a, std::span<const Operation> operations,
                                   int needed_change) {
        std::vector<Move> moves;
        const auto consider = [&](Cell b) {
            const int change = apply(grid_[a], operations.front(), grid_[b]) - grid_[a];
            const Reach reach = reach_of(operations.subspan(1), grid_[b]);
            const int slack = reach.slack_for(needed_change - change);
            if (b != a && slack >= 0) moves.push_back({.b = b, .change = change, .slack = slack});
        };
        for (int row = 0; row < grid_.size.rows; ++row) consider({row, a.column});
        for (int column = 0; column < grid_.size.columns; ++column) consider({a.row, column});
        random_.shuffle(moves);
        std::ranges::stable_sort(moves, std::greater(), &Move::slack);
        return moves;
    }

    const Puzzle& puzzle_;
    Grid grid_;
    int max_looks_;
    int looks_ = 0;
    Random& random_;
};

}  // namespace

int careful_player_effort(const Puzzle& puzzle, int max_looks, Random& random) {
    constexpr int trial_count = 5;
    std::array<int, trial_count> trials{};
    for (int& looks : trials) looks = CarefulPlayer(puzzle, max_looks, random).count_looks();
    std::ranges::sort(trials);
    return trials[trials.size() / 2];
}

}  // namespace arcade::puzzle
