// Helpers for the tests of `stats`, which reports a class's results to the teacher.
#pragma once

#include <regex>

#include "tests/end_to_end/common.hpp"

namespace arcade::test {

/// A command that plays the corner-case board and records the game in the history.
inline const std::string play_puzzle = "finch-arcade puzzle --history" + corner_case;
/// The input that solves the corner-case board exactly.
inline const std::string exact_solution = "b1 b2 d2 c2 c1\n";

/// Returns a prefix that makes a command store its games under `folder`, as if it ran on another
/// computer.
inline std::string on_machine(const std::string& folder) {
    return "XDG_DATA_HOME=$PWD/" + folder + ' ';
}

/// Runs `stats --csv` with `flags`, checks the heading, and returns the rows. Removes the time, and
/// the columns from folder on, so that a test can compare the rest with fixed text.
inline std::string csv(const Sandbox& home, const std::string& flags) {
    const std::string out = home.run("finch-arcade stats --csv " + flags).out;
    const std::string heading =
        "\uFEFFplayer,time,game,label,try,outcome,score,helped,folder,taken_back,unaided,"
        "shared\r\n";
    REQUIRE(out.starts_with(heading));
    const std::string rows = std::regex_replace(
        out.substr(heading.size()), std::regex(R"(,\d{4}-\d\d-\d\d \d\d:\d\d:\d\d,)"), ",");
    return std::regex_replace(rows, std::regex("(,yes|,no),.*,\\d+,\\w*,\\w+\r\n"), "$1\n");
}

}  // namespace arcade::test
