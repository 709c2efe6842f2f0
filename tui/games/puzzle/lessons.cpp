#include "tui/games/puzzle/lessons.hpp"

#include "logic/puzzle/levels.hpp"

namespace arcade::puzzle {
namespace {

struct Lesson {
    const char* name;
    const char* coaching;
};

constexpr std::array<Lesson, lesson_count> lessons{{
    {"a move",
     "Make the digits add up to the target. Pick one, then another in its row or column: the "
     "second is added to the first."},
    {"the last digit",
     "A cell holds only one digit. 7 + 5 is 12, so it keeps the 2. Adding can make the sum go "
     "down!"},
    {"planning ahead",
     "Now you have two moves. The second starts where the first one ends, so look ahead before you "
     "pick."},
    {"taking away",
     "This move takes away. If the first digit is too small, it borrows ten: 3 - 7 is like 13 - 7, "
     "so 6."},
    {"times",
     "This move multiplies, and keeps the last digit. 6 times 3 is 18, so it keeps the 8."},
    {"sharing", "This move divides, and drops what is left over. 7 shared by 2 is 3."},
    {"going over",
     "Ending over the target loses. But you may go over on the way, if you come back down in "
     "time."},
}};

}  // namespace

std::string lesson_name(int level) {
    return level <= lesson_count ? lessons.at(level - 1).name : "";
}

std::string coaching(int level) {
    return level <= lesson_count ? lessons.at(level - 1).coaching : "";
}

}  // namespace arcade::puzzle
