#include "robot/sound/buzzer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace arcade::robot {
namespace {

constexpr int samples_per_ms = samples_per_second / 1000;
/// The number of samples over which a note fades in or out.
constexpr int fade_samples = 5 * samples_per_ms;
/// The height of the wave at full volume, which is about a sixth of the largest possible sample.
constexpr double amplitude = 5000;

}  // namespace

void Buzzer::start(Buzz note) {
    if (note.hz != 0) hz_ = note.hz;  // A note that is cut off fades out at its own pitch.
    samples_left_ = note.hz != 0 ? note.duration.count() * samples_per_ms : 0;
}

void Buzzer::skip(Milliseconds length) {
    samples_left_ = std::max<long long>(samples_left_ - length.count() * samples_per_ms, 0);
    loudness_ = 0;
}

std::int16_t Buzzer::next_sample() {
    if (samples_left_ > 0) --samples_left_;
    // The target falls during the last samples of the note, which fades it out.
    const long long target_loudness = std::min<long long>(samples_left_, fade_samples);
    if (loudness_ != target_loudness) loudness_ += loudness_ < target_loudness ? 1 : -1;

    constexpr double circle = 2 * std::numbers::pi;
    phase_ = std::fmod(phase_ + circle * hz_ / samples_per_second, circle);
    // A real buzzer's square wave is harsh. A sine wave with one quiet overtone is a softer
    // version of that sound.
    const double wave = std::sin(phase_) + std::sin(3 * phase_) / 6;
    return static_cast<std::int16_t>(wave * amplitude * loudness_ / fade_samples);
}

}  // namespace arcade::robot
