// The commands of the headless front end, one to a file.
#pragma once

#include <map>

#include "tui/headless/console.hpp"

namespace arcade::headless {

void play_guess(Console& console);
void play_duel(Console& console);
void play_puzzle(Console& console);
void solve(Console& console);
void show_stats(Console& console);
/// Throws RobotError.
void check_robot(Console& console);

struct Entry {
    void (*run)(Console&);
    bool is_game;  ///< A game has a screen too, and a Finch to play with.
};

inline const std::map<std::string, Entry> commands{
    {"guess", {play_guess, true}}, {"duel", {play_duel, true}},    {"puzzle", {play_puzzle, true}},
    {"solve", {solve, false}},     {"stats", {show_stats, false}}, {"robot", {check_robot, false}},
};

}  // namespace arcade::headless
