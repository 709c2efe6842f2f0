// One function for each kind of untrusted input. Each throws std::logic_error if a promise about it
// is broken. libFuzzer calls them with new inputs, and the tests with those in tests/data/fuzz.
#pragma once

#include <string_view>

namespace arcade::fuzz {

void board_file(std::string_view bytes);
void config(std::string_view bytes);
void history(std::string_view bytes);
/// The first byte picks the game. It saves into the current folder, and never outside it.
void headless(std::string_view bytes);
void robot_replies(std::string_view bytes);

}  // namespace arcade::fuzz
