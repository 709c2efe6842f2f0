// The Finch as the audience of the games that it does not play.
#pragma once

#include "logic/guess/range.hpp"
#include "logic/puzzle/rules.hpp"
#include "robot/finch.hpp"

namespace arcade::robot {

inline void react(Finch& finch, guess::Answer answer) {
    switch (answer) {
        case guess::Answer::higher: return finch.perform(Act::higher, colours::amber);
        case guess::Answer::lower: return finch.perform(Act::lower, colours::blue);
        case guess::Answer::correct: return finch.perform(Act::cheers, colours::green);
    }
}

inline void react(Finch& finch, puzzle::Outcome outcome) {
    switch (outcome) {
        case puzzle::Outcome::exact: return finch.perform(Act::cheers, colours::green);
        case puzzle::Outcome::under: return finch.perform(Act::nods, colours::amber);
        case puzzle::Outcome::over: return finch.perform(Act::groans, colours::red);
    }
}

}  // namespace arcade::robot
