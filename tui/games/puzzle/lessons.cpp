#include "tui/games/puzzle/lessons.hpp"

#include "logic/puzzle/levels.hpp"

namespace arcade::puzzle {
namespace {

/// The name and the tip of one level.
struct LevelText {
    const char* name;  ///< The level's idea, in a few words.
    const char* tip;   ///< The advice shown above the board.
};

/// The text of every level, in order. A tip must be true of every solution that hits the target,
/// which tests/tui/tips_test.cpp checks. It names no cell, and no aid that unaided play turns off.
constexpr std::array<LevelText, level_count> level_texts{{
    // Levels 1 to 7.
    {"First move", "Make the sum equal the target. Pick a cell, then another to add to it."},
    {"The last digit", "A cell keeps only its last digit: 8 + 6 leaves 4."},
    {"Two moves", "Move 2 changes the cell where move 1 ended."},
    {"Subtracting", "Subtracting wraps round below 0: 4 minus 9 leaves 5."},
    {"Multiplying", "Multiplying keeps only the last digit: 4 times 9 leaves 6."},
    {"Dividing", "Dividing drops the remainder: 9 divided by 4 leaves 2."},
    {"Over and back", "Only the final sum counts. Go over the target, then come back."},
    // Levels 8 to 10.
    {"Lose nothing", "Dividing never raises the sum. Find a division that loses nothing."},
    {"Make your own", "Dividing by 1 loses nothing, but there is no 1. Can you make one?"},
    {"Work backwards", "Only the last move can raise the sum. Plan that move first."},
    // Levels 11 to 15.
    {"Stepping stones", "The sum must fall a long way. Step from one big digit to the next."},
    {"Room to grow", "Small digits have the most room to grow. Turn each into an 8 or a 9."},
    {"One small step", "One move gains only 1, but it leads to a digit with room to grow."},
    {"Three ways to zero", "Three of your moves must make a 0, each with a different operation."},
    {"Big finish", "The biggest drop comes last, from adding. Plan your way to it."},
    // Levels 16 to 20.
    {"Start small", "Start with your smallest drop. Save an 8 and a 9 for the end."},
    {"No small change", "Each move must cut the sum by 5 or more. The last two digits make 10."},
    {"Evens, then odds", "Change even digits first, then cross over to the odd ones."},
    {"The wrong way", "The sum must fall, but raise a digit first and return to it later."},
    {"Safe crossing", "Dividing by 0 or 1 changes nothing. Divide by each, to travel safely."},
    // Levels 21 to 25.
    {"Flying start", "Gain 7 or more with your first move, and lose nothing when you divide."},
    {"Second visit", "Three 9s must fall. To reach the third, return to your starting cell."},
    {"Clean sweep", "One row has almost all that you need. Change all five of its cells."},
    {"Top heavy", "Every move must lower the sum a lot, so change only 8s and 9s."},
    {"Double up", "The first move changes nothing. Later, one cell doubles twice."},
    // Levels 26 to 30.
    {"Two kinds of zero", "Dividing by 0 loses nothing, and neither does dividing a 0. Use both."},
    {"Twins", "Each time you subtract, take a big digit from an equal one."},
    {"Leap and rest", "Every second move changes nothing. The others each gain 8 or 9."},
    {"Sixes and sevens", "The last four moves change a small square of 6s and 7s."},
    {"Nines and ones", "Make a 9 early. Multiplying or dividing a 9 by 1 loses nothing."},
}};

/// The rule that each level in the chapter of lessons teaches, in order.
constexpr std::array<const char*, lesson_count> rules_taught{
    "A move changes the first cell. The second cell keeps its digit.",
    "A cell keeps only its last digit, so adding can lower the sum.",
    "Each move starts on the cell that you picked last.",
    "Subtracting wraps round below 0, so it can raise the sum.",
    "Multiplying keeps only the last digit of the answer.",
    "Dividing drops the remainder, so it never raises the sum.",
    "The sum may go over the target on the way. Only the end counts.",
};

}  // namespace

std::string level_name(int level) {
    return level_texts.at(level - 1).name;
}

std::string level_tip(int level) {
    return level_texts.at(level - 1).tip;
}

std::string rule_taught(int level) {
    return level <= std::ssize(rules_taught) ? rules_taught.at(level - 1) : "";
}

}  // namespace arcade::puzzle
