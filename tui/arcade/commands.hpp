// The program's commands and flags: the games' own, and those of the arcade around them.
#pragma once

#include "tui/arcade/games.hpp"
#include "tui/session/options.hpp"

namespace arcade {

/// Its flags store into `options` and the games, which must outlive it.
cli::Interface make_interface(const Games& games, Options& options);

cli::Command stats_command(const Games& games);
cli::Command robot_check_command();

}  // namespace arcade
