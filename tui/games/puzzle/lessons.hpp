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

/// Returns the title of a puzzle level, such as "Work backwards". `level` must be from 1 to
/// level_count.
std::string level_name(int level);

/// Returns the tip to show above a level's board, which is one line of at most 70 characters.
/// `level` must be from 1 to level_count.
std::string level_tip(int level);

/// Returns the rule that `level` teaches, in one or two short sentences to show once it is solved.
/// Only levels 1 to 7 are lessons, so for a later level returns an empty string.
std::string rule_taught(int level);

/// The tip that level 1 shows once the player has picked a starting cell. It explains the two
/// numbers that appear in each cell that can be picked next.
constexpr const char* tip_on_previews =
    "Brackets show your first cell's new digit. Below is the change in the sum.";

/// The message shown when the player completes the lessons, which are the first seven levels.
constexpr const char* praise_for_lessons = "Well done! You have finished the lessons.";

}  // namespace arcade::puzzle
