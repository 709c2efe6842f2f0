// Generates the sound of the simulated Finch's buzzer, one audio sample at a time.
#pragma once

#include <cstdint>

#include "robot/commands.hpp"

namespace arcade::robot {

/// The number of audio samples in one second of the buzzer's sound.
constexpr int samples_per_second = 48'000;

/// Turns notes into audio samples with a soft tone. The class only calculates samples: the caller
/// decides when to ask for them, and sends them to the sound device.
///
/// A sudden jump in a sound wave is heard as a click. So each note fades in and out, and a note
/// that replaces another continues from the same point of the wave.
class Buzzer {
public:
    /// Starts `note`, replacing any note that is sounding. A note of 0 Hz fades the sound out.
    void start(Buzz note);
    /// Fast-forwards the current note by `length`, without making audio samples. The rest of the
    /// note, if any, then fades in from silence.
    void skip(Milliseconds length);
    /// Returns the next audio sample, which is 0 if the buzzer is silent.
    std::int16_t next_sample();
    /// Returns true if no note is sounding or fading out.
    bool is_silent() const { return samples_left_ == 0 && loudness_ == 0; }

private:
    /// The pitch in hertz of the last note that was started. It stays set after the note ends.
    int hz_ = 0;
    long long samples_left_ = 0;  ///< How many samples remain until the current note ends.
    /// The current volume, from 0 (silent) to `fade_samples` (full). It changes by at most 1 for
    /// each sample, so that a note fades in and out.
    int loudness_ = 0;
    double phase_ = 0;  ///< The position within the current cycle of the sound wave, in radians.
};

}  // namespace arcade::robot
