// Implements sound_card.hpp. This is the only file that uses ALSA.
#include <memory>

#include <alsa/asoundlib.h>

#include "robot/sound/sound_card.hpp"

namespace arcade::robot {
namespace {

/// The length of the sound card's buffer. The sound lags the beak by this much, which is too
/// little to notice.
constexpr unsigned buffer_microseconds = 50'000;

/// Discards an error message from ALSA, which would otherwise be printed over the game's screen.
// NOLINTNEXTLINE(modernize-avoid-variadic-functions): ALSA chooses the type.
void ignore_alsa_message(const char* /*file*/, int /*line*/, const char* /*function*/,
                         int /*error*/, const char* /*format*/, ...) {}

/// Plays the samples that are left in the buffer, and closes the device.
void drain_and_close(snd_pcm_t* device) {
    snd_pcm_drain(device);
    snd_pcm_close(device);
}

/// Throws SoundError if `status` is an ALSA error code.
void check_alsa(long status) {
    if (status < 0) throw SoundError("no sound card can be used");
}

/// An open ALSA device. It is closed when the last copy of the pointer is destroyed.
using AlsaDevice = std::shared_ptr<snd_pcm_t>;

/// Opens the ALSA device called `name` for playback. Throws SoundError on failure.
AlsaDevice open_device(const char* name) {
    snd_pcm_t* opened = nullptr;
    // Without SND_PCM_NONBLOCK, this call would wait for a card that another program is using.
    check_alsa(snd_pcm_open(&opened, name, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK));
    AlsaDevice device(opened, drain_and_close);
    constexpr int blocking_writes = 0;
    check_alsa(snd_pcm_nonblock(opened, blocking_writes));
    return device;
}

/// Asks `device` to accept the buzzer's samples. Returns a negative error code if it refuses.
int set_sample_format(const AlsaDevice& device) {
    constexpr unsigned channels = 1;
    constexpr int may_resample = 1;
    return snd_pcm_set_params(device.get(), SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED,
                              channels, samples_per_second, may_resample, buffer_microseconds);
}

/// Opens the default device, ready for the buzzer's samples. Throws SoundError on failure.
AlsaDevice open_default_device() {
    AlsaDevice device = open_device("default");
    if (set_sample_format(device) < 0) {
        // Some devices refuse mono or 16-bit samples, so ALSA's "plug" layer must convert them.
        device.reset();  // A card may allow only one user at a time.
        device = open_device("plug:default");
        check_alsa(set_sample_format(device));
    }
    // snd_pcm_set_params() prepares the device first, and only then tells it to wait for a full
    // buffer before playing. PulseAudio reads that setting only while it is being prepared. Without
    // this second call it would start too early, run out of samples, and break up the first note.
    check_alsa(snd_pcm_prepare(device.get()));
    return device;
}

}  // namespace

SoundCard open_sound_card() {
    snd_lib_error_set_handler(ignore_alsa_message);
    const AlsaDevice device = open_default_device();
    return [device](std::span<const std::int16_t> samples) {
        while (!samples.empty()) {
            const long written = snd_pcm_writei(device.get(), samples.data(), samples.size());
            if (written >= 0) {
                samples = samples.subspan(written);
            } else {  // On a busy computer, the card can run out of samples.
                constexpr int silently = 1;
                check_alsa(snd_pcm_recover(device.get(), static_cast<int>(written), silently));
            }
        }
    };
}

}  // namespace arcade::robot
