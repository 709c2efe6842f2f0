// Makes the samples of a soft buzzer. It knows no clock and no sound card.
#pragma once

#include <cstdint>

#include "robot/original/protocol.hpp"

namespace arcade::robot {

constexpr int samples_per_second = 48'000;

/// A jump in a wave is heard as a click. So the loudness fades in and out, and a note that replaces
/// another goes on from the same point of the wave.
class Buzzer {
public:
    /// Replaces the note that is sounding.
    void start(Buzz note);
    std::int16_t next_sample();
    bool is_silent() const { return samples_left_ == 0 && loudness_ == 0; }

private:
    int hz_ = 0;
    long long samples_left_ = 0;
    int loudness_ = 0;  ///< In steps of the fade.
    double phase_ = 0;  ///< In radians.
};

}  // namespace arcade::robot
