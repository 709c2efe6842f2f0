// The text that goes with the puzzle's numbered levels: the names of the chapters, each level's
// name and tip, and the rule that each lesson teaches.
#pragma once

#include <array>
#include <string>

namespace arcade::puzzle {

/// A named group of consecutive levels, which is shown as one row of the level map.
struct Chapter {
    const char* name;
    /// The number of the first level that belongs to the chapter.
    int first_level;
    int last_level;  ///< The number of the last level that belongs to the chapter.
};

/// All the chapters of levels, from the easiest to the hardest.
inline constexpr std::array<Chapter, 6> chapters{{
    {.name = "Lessons", .first_level = 1, .last_level = 7},
    {.name = "Nest", .first_level = 8, .last_level = 10},
    {.name = "Hedgerow", .first_level = 11, .last_level = 15},
    {.name = "Orchard", .first_level = 16, .last_level = 20},
    {.name = "Forest", .first_level = 21, .last_level = 25},
    {.name = "Open sky", .first_level = 26, .last_level = 30},
}};

/// Returns the name of any level, such as "Work backwards", even if it comes after the introductory
/// lessons. `level` must be from 1 to level_count.
std::string lesson_name(int level);

/// Returns the coaching tip to show above a level's board, which is one line of at most 70
/// characters. `level` must be from 1 to level_count.
std::string coaching(int level);

/// Returns the rule that a lesson teaches, as one or two short sentences for the lesson's ending.
/// Returns an empty string for a level that comes after the lessons. Levels are numbered from 1.
std::string rule_taught(int level);

/// The advice that level 1 shows once the player has picked a starting cell. It explains the
/// previews, which are the results printed in each cell that can be picked next.
constexpr const char* coaching_on_previews =
    "Brackets show your first cell's new digit. Below is the change in the sum.";

/// The message shown when the player completes the chapter of lessons.
constexpr const char* praise_for_lessons = "Well done! You have finished the lessons.";

}  // namespace arcade::puzzle
