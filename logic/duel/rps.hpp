// The rule set for rock, paper, scissors.
#pragma once

#include <memory>

#include "logic/colour.hpp"
#include "logic/duel/sign.hpp"
#include "logic/random.hpp"

namespace arcade::duel {

class Rules;
std::unique_ptr<Rules> make_rps(Random random);

Colour colour(Sign sign);

}  // namespace arcade::duel
