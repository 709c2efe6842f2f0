// The program's commands and flags: the games' own, and those of the arcade around them.
#pragma once

#include "tui/arcade/games.hpp"
#include "tui/session/options.hpp"

namespace arcade {

/// What the program's input and output are.
struct Streams {
    bool has_screen = true;  ///< Both are a terminal that can be drawn on.
    bool input_is_terminal = true;
};

struct Request {
    std::optional<ArcadeCommand> command;  ///< None asks for the menu.
    Options options;
    std::vector<std::string> warnings;  ///< About config files.
};

/// Reads the command line and the config files, which also sets the games' own flags. Nothing, when
/// it has printed the help or the version. Throws UsageError and FileError.
std::optional<Request> read_request(const Games& games, Streams streams, int argc,
                                    const char* const* argv);

ArcadeCommand stats_command();
ArcadeCommand robot_check_command();
ArcadeCommand robot_find_command();

}  // namespace arcade
