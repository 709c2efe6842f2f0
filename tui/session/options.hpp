// The settings that apply to every command, after the flags and the config files are combined.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "robot/routines/routine_player.hpp"

namespace arcade {

/// Which Finch to play with, as chosen by --finch.
enum class FinchMode {
    automatic,  ///< A Finch on USB if there is one, and otherwise the simulated Finch.
    usb,        ///< A Finch on USB, which must be found before the game starts.
    bluetooth,  ///< A Finch 2.0 with a given name, which must be found before the game starts.
    sim,        ///< The simulated Finch.
    off,        ///< No Finch at all.
};

/// One value of the --finch flag, which chooses the robot to use.
struct FinchChoice {
    FinchMode mode = FinchMode::usb;  ///< Which kind of robot to use.
    std::string name;                 ///< The name of a Finch 2.0, or empty for any other choice.

    bool operator==(const FinchChoice&) const = default;
};

/// The values of the flags that every command accepts, such as --finch and --seed.
struct Options {
    /// Which Finch the user chose with --finch, or nullopt if they chose none. The default then
    /// depends on the command, and on whether it draws screens.
    std::optional<FinchMode> finch;
    /// The Bluetooth name of the Finch, such as FN1A2B3. Used with FinchMode::bluetooth.
    std::string finch_name;
    /// Every value of --finch, in the order typed. A game uses only the last, which is also in
    /// `finch` and `finch_name`. `robot check` tests each robot in the list once, but refuses to
    /// run if the last value is "off".
    std::vector<FinchChoice> finch_choices;
    robot::OutputLimits limits;  ///< Says whether the robot's buzzer or wheels are switched off.
    /// True if, at the start, the simulated Finch's notes are played through the computer's
    /// speakers.
    bool sound = false;
    bool headless = false;    ///< True to read and print lines instead of drawing screens.
    bool json = false;        ///< True to print headless output as JSON.
    bool ascii = false;       ///< True to draw with ASCII characters only.
    bool no_mouse = false;    ///< True to ignore the mouse.
    bool no_history = false;  ///< True if this run keeps no scores or autosaves on disk.
    /// The number given with --seed, which makes each game's random choices repeatable. It is
    /// nullopt if the user gave none, and the program then chooses a seed at random. An entry in
    /// `seeds_by_game` overrides it for that game.
    std::optional<std::uint64_t> seed;
    /// The first random seed of each game that can be opened from the menu, by the game's name. An
    /// entry overrides the general `seed` option for that game. An entry of nullopt means that the
    /// game's seed is picked at random.
    std::map<std::string, std::optional<std::uint64_t>> seeds_by_game;
    /// True if a headless game (plain lines of text, with no screens) describes in words what the
    /// robot does. It is nullopt if the user did not choose, and the game then uses its own
    /// default.
    std::optional<bool> narrate;
    /// The player's name, or empty if they are playing without giving a name.
    std::string player;
    /// True if a flag or a config file set `player`, even if it set an empty name.
    bool player_is_given = false;
    std::string robot_log;  ///< The file to log the robot's commands in, or empty for no such log.
    /// The amount of detail to write to the program's log, such as "debug" or "error". It is
    /// nullopt if the user did not choose, and the log then uses "info".
    std::optional<std::string> log_level;
    /// True if --finch was typed on the command line, rather than read from a config file or left
    /// out. The robot check uses this when --finch conflicts with --watch. If only one of the two
    /// was typed, that one overrides the other.
    bool finch_is_typed = false;
    /// True if the user typed --json on the command line. A typed flag such as --csv overrides a
    /// `json` setting from a config file, but is an error together with a typed --json.
    bool json_is_typed = false;
};

}  // namespace arcade
