// Turns the command line and the config files into a request: which command to run, and with which
// options. The commands are the games' own, `stats`, `robot check` and `robot find`.
#pragma once

#include "tui/arcade/games.hpp"
#include "tui/session/options.hpp"

namespace arcade {

/// Says whether the program's standard input and output are connected to a terminal.
struct Streams {
    /// True if both input and output are a terminal, and screens can be drawn on that terminal.
    bool has_screen = true;
    /// True if standard input is a terminal, and false if it is, for example, a pipe or a file.
    bool input_is_terminal = true;
};

/// What the user asked the program to do, on the command line and in config files.
struct Request {
    std::optional<ArcadeCommand> command;  ///< The command to run, or nullopt to open the menu.
    Options options;                       ///< The settings that apply to every command.
    std::vector<std::string> warnings;     ///< Warnings about the config files, to show the user.
};

/// Reads the command line and the config files, and returns which command to run, with its options.
/// Stores each game's own flags in that game, in `games`. `streams` says whether there is a
/// terminal, which decides some defaults.
///
/// Returns nullopt after printing the help or the version. Throws UsageError for wrong usage, and
/// FileError if a file cannot be read.
std::optional<Request> read_request(const Games& games, Streams streams, int argc,
                                    const char* const* argv);

/// Returns the command `stats`, which reports the scores of a player or of a class.
ArcadeCommand stats_command();
/// Returns the command `robot check`, which tests that a Finch works.
ArcadeCommand robot_check_command();
/// Returns the command `robot find`, which searches for Finches and lists them.
ArcadeCommand robot_find_command();

}  // namespace arcade
