// Plays audio samples on the computer's default sound device. It uses ALSA, which also works on
// systems that run PipeWire or PulseAudio.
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

/// A function that plays mono samples on an open sound device. It may block, and throws SoundError
/// on failure. Destroying it plays any samples that are left, and closes the device.
using SoundCard = std::function<void(std::span<const std::int16_t>)>;

/// Opens the default sound device, and returns a function that plays samples on it. This may block.
/// Throws SoundError if the device cannot be used, or the program was built without ALSA.
SoundCard open_sound_card();

}  // namespace arcade::robot
