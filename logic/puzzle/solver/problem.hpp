// A puzzle position in a form that is fast to search. Each cell is a single number, counted from 0
// in reading order. The arithmetic is looked up in tables, and a pick can be undone in place.
#pragma once

#include <cstdint>
#include <vector>

#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle::solver {

/// The cell number that stands for "there is no current cell", before the first pick.
constexpr int no_cell = -1;

/// A list of cells, each given by its number. Cells are numbered from 0 in reading order.
using CellNumbers = std::vector<int>;

/// The part of a position that changes as a search makes picks. Problem holds the rest.
struct State {
    /// The digit in each cell, indexed by cell number.
    std::vector<Digit> digits;
    /// The number of the current cell, which was picked last and whose digit the next move changes.
    /// It is `no_cell` before the first pick.
    int current = no_cell;
    /// How many moves have been made since the position where the search started.
    int moves_made = 0;
    /// The sum of all the digits on the board.
    int sum = 0;
    /// A hash of the digits, which each move updates. It is 0 for the search's starting digits.
    std::uint64_t digits_hash = 0;
};

/// The part of a puzzle position that stays the same throughout a search, such as the target and
/// the arithmetic operation of each move. Its functions make and undo picks on a State.
class Problem {
public:
    /// Builds the tables for a search that starts from `position`.
    explicit Problem(const Position& position);

    /// Returns the state from which the search starts.
    const State& start() const { return start_; }

    /// Returns the dimensions of the board.
    Size size() const { return size_; }

    /// Returns the number of cells on the board.
    int cells() const { return size_.cells(); }

    /// Returns the number of moves from the search's starting state to the end of the game.
    int moves() const { return static_cast<int>(result_tables_.size()); }

    /// Returns the sum that the search is aiming for.
    int target() const { return target_; }

    /// Returns how many cells each move can choose from: the others in the same row or column.
    int branching_factor() const { return size_.rows + size_.columns - 2; }

    /// Converts a list of cell numbers to the same cells as rows and columns.
    Picks to_picks(const CellNumbers& cell_numbers) const;

    /// A lookup table for one arithmetic operation. `table[a][b]` is the new digit of a cell that
    /// holds `a`, when the next cell picked holds `b`.
    using ResultTable = std::array<std::array<Digit, 10>, 10>;

    /// Returns a lookup table for the arithmetic (such as +) that move number `move` performs. The
    /// table gives the resulting digit for every pair of digits. Move 0 is the first move that the
    /// solver has to choose.
    const ResultTable& result_table(int move) const { return result_tables_[move]; }

    /// Returns true if no moves remain in `state`.
    bool finished(const State& state) const { return state.moves_made == moves(); }

    /// Returns the numbers of the cells that can be picked next in `state`.
    const CellNumbers& choices(const State& state) const { return choices_[state.current + 1]; }

    /// Returns what `state.moves_made` will be after one more pick. That is one more than now,
    /// except that the first pick of a game does not count as a move.
    static int moves_made_after_pick(const State& state) {
        return state.current == no_cell ? 0 : state.moves_made + 1;
    }

    /// Returns how much picking `cell` in `state` would add to the board's sum, which may be
    /// negative. Returns 0 for the first pick of a game, which changes no digit.
    int gain(const State& state, int cell) const {
        if (state.current == no_cell) return 0;
        const Digit a = state.digits[state.current];
        const Digit b = state.digits[cell];
        return result_table(state.moves_made)[a][b] - a;
    }

    /// Returns a hash of `state`. Equal states have equal hashes, and others almost never do.
    std::uint64_t hash(const State& state) const {
        return state.digits_hash ^ (hash_key(state.current) * (state.moves_made + 1));
    }

    /// Returns the hash that `state` would have after picking `cell`, without making the pick.
    std::uint64_t hash_after(const State& state, int cell) const {
        const std::uint64_t digits_hash =
            state.digits_hash + hash_key(state.current) * gain(state, cell);
        return digits_hash ^ (hash_key(cell) * (moves_made_after_pick(state) + 1));
    }

    /// The information that undo() needs to reverse one pick.
    struct UndoRecord {
        /// The number of the cell that was current before the pick, or `no_cell`.
        int previous_cell;
        /// How much the pick added to the board's sum.
        int gain;
    };

    /// Updates `state` as if the player had chosen `cell` next. The cell must be a legal choice.
    /// Returns the information that undo() needs to reverse the change.
    UndoRecord pick(State& state, int cell) const {
        const UndoRecord record{.previous_cell = state.current, .gain = gain(state, cell)};
        adjust_state(state, record.gain, /*move_count_change=*/+1);
        state.current = cell;
        return record;
    }

    /// Undoes the latest choice of a cell in `state`. `record` is the value that pick() returned
    /// for that choice.
    void undo(State& state, UndoRecord record) const {
        state.current = record.previous_cell;
        adjust_state(state, -record.gain, /*move_count_change=*/-1);
    }

private:
    /// Returns the fixed random number that stands for the cell numbered `cell` when a State is
    /// hashed. `cell` may be `no_cell`, which has its own number.
    std::uint64_t hash_key(int cell) const { return hash_keys_[cell + 1]; }

    /// Adds `digit_change` to the current cell's digit, and updates the sum and the hash to match.
    /// Adds `move_count_change` to the moves made. Does nothing if there is no current cell.
    void adjust_state(State& state, int digit_change, int move_count_change) const {
        if (state.current == no_cell) return;
        state.digits[state.current] += digit_change;
        state.digits_hash += hash_key(state.current) * digit_change;
        state.sum += digit_change;
        state.moves_made += move_count_change;
    }

    /// The dimensions of the board.
    Size size_;
    /// The sum that the search is aiming for.
    int target_;
    /// For each remaining move, the results of its arithmetic operation for every pair of digits.
    std::vector<ResultTable> result_tables_;
    /// The state from which the search starts.
    State start_;
    /// The legal picks from each possible current cell, indexed by that cell's number plus 1.
    /// Element 0 lists every cell, for the first pick.
    std::vector<CellNumbers> choices_;
    /// One random number for each cell, from which hashes are built. The index is the cell's number
    /// plus 1, and element 0 is for `no_cell`.
    std::vector<std::uint64_t> hash_keys_;
};

}  // namespace arcade::puzzle::solver
