// The words of the first levels, which are lessons.
#pragma once

#include <string>

namespace arcade::puzzle {

/// What a lesson teaches. Empty for a level that is no lesson.
std::string lesson_name(int level);
std::string coaching(int level);

}  // namespace arcade::puzzle
