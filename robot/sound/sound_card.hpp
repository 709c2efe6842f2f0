// Plays audio samples on the computer's default sound device. The samples go through ALSA, the
// Linux sound library, which also works on systems that run PipeWire or PulseAudio.
#pragma once

#include <functional>
#include <span>
#include <stdexcept>

#include "robot/sound/buzzer.hpp"

namespace arcade::robot {

/// The exception that is thrown when sound cannot be played. Its what() gives the cause, such as
/// "no sound card can be used".
struct SoundError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A function that plays mono samples, at `samples_per_second`, on an open sound device. A call
/// blocks while the device's buffer is full, and throws SoundError if the device fails. Destroying
/// the last copy of the function plays the samples left in that buffer, and closes the device.
using SoundCard = std::function<void(std::span<const std::int16_t>)>;

/// Opens the default sound device, and returns a function that plays samples on it. Opening can
/// block for as long as a sound server takes to answer. Throws SoundError if the device cannot be
/// used, or if the program was built without ALSA.
SoundCard open_sound_card();

}  // namespace arcade::robot
