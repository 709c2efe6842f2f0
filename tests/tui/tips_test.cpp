// Checks each level's tip against every solution that hits the level's target.
#include <set>

#include "logic/puzzle/levels.hpp"
#include "logic/puzzle/reach.hpp"
#include "tests/support/catch.hpp"
#include "tui/games/puzzle/lessons.hpp"

namespace arcade::puzzle::tips_test {
namespace {

using enum Operation;
using std::ranges::all_of;
using std::ranges::count_if;

/// One move of a solution, which replaces the digit in `cell` with "a operation b".
struct Move {
    Cell cell;
    Cell picked;  ///< The cell that holds `b`.
    Digit a;
    Operation operation;
    Digit b;

    int result() const { return apply(a, operation, b); }
    /// Returns how much the move adds to the sum, which is negative if the sum falls.
    int gain() const { return result() - a; }
};
using Moves = std::vector<Move>;

/// Adds to `found` every way to hit the target from `position`, which the moves in `made` led to.
void find_solutions(const Position& position, const Moves& made, std::vector<Moves>& found) {
    if (position.finished() && position.outcome() == Outcome::exact) found.push_back(made);
    for (const Cell picked : position.choices()) {
        if (is_dead_end(position, picked)) continue;
        Moves moves = made;
        if (const auto cell = position.current()) {
            moves.push_back({.cell = *cell,
                             .picked = picked,
                             .a = position.grid()[*cell],
                             .operation = position.operations().front(),
                             .b = position.grid()[picked]});
        }
        Position next = position;
        next.pick(picked);
        find_solutions(next, moves, found);
    }
}

bool is_even(const Move& move) {
    return move.a % 2 == 0;
}

auto times_changed(const Moves& moves, Cell cell) {
    return std::ranges::count(moves, cell, &Move::cell);
}

std::set<Operation> operations_that_make_zero(const Moves& moves) {
    std::set<Operation> operations;
    for (const Move& move : moves) {
        if (move.result() == 0) operations.insert(move.operation);
    }
    return operations;
}

/// Returns true if the moves change every cell in the row where they end.
bool changes_a_whole_row(const Moves& moves, int columns) {
    for (int column = 0; column < columns; ++column) {
        if (times_changed(moves, {.row = moves.back().cell.row, .column = column}) == 0)
            return false;
    }
    return true;
}

/// Returns true if the moves change different cells that all touch, and each holds a 6 or a 7.
bool changes_a_square_of_6s_and_7s(const Moves& moves) {
    return all_of(moves, [&](const Move& move) {
        const auto touches = [&](const Move& other) {
            return std::abs(move.cell.row - other.cell.row) <= 1 &&
                   std::abs(move.cell.column - other.cell.column) <= 1;
        };
        return (move.a == 6 || move.a == 7) && times_changed(moves, move.cell) == 1 &&
               all_of(moves, touches);
    });
}

/// A tip, and a function that returns true if the tip is true of a solution.
struct Claim {
    const char* tip;
    bool (*is_true_of)(const Moves&);
};

/// The claim of each level's tip, in order. The tips are repeated here so that nobody can change
/// one without looking at its check.
constexpr std::array<Claim, level_count> claims{{
    {"Make the sum equal the target. Pick a cell, then another to add to it.",
     [](const Moves& moves) { return moves.size() == 1 && moves[0].operation == add; }},
    {"A cell keeps only its last digit: 8 + 6 leaves 4.",
     [](const Moves& moves) { return moves[0].a + moves[0].b > max_digit; }},
    {"Move 2 changes the cell where move 1 ended.",
     [](const Moves& moves) { return moves[0].picked == moves[1].cell; }},
    {"Subtracting wraps round below 0: 4 minus 9 leaves 5.",
     [](const Moves& moves) { return moves[0].operation == subtract && moves[0].a < moves[0].b; }},
    {"Multiplying keeps only the last digit: 4 times 9 leaves 6.",
     [](const Moves& moves) { return moves[0].result() == moves[0].a * moves[0].b % 10; }},
    {"Dividing drops the remainder: 9 divided by 4 leaves 2.",
     [](const Moves& moves) {
         return moves[0].operation == divide && moves[0].a % moves[0].b != 0;
     }},
    {"Only the final sum counts. Go over the target, then come back.",
     [](const Moves& moves) { return moves[0].gain() > 0 && moves[1].gain() < 0; }},
    {"Dividing never raises the sum. Find a division that loses nothing.",
     [](const Moves& moves) { return moves[1].operation == divide && moves[1].gain() == 0; }},
    {"Dividing by 1 loses nothing, but there is no 1. Can you make one?",
     [](const Moves& moves) {
         return std::ranges::count(level(9).grid.digits, 1) == 0 && moves[1].operation == divide &&
                moves[1].b == 1;
     }},
    {"Only the last move can raise the sum. Plan that move first.",
     [](const Moves& moves) {
         return moves[0].gain() <= 0 && moves[1].gain() <= 0 && moves[2].gain() > 0;
     }},
    {"The sum must fall a long way. Step from one big digit to the next.",
     [](const Moves& moves) {
         return all_of(moves, [](Move move) { return move.a >= 7 && move.gain() < 0; });
     }},
    {"Small digits have the most room to grow. Turn each into an 8 or a 9.",
     [](const Moves& moves) {
         return all_of(moves, [](Move move) { return move.a <= 4 && move.result() >= 8; });
     }},
    {"One move gains only 1, but it leads to a digit with room to grow.",
     [](const Moves& moves) {
         return count_if(moves, [](Move move) { return move.gain() == 1; }) == 1 &&
                moves[2].gain() == 1 && moves[3].gain() >= 7;
     }},
    {"Three of your moves must make a 0, each with a different operation.",
     [](const Moves& moves) {
         return count_if(moves, [](Move move) { return move.result() == 0; }) == 3 &&
                operations_that_make_zero(moves).size() == 3;
     }},
    {"The biggest drop comes last, from adding. Plan your way to it.",
     [](const Moves& moves) {
         return moves[3].operation == add &&
                count_if(moves, [&](Move move) { return move.gain() <= moves[3].gain(); }) == 1;
     }},
    {"Start with your smallest drop. Save an 8 and a 9 for the end.",
     [](const Moves& moves) {
         return count_if(moves, [&](Move move) { return move.gain() >= moves[0].gain(); }) == 1 &&
                std::set<int>{moves[3].a, moves[4].a} == std::set<int>{8, 9};
     }},
    {"Each move must cut the sum by 5 or more. The last two digits make 10.",
     [](const Moves& moves) {
         return all_of(moves, [](Move move) { return move.gain() <= -5; }) &&
                moves[4].a + moves[4].b == 10;
     }},
    {"Change even digits first, then cross over to the odd ones.",
     [](const Moves& moves) {
         return is_even(moves[0]) && !is_even(moves[4]) &&
                std::ranges::is_partitioned(moves, is_even);
     }},
    {"The sum must fall, but raise a digit first and return to it later.",
     [](const Moves& moves) {
         return moves[0].gain() > 0 && times_changed(moves, moves[0].cell) == 2;
     }},
    {"Dividing by 0 or 1 changes nothing. Divide by each, to travel safely.",
     [](const Moves& moves) {
         return moves[2].operation == divide && moves[3].operation == divide &&
                std::set<int>{moves[2].b, moves[3].b} == std::set<int>{0, 1};
     }},
    {"Gain 7 or more with your first move, and lose nothing when you divide.",
     [](const Moves& moves) {
         return moves[0].gain() >= 7 && all_of(moves, [](Move move) {
                    return move.operation != divide || move.gain() == 0;
                });
     }},
    {"Three 9s must fall. To reach the third, return to your starting cell.",
     [](const Moves& moves) {
         return count_if(moves, [](Move move) { return move.a == 9; }) == 3 &&
                moves[4].cell == moves[0].cell && moves[5].a == 9;
     }},
    {"One row has almost all that you need. Change all five of its cells.",
     [](const Moves& moves) { return changes_a_whole_row(moves, 5); }},
    {"Every move must lower the sum a lot, so change only 8s and 9s.",
     [](const Moves& moves) {
         return all_of(moves, [](Move move) { return move.a >= 8 && move.gain() <= -7; });
     }},
    {"The first move changes nothing. Later, one cell doubles twice.",
     [](const Moves& moves) {
         return moves[0].gain() == 0 && moves[1].cell == moves[3].cell &&
                moves[1].gain() == moves[1].a && moves[3].gain() == moves[3].a;
     }},
    {"Dividing by 0 loses nothing, and neither does dividing a 0. Use both.",
     [](const Moves& moves) {
         return moves[1].operation == divide && moves[1].b == 0 && moves[2].operation == divide &&
                moves[2].a == 0;
     }},
    {"Each time you subtract, take a big digit from an equal one.",
     [](const Moves& moves) {
         return all_of(moves, [](Move move) {
             return move.operation != subtract || (move.a == move.b && move.a >= 8);
         });
     }},
    {"Every second move changes nothing. The others each gain 8 or 9.",
     [](const Moves& moves) {
         return moves[1].gain() == 0 && moves[3].gain() == 0 && moves[5].gain() == 0 &&
                count_if(moves, [](Move move) { return move.gain() >= 8; }) == 4;
     }},
    {"The last four moves change a small square of 6s and 7s.",
     [](const Moves& moves) {
         return changes_a_square_of_6s_and_7s({moves.end() - 4, moves.end()});
     }},
    {"Make a 9 early. Multiplying or dividing a 9 by 1 loses nothing.",
     [](const Moves& moves) {
         return moves[0].result() == 9 && count_if(moves, [](Move move) {
                                              return move.a == 9 && move.b == 1 && move.gain() == 0;
                                          }) == 2;
     }},
}};

}  // namespace

TEST_CASE("each level's tip is true of every solution") {
    for (int number = 1; number <= level_count; ++number) {
        const Claim& claim = claims.at(number - 1);
        CAPTURE(number);
        CHECK(level_tip(number) == claim.tip);
        std::vector<Moves> solutions;
        find_solutions(Position(level(number)), {}, solutions);
        CHECK_FALSE(solutions.empty());
        CHECK(all_of(solutions, claim.is_true_of));
    }
}

TEST_CASE("each level has its own name, and a tip that fits one line") {
    constexpr std::size_t longest_tip = 70;
    std::set<std::string> names;
    for (int number = 1; number <= level_count; ++number) {
        CAPTURE(number);
        CHECK_FALSE(level_name(number).empty());
        CHECK(names.insert(level_name(number)).second);
        CHECK(level_tip(number).size() <= longest_tip);
        CHECK(rule_taught(number).empty() == (number > lesson_count));
    }
}

}  // namespace arcade::puzzle::tips_test
