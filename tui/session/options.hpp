// What the flags that go with any command have asked for.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "robot/routines/routine_player.hpp"

namespace arcade {

enum class FinchMode { automatic, usb, bluetooth, sim, off };

struct Options {
    std::optional<FinchMode> finch;  ///< The default depends on the command and the front end.
    std::string finch_name;          ///< Such as FN1A2B3, for FinchMode::bluetooth.
    robot::OutputLimits limits;
    bool sound = false;  ///< The simulated Finch starts with the speakers on.
    bool headless = false;
    bool json = false;
    bool ascii = false;
    bool no_mouse = false;
    bool no_history = false;
    std::optional<std::uint64_t> seed;
    /// For a game that is not the command. These beat `seed`.
    std::map<std::string, std::optional<std::uint64_t>> seeds_by_game;
    std::optional<bool> narrate;
    std::string player;
    bool player_is_given = false;  ///< By a flag or a config, even if as no name.
    std::string robot_log;
    std::optional<std::string> log_level;
    // A command's own typed flag may beat these two, if they came from a config.
    bool finch_is_typed = false;
    bool json_is_typed = false;
};

}  // namespace arcade
