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

/// What a lesson teaches. Empty for a level that is no lesson.
std::string lesson_name(int level);
std::string coaching(int level);
/// In the first lesson, once A has been picked.
constexpr const char* coaching_on_previews =
    "That is A. The number in brackets is a preview: what A would become if you picked that cell. "
    "Move to one, and the line below works it out.";

}  // namespace arcade::puzzle
