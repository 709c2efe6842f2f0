// The levels in words: their chapters, and what the lessons say.
#pragma once

#include <array>
#include <string>

namespace arcade::puzzle {

struct Chapter {
    const char* name;
    int first;
    int last;
};
inline constexpr std::array<Chapter, 6> chapters{{{"Lessons", 1, 7},
                                                  {"Nest", 8, 10},
                                                  {"Hedgerow", 11, 15},
                                                  {"Orchard", 16, 20},
                                                  {"Forest", 21, 25},
                                                  {"Open sky", 26, 30}}};

/// What a level teaches: the first seven the rules, and the next five how to reason.
/// Empty for the rest.
std::string lesson_name(int level);
std::string coaching(int level);
/// In the first lesson, once A has been picked.
constexpr const char* coaching_on_previews =
    "That is A. Each cell that you can pick shows what A would become, and how the sum would "
    "change. Which gives what you need?";
constexpr const char* praise_for_lessons = "Well done! You have finished the lessons.";

}  // namespace arcade::puzzle
