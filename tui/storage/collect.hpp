// Finds a class's histories in folders that the teacher names: homes, or copies. It only reads.
#pragma once

#include "tui/storage/files.hpp"

namespace arcade {

struct Pupil {
    std::string name;
    std::vector<Path> histories;  ///< Some may be copies of others.
};

/// An unnamed player is named for the folder that sets theirs apart. What cannot be read is
/// described in `problems`.
std::vector<Pupil> collect_pupils(const std::vector<Path>& folders,
                                  std::vector<std::string>& problems);

}  // namespace arcade
