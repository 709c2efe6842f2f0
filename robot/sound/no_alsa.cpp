// Where there is no ALSA, the build takes this in place of alsa.cpp.
#include "robot/sound/sound_card.hpp"

namespace arcade::robot {

SoundCard open_sound_card() {
    throw SoundError("this finch-arcade was built without libasound2-dev");
}

}  // namespace arcade::robot
