// Generates the sound of the simulated Finch's buzzer, one audio sample at a time.
#pragma once

#include <cstdint>

#include "robot/commands.hpp"

namespace arcade::robot {

/// The sample rate of the buzzer's sound.
constexpr int samples_per_second = 48'000;

/// Turns notes into audio samples with a soft tone. It uses no clock and no sound card.
///
/// A sudden jump in a sound wave is heard as a click. So each note fades in and out, and a note
/// that replaces another continues from the same point of the wave.
class Buzzer {
public:
    /// Starts `note`, replacing any note that is sounding. A note of 0 Hz fades the sound out.
    void start(Buzz note);
    /// Returns the next audio sample, which is 0 if the buzzer is silent.
    std::int16_t next_sample();
    /// Returns true if the last note has ended and faded out.
    bool is_silent() const { return samples_left_ == 0 && loudness_ == 0; }

private:
    int hz_ = 0;                  ///< The pitch of the note that is sounding or fading out.
    long long samples_left_ = 0;  ///< How many samples remain until the note ends.
    /// The current volume, from 0 (silent) to the number of samples in a fade (full volume). It
    /// changes by at most 1 for each sample.
    int loudness_ = 0;
    double phase_ = 0;  ///< The position within the current cycle of the wave, in radians.
};

}  // namespace arcade::robot
