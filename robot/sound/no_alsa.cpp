// The build uses this file instead of alsa.cpp when ALSA is not installed.
#include "robot/sound/sound_card.hpp"

namespace arcade::robot {

SoundCard open_sound_card() {
    throw SoundError("this finch-arcade was built without libasound2-dev");
}

}  // namespace arcade::robot
