#include "logic/puzzle/careful.hpp"

#include "logic/puzzle/reach.hpp"

namespace arcade::puzzle {
namespace {

/// One go at a puzzle. It changes one grid in place, as Practice plays thousands to deal a board.
class CarefulPlayer {
public:
    CarefulPlayer(const Puzzle& puzzle, int most_looks, Random& random)
        : puzzle_(puzzle), grid_(puzzle.grid), most_looks_(most_looks), random_(random) {}

    int count_looks() {
        const int need = puzzle_.target - grid_.sum();
        std::vector<Cell> starts = Position(puzzle_).choices();
        random_.shuffle(starts);
        // A low digit has far to rise, and a high one far to fall.
        std::ranges::stable_sort(starts, {},
                                 [&](Cell cell) { return need < 0 ? -grid_[cell] : grid_[cell]; });
        const bool has_stopped = std::ranges::any_of(
            starts, [&](Cell a) { return search(a, puzzle_.operations, need); });
        return has_stopped ? looks_ : most_looks_;
    }

private:
    struct Move {
        Cell b;
        int change;
        int room;
    };

    /// True when it should stop: it has won, or has used up its looks.
    bool search(Cell a, std::span<const Operation> operations, int need) {
        if (operations.empty()) return true;  // Only a winning last move is in reach.
        if (++looks_ == most_looks_) return true;
        return std::ranges::any_of(moves_to_try(a, operations, need), [&](const Move& move) {
            grid_[a] += move.change;
            const bool has_stopped = search(move.b, operations.subspan(1), need - move.change);
            grid_[a] -= move.change;
            return has_stopped;
        });
    }

    /// Those that keep the target in reach, with the most room first.
    std::vector<Move> moves_to_try(Cell a, std::span<const Operation> operations, int need) {
        std::vector<Move> moves;
        const auto consider = [&](Cell b) {
            const int change = apply(grid_[a], operations.front(), grid_[b]) - grid_[a];
            const int room = reach_of(operations.subspan(1), grid_[b]).room_for(need - change);
            if (b != a && room >= 0) moves.push_back({b, change, room});
        };
        for (int row = 0; row < grid_.size.rows; ++row) consider({row, a.column});
        for (int column = 0; column < grid_.size.columns; ++column) consider({a.row, column});
        random_.shuffle(moves);
        std::ranges::stable_sort(moves, std::greater(), &Move::room);
        return moves;
    }

    const Puzzle& puzzle_;
    Grid grid_;
    int most_looks_;
    int looks_ = 0;
    Random& random_;
};

}  // namespace

int careful_looks(const Puzzle& puzzle, int most, Random& random) {
    std::array<int, 5> goes{};
    for (int& looks : goes) looks = CarefulPlayer(puzzle, most, random).count_looks();
    std::ranges::sort(goes);
    return goes[goes.size() / 2];
}

}  // namespace arcade::puzzle
