// Why a robot cannot be used.
#pragma once

#include <stdexcept>

namespace arcade::robot {

/// In order of usefulness: when several robots fail, the problem listed last here is reported.
enum class Problem { none_found, busy, no_permission, not_answering };

/// For scripts: "no_permission".
const char* name(Problem problem);
/// For a status line: "no permission".
const char* in_brief(Problem problem);

struct RobotError : std::runtime_error {
    explicit RobotError(Problem why) : std::runtime_error(in_brief(why)), problem(why) {}
    Problem problem;
};

}  // namespace arcade::robot
