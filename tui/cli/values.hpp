// Reads the values that people type for a setting. Each throws UsageError, saying what it expects.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "logic/puzzle/grid.hpp"
#include "robot/clock.hpp"

namespace arcade::cli {

/// The place of the text among the words.
std::size_t read_word(std::string_view text, const std::vector<std::string>& words);
bool read_switch(std::string_view text);
int read_number(std::string_view text, int least, int most);
std::uint64_t read_seed(std::string_view text);
Duration read_seconds(std::string_view text);
puzzle::Size read_size(std::string_view text);
int read_moves(std::string_view text);
int read_target(std::string_view text, puzzle::Size size);

}  // namespace arcade::cli
