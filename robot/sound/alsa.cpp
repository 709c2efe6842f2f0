// The only file that sees ALSA.
#include <memory>

#include <alsa/asoundlib.h>

#include "robot/sound/sound_card.hpp"

namespace arcade::robot {
namespace {

/// The sound lags the beak by this much, which is too little to notice.
constexpr unsigned buffer_microseconds = 50'000;

/// ALSA would write its complaints all over the screen.
// NOLINTNEXTLINE(modernize-avoid-variadic-functions): ALSA chooses the type.
void ignore_complaint(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                      const char* /*format*/, ...) {}

void drain_and_close(snd_pcm_t* device) {
    snd_pcm_drain(device);
    snd_pcm_close(device);
}

void require_sound(long status) {
    if (status < 0) throw SoundError("no sound card can be used");
}

}  // namespace

SoundCard open_sound_card() {
    snd_lib_error_set_handler(ignore_complaint);
    snd_pcm_t* opened = nullptr;
    // Without the flag, a card that another program holds would be waited for.
    require_sound(snd_pcm_open(&opened, "default", SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK));
    const std::shared_ptr<snd_pcm_t> device(opened, drain_and_close);
    require_sound(snd_pcm_nonblock(opened, 0));
    constexpr unsigned channels = 1;
    constexpr int may_resample = 1;
    require_sound(snd_pcm_set_params(opened, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED,
                                     channels, samples_per_second, may_resample,
                                     buffer_microseconds));
    return [device](std::span<const std::int16_t> samples) {
        while (!samples.empty()) {
            const long taken = snd_pcm_writei(device.get(), samples.data(), samples.size());
            if (taken >= 0) {
                samples = samples.subspan(taken);
            } else {  // On a busy computer, the card can run out of samples.
                require_sound(snd_pcm_recover(device.get(), static_cast<int>(taken), 1));
            }
        }
    };
}

}  // namespace arcade::robot
