// A model of a careful player, by which a board's difficulty is measured. It skips each pick that
// puts the target out of reach, tries first the one that leaves most room, and takes moves back.
#pragma once

#include "logic/base/random.hpp"
#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

/// How many positions it looks at before it ends exact: the median of a few goes, as it breaks ties
/// by chance. It gives up at `most`.
int careful_looks(const Puzzle& puzzle, int most, Random& random);

}  // namespace arcade::puzzle
