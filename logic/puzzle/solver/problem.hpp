// A position in the form that the searches want: numbered cells, and picks that can be taken back.
#pragma once

#include <cstdint>
#include <vector>

#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle::solver {

/// Cells are numbered in reading order. This is A before the first pick.
constexpr int nowhere = -1;

/// A line, as cell numbers.
using Picks = std::vector<int>;

/// All that changes along a line.
struct State {
    std::vector<Digit> digits;
    int at = nowhere;  ///< The cell that is A.
    int made = 0;      ///< Moves since the start of the search.
    int sum = 0;
    std::uint64_t digits_hash = 0;
};

/// All that stays the same along a line.
class Problem {
public:
    explicit Problem(const Position& position);

    const State& start() const { return start_; }
    Size size() const { return size_; }
    int cells() const { return size_.cells(); }
    int moves() const { return static_cast<int>(results_.size()); }
    int target() const { return target_; }
    /// How many cells each move can choose from.
    int branching() const { return size_.rows + size_.columns - 2; }
    Line line(const Picks& picks) const;

    /// What A becomes, as `table[a][b]`.
    using Results = std::array<std::array<Digit, 10>, 10>;
    const Results& results(int move) const { return results_[move]; }

    bool finished(const State& state) const { return state.made == moves(); }
    const std::vector<int>& choices(const State& state) const { return choices_[state.at + 1]; }

    /// How many moves are made once the next cell is picked. The first pick is not a move.
    static int made_after_pick(const State& state) {
        return state.at == nowhere ? 0 : state.made + 1;
    }

    /// What picking `cell` would add to A, and so to the sum.
    int gain(const State& state, int cell) const {
        if (state.at == nowhere) return 0;
        const Digit a = state.digits[state.at];
        return results(state.made)[a][state.digits[cell]] - a;
    }

    /// The same for equal states, and almost never for others.
    std::uint64_t hash(const State& state) const {
        return state.digits_hash ^ key(state.at) * (state.made + 1);
    }
    /// The hash of the state that picking `cell` would lead to.
    std::uint64_t hash_after(const State& state, int cell) const {
        const int made = made_after_pick(state);
        return (state.digits_hash + key(state.at) * gain(state, cell)) ^ key(cell) * (made + 1);
    }

    struct Undo {
        int from;
        int gain;
    };
    Undo pick(State& state, int cell) const {
        const Undo undo{state.at, gain(state, cell)};
        change(state, undo.gain, +1);
        state.at = cell;
        return undo;
    }
    void take_back(State& state, Undo undo) const {
        state.at = undo.from;
        change(state, -undo.gain, -1);
    }

private:
    std::uint64_t key(int cell) const { return keys_[cell + 1]; }

    void change(State& state, int gain, int moves) const {
        if (state.at == nowhere) return;
        state.digits[state.at] += gain;
        state.digits_hash += key(state.at) * gain;
        state.sum += gain;
        state.made += moves;
    }

    Size size_;
    int target_;
    std::vector<Results> results_;  ///< One table for each move.
    State start_;
    // Each of these has an entry for `nowhere`, and then one for each cell.
    std::vector<std::vector<int>> choices_;
    std::vector<std::uint64_t> keys_;  ///< Random numbers, from which the hashes are made.
};

}  // namespace arcade::puzzle::solver
