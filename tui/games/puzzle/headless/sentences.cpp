#include "tui/games/puzzle/headless/sentences.hpp"

#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {
namespace {

constexpr const char* rules_help =
    R"(Make the sum of all the digits equal the target when your moves run out.
Ending under the target is second best. Ending over the target loses.
First pick any cell, which is called A.
For each move, pick another cell in A's row or column, which is called B.
Each move has an operation: add, subtract, multiply or divide.
A becomes the last digit of the answer, so 7 plus 5 leaves 2.
Subtracting wraps round, so 3 minus 7 leaves 6.
Dividing rounds down, and dividing by 0 changes nothing.
B keeps its digit, and is the A of your next move.

To pick a cell, type its column and row, such as c3. You can type several: a2 a1 c1.
board: show the board and your possible moves again.
row N: read out one row, such as row 2.
column X: read out one column, such as column b.
)";

constexpr const char* aids_help = R"(hint: suggest a cell to pick. This counts as help.
undo: undo your last pick. This counts as help only after the game has ended.
redo: play an undone pick again.
restart: start this board again.
review: list your mistakes, after the game has ended.
)";

constexpr const char* other_games_help =
    R"(next: go to the next level, the next Practice board, or another random board.
level N: play a level, such as level 1.
daily: play today's puzzle.
practice: play boards that get harder as you win.
new: play a random board. You can add easy, medium or hard, a size, and
  mixed or plus for the operations, as in: new hard 5x5 plus.
  You can also add moves N, target N or seed N.
save FILE: save this game in a file.
load FILE: open a saved game or a board file.
saves: list your saved games.)";

/// The two ways to say an operation.
struct OperationWords {
    const char* verb;      ///< The operation on its own, such as "add".
    const char* in_a_sum;  ///< The operation between two digits, such as "plus".
};

OperationWords words_for(Operation operation) {
    switch (operation) {
        case Operation::add: return {"add", "plus"};
        case Operation::subtract: return {"subtract", "minus"};
        case Operation::multiply: return {"multiply", "times"};
        case Operation::divide: break;
    }
    return {"divide", "divided by"};
}

/// Returns the operations as a list of verbs, such as "add, divide".
std::string verbs(std::span<const Operation> operations) {
    std::vector<std::string> all;
    for (const Operation operation : operations) all.emplace_back(words_for(operation).verb);
    return join(all, ", ");
}

/// Returns the end of a calculation, such as "is 12" or "rounds down to 3".
std::string answer_in_words(Digit a, Operation operation, Digit b) {
    const int answer = calculate(a, operation, b);
    if (answer < 0) return fmt::format("wraps round to {}", int{apply(a, operation, b)});
    if (operation == Operation::divide) {
        if (b == 0) return "changes nothing";
        if (a % b != 0) return fmt::format("rounds down to {}", answer);
    }
    return fmt::format("is {}", answer);
}

}  // namespace

std::string operations_in_words(const Position& position) {
    const auto next = position.coming_operations().subspan(1);
    const auto later = position.operations().subspan(next.size() + 1);
    std::string text = "Now: " + verbs(position.operations().first(1)) + '.';
    if (!next.empty()) text += " Next: " + verbs(next) + '.';
    if (!later.empty()) text += " Then: " + verbs(later) + '.';
    return text;
}

std::string move_in_words(const Position& position, Cell b) {
    const Cell a = *position.current();
    const Digit a_digit = position.grid()[a];
    const Digit b_digit = position.grid()[b];
    const Digit new_digit = position.preview(b);
    const Operation operation = position.operations().front();
    return fmt::format(
        "{} {} {} {}, so {} {} {} and the sum is {}.", int{a_digit}, words_for(operation).in_a_sum,
        int{b_digit}, answer_in_words(a_digit, operation, b_digit), name(a),
        new_digit == a_digit ? "stays" : "becomes", int{new_digit}, position.sum_after(b));
}

std::string solution_in_words(Position position, const Picks& picks) {
    std::vector<std::string> lines;
    int move = 0;
    for (const Cell cell : picks) {
        if (position.current()) {
            ++move;
            lines.push_back(
                fmt::format("{:3}. {}: {}", move, name(cell), move_in_words(position, cell)));
        } else {
            lines.push_back(
                fmt::format("     Start at {}. The sum is {}.", name(cell), position.sum()));
        }
        position.pick(cell);
    }
    return join(lines, "\n");
}

std::string cells_in_words(const Position& position, const std::vector<Cell>& cells) {
    std::vector<std::string> digits;
    std::string note;
    for (const Cell cell : cells) {
        digits.push_back(fmt::format("{} is {}", name(cell), int{position.grid()[cell]}));
        if (cell == position.current()) note = " You are on " + name(cell) + '.';
    }
    return join(digits, ", ") + '.' + note;
}

std::string help_text(bool unaided) {
    const std::string aids = unaided ? words::explain(Refusal::unaided) + '\n' : aids_help;
    return rules_help + aids + other_games_help;
}

std::string what_to_type_next(const PuzzleAttempt& attempt) {
    const BoardOrigin& origin = attempt.origin;
    std::string text;
    if (attempt.outcome != Outcome::exact) {
        text += " Type restart to try again.";
    } else if (origin.level && origin.level != level_count) {
        text += fmt::format(" Type next for level {}.", *origin.level + 1);
    }
    if (origin.is_practice) text += " Type next for another Practice board.";
    if (origin.level == lesson_count)
        text += " Type practice for boards that get harder as you win.";
    return text;
}

std::string file_location(const Path& path) {
    return printable_path(path) + (path.is_absolute() ? "" : " in the current folder");
}

std::string saves_text(const std::vector<std::string>& names, const std::vector<Path>& files) {
    std::vector<std::string> lines;
    if (!files.empty()) lines.emplace_back("You have just saved these files:");
    for (const Path& file : files) lines.push_back("  " + file_location(file));
    if (!names.empty()) lines.emplace_back("These games are in your saves folder:");
    for (const std::string& name : names) lines.push_back("  " + name);
    if (lines.empty())
        return "Your saves folder is empty. To open a file that is somewhere else, type load FILE.";
    return join(lines, "\n") + "\nTo open one, type load and its name.";
}

}  // namespace arcade::puzzle
