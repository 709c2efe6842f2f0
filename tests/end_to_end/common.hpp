// What every end-to-end test uses. None gives the program a real robot: a game has --finch sim
// (the default in a pipe) or runs under virtual-finch, which hides the real USB bus. The
// sandbox hides the system's D-Bus, and so Bluetooth.
#pragma once

#include <csignal>

#include <nlohmann/json.hpp>
#include <unistd.h>

#include "tests/support/catch.hpp"
#include "tests/support/tmux.hpp"

namespace arcade::test {

using Json = nlohmann::json;

inline const std::string corner_case = " $DATA/boards/corner-case.puzzle ";
inline const std::string data_folder = ".local/share/finch-arcade/";

/// Runs a command that must obey file permissions. Root first gives up its power to ignore them.
inline Finished run_as_user(const Sandbox& home, const std::string& command) {
    return home.run(
        (geteuid() == 0 ? "setpriv --bounding-set=-dac_override,-dac_read_search " : "") + command);
}

}  // namespace arcade::test
