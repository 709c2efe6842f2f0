// The computer's default sound device, through ALSA, which PipeWire and PulseAudio also serve.
#pragma once

#include <functional>
#include <span>
#include <stdexcept>

#include "robot/sound/buzzer.hpp"

namespace arcade::robot {

/// Its text is the cause: "no sound card can be used".
struct SoundError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Plays samples of one channel. Destroying it plays what is left, and lets go of the device.
using SoundCard = std::function<void(std::span<const std::int16_t>)>;

/// Opening and playing may both wait for the device, and both throw SoundError.
SoundCard open_sound_card();

}  // namespace arcade::robot
