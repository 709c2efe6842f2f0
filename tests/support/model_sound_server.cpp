// An ALSA plugin that stands in for PulseAudio's, and discards the sound. It accepts only mono
// sound, or only stereo sound if its definition says "stereo true".
//
// A device's start threshold is the number of samples it collects before it begins to play. Like
// PulseAudio's plugin, this one reads the threshold only when it is prepared. It writes the number
// to the file "start_threshold", where a test can check it.
#include <fstream>

#include <alsa/asoundlib.h>
#include <alsa/pcm_external.h>

namespace {

int record_start_threshold(snd_pcm_ioplug_t* device) {
    snd_pcm_sw_params_t* settings = nullptr;
    if (const int error = snd_pcm_sw_params_malloc(&settings); error < 0) return error;
    snd_pcm_uframes_t threshold = 0;
    snd_pcm_sw_params_current(device->pcm, settings);
    snd_pcm_sw_params_get_start_threshold(settings, &threshold);
    snd_pcm_sw_params_free(settings);
    std::ofstream("start_threshold") << threshold;
    return 0;
}

int do_nothing(snd_pcm_ioplug_t* /*device*/) {
    return 0;
}

/// Returns how far playback has got. Every sample counts as played as soon as it is written.
snd_pcm_sframes_t played_position(snd_pcm_ioplug_t* device) {
    return static_cast<snd_pcm_sframes_t>(device->appl_ptr);
}

/// Returns true if the device's definition has the setting "stereo true".
bool is_stereo(snd_config_t* config) {
    snd_config_t* setting = nullptr;
    return snd_config_search(config, "stereo", &setting) == 0 && snd_config_get_bool(setting) == 1;
}

}  // namespace

/// Opens the device. ALSA finds this function by its name, and calls it for "type model_server".
// NOLINTNEXTLINE: ALSA chooses the name and the parameters.
extern "C" int _snd_pcm_model_server_open(snd_pcm_t** opened, const char* name,
                                          snd_config_t* /*root*/, snd_config_t* config,
                                          snd_pcm_stream_t stream, int mode) {
    static snd_pcm_ioplug_callback_t callbacks{};
    callbacks.prepare = record_start_threshold;
    callbacks.start = do_nothing;
    callbacks.stop = do_nothing;
    callbacks.drain = do_nothing;
    callbacks.pointer = played_position;

    static snd_pcm_ioplug_t device;
    device = {};
    device.version = SND_PCM_IOPLUG_VERSION;
    device.flags =
        SND_PCM_IOPLUG_FLAG_BOUNDARY_WA;  // The position does not wrap at the buffer's end.
    device.callback = &callbacks;
    const int status = snd_pcm_ioplug_create(&device, name, stream, mode);
    if (status < 0) return status;
    *opened = device.pcm;
    const unsigned channels = is_stereo(config) ? 2 : 1;
    return snd_pcm_ioplug_set_param_minmax(&device, SND_PCM_IOPLUG_HW_CHANNELS, channels, channels);
}

// ALSA loads a plugin only if it has this symbol, which names the version of the interface.
extern "C" {
SND_PCM_PLUGIN_SYMBOL(model_server)  // NOLINT
}
