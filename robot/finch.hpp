// The Finch as the games see it: the real robot whenever there is one, else the simulated one.
#pragma once

#include <map>

#include "robot/link/link.hpp"

namespace arcade::robot {

enum class Body { none, simulated, real };

struct Status {
    Body body = Body::none;
    std::string finch_name;  ///< Of the Finch 2.0 that is wanted. Empty for USB.
    /// The real robot's problem if one is wanted, or else the simulated one's.
    std::optional<Problem> problem;
    bool was_found = false;  ///< Whether that robot has been in use.
    bool level = true;
    bool busy = false;  ///< The first search is still running, or a real robot is playing a show.
    Pose pose;
    std::optional<Act> act;  ///< Of the last show, until it is told to settle.
};

/// A show, as it really went.
struct Performance {
    Act act;
    Colour beak;
    bool moved = false;
    bool sounded = false;
};

class Finch {
public:
    /// Hears the traffic of whichever robot is playing, from within the Finch's own calls.
    using Recorder = std::function<void(Body, const Traffic&)>;

    /// `real` is null if no real robot is wanted, and both are null for no Finch at all.
    /// They must outlive it.
    Finch(LinkRunner* real, LinkRunner* simulated, OutputLimits limits, Recorder recorder,
          std::string finch_name = {});

    /// Lights the beak, and plays the next of the act's shows, or the one asked for. Never waits.
    void perform(Act act, Colour colour, std::optional<std::size_t> which = {});
    /// The same, with an icon on the display. It stays until the beak is given another colour.
    void reveal(Act act, Colour colour, Icon icon);
    /// Plays only the act's tune, unless another is playing.
    void sound(Act act) { play({.show = &shows_for(act).front(), .is_aside = true}); }
    /// Cuts the show short, and puts out the beak.
    void settle();

    /// Returns the last show and forgets it. Nothing if no robot played it to the end. Call this
    /// when the Finch is not busy.
    std::optional<Performance> take_performance();

    OutputLimits limits() const { return limits_; }
    void set_limits(OutputLimits limits);

    /// Reads the links' states, and switches between the real and the simulated robot if need be.
    void update();
    const Status& status() const { return status_; }

    /// Parks the robot and lets go of it, until wake().
    void rest();
    void wake();

private:
    void play(const Cue& cue);
    void follow_real();
    void follow_simulated();
    void mirror(const LinkState& playing);
    Listener listener_for(Body body) const;

    LinkRunner* real_;
    LinkRunner* simulated_;
    std::vector<LinkRunner*> links_;  ///< Those of the two that there are.
    Recorder recorder_;
    OutputLimits limits_;
    Colour colour_;
    Icon icon_;
    std::map<Act, std::size_t> times_played_;
    std::optional<Performance> last_show_;
    std::optional<Deeds> deeds_;  ///< Of the robot that is playing.
    Status status_;
    bool resting_ = true;
};

}  // namespace arcade::robot
