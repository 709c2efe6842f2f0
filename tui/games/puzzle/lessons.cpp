#include "tui/games/puzzle/lessons.hpp"

namespace arcade::puzzle {
namespace {

/// What one level teaches.
struct Lesson {
    const char* name;      ///< The topic, in a few words.
    const char* coaching;  ///< The advice shown above the board.
};

/// The lessons of the first levels, in order. Each one asks a question, and none gives away a move
/// on its own board.
constexpr std::array<Lesson, 12> lessons{{
    {"a move",
     "The digits must add up to the target. Pick a cell, and then one in its row or column: the "
     "first grows by the second. How much do you need?"},
    {"the last digit",
     "A cell keeps only its last digit, so 8 + 6 leaves 4. The sum is too high. Can adding ever "
     "bring it down?"},
    {"planning ahead",
     "Two moves now, and the second starts where the first one ends. Where do you want to be "
     "standing for it?"},
    {"taking away",
     "Taking away wraps round, so 4 - 9 leaves 5. The sum is too low. How could taking away raise "
     "it?"},
    {"times",
     "Multiplying keeps the last digit too, so 4 times 9 leaves 6. Which digit could grow by just "
     "enough?"},
    {"sharing",
     "Dividing drops what is left over, so 9 shared by 4 is 2. Which digit is big enough to lose "
     "what you must?"},
    {"going over",
     "If you end over the target, you lose. But only the end counts. Might you go over on the way, "
     "and come back?"},
    {"reach",
     "A digit can rise only to 9, so how much can each move add? A ! marks a pick that leaves too "
     "little. Others may fail too, so try, and take back."},
    {"dividing never adds",
     "Dividing never adds, so which moves must do the work? Dividing by 1 loses nothing. Could an "
     "earlier move make you a 1 to use?"},
    {"working back",
     "Begin at the end. Only the last move can add: which pair of digits would give enough? How "
     "can you get there and lose little?"},
    {"reach, going down",
     "Now the sum must fall, and a digit can fall only to 0. Which digits have most to lose? Can "
     "you step from one to the next?"},
    {"leaving room",
     "Each pick is the next digit to change. Which one leaves most room to rise? Where would you "
     "like the last move to start?"},
}};

/// The rule that each level in the chapter of lessons teaches, in order.
constexpr std::array<const char*, chapters.front().last_level> rules_taught{
    "A move changes the first cell. The second cell keeps its digit.",
    "A cell keeps only its last digit, so adding can lower the sum.",
    "Each move starts on the cell that you picked last.",
    "Subtracting wraps around below 0, so it can raise the sum.",
    "Multiplying keeps only the last digit: 4 times 9 leaves 6.",
    "Dividing drops the remainder, so it never raises the sum.",
    "The sum may go over the target on the way. Only the end counts.",
};

}  // namespace

std::string lesson_name(int level) {
    return level <= std::ssize(lessons) ? lessons.at(level - 1).name : "";
}

std::string coaching(int level) {
    return level <= std::ssize(lessons) ? lessons.at(level - 1).coaching : "";
}

std::string rule_taught(int level) {
    return level <= std::ssize(rules_taught) ? rules_taught.at(level - 1) : "";
}

}  // namespace arcade::puzzle
