// The words for a broken rule. The board file's reader and the screens share them.
#pragma once

#include <string>

#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

std::string size_rule();
std::string moves_rule();
std::string target_rule(Size size);

/// Needs a cell that cannot be picked.
std::string why_not(const Position& position, Cell cell);

std::string too_many_played(int moves);
std::string no_target_to_choose();

}  // namespace arcade::puzzle
