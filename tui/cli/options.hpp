// Everything that the command line and the config file can ask for.
#pragma once

#include <cstdint>
#include <string>

#include "logic/duel/game.hpp"
#include "logic/guess/game.hpp"
#include "logic/puzzle/setup.hpp"
#include "tui/session/robots.hpp"

namespace arcade {

struct Options {
    std::string command;  ///< Empty for the menu. "robot" is `robot check`.

    std::optional<FinchMode> finch;  ///< The default depends on the command and the front end.
    robot::OutputLimits limits;
    bool headless = false;
    bool json = false;
    bool ascii = false;
    bool history = true;
    std::optional<std::uint64_t> seed;
    std::string robot_log;
    std::optional<std::string> log_level;

    guess::Settings guess;
    duel::Settings duel;
    puzzle::Settings puzzle;
    std::string file;
    puzzle::Overrides file_overrides;
    Duration solve_time = 10s;
    bool watch = false;
    bool reset = false;
};

}  // namespace arcade
