// The Finch as the games see it: the real robot whenever there is one, else the simulated one.
#pragma once

#include <map>

#include "robot/file_descriptor.hpp"
#include "robot/usb/link.hpp"

namespace arcade::robot {

enum class Mode { automatic, usb, sim, off };

/// Hears each command, with the time since the start. It is called from two threads.
using Recorder = std::function<void(Duration, const Command&)>;

struct Status {
    enum class Body { none, simulated, real };
    Body body = Body::none;
    std::optional<Problem> problem;  ///< Why no real robot is in use, if one is wanted.
    bool had_real_one = false;
    bool level = true;
    bool busy = false;  ///< With the first search, or with a show on a real robot.
    Pose pose;
};

class Finch {
public:
    /// `virtual_time`: the simulated Finch gets through each show at once.
    Finch(Mode mode, Manners manners, bool virtual_time, Recorder recorder = {});
    ~Finch() { rest(); }

    /// Lights the beak, and plays the next of the act's shows. Never waits.
    void perform(Act act, Colour colour);
    /// Cuts the show short, and puts out the beak.
    void settle() {
        if (!times_played_.empty()) play({colours::off});
    }

    Manners manners() const { return manners_; }
    void set_manners(Manners manners);

    /// Takes the real robot's news, and moves the simulated one on. Call it when the descriptor
    /// news() is readable, and when due() comes.
    void update();
    int news() const { return news_.get(); }
    Deadline due() const { return stand_in_ ? stand_in_->due : std::nullopt; }
    const Status& status() const { return status_; }

    /// Parks the robot and lets go of it, until wake().
    void rest();
    void wake();

private:
    struct StandIn {
        StandIn(Clock& clock, Listener listener);
        Driver driver;
        ShowPlayer player{driver};
        Deadline due;
    };

    bool looks_for_real_one() const { return mode_ == Mode::automatic || mode_ == Mode::usb; }
    void play(const Cue& cue);
    ShowPlayer& stand_in();
    void advance_stand_in();
    void record(const Command& command);
    Clock& stand_in_clock();

    const Mode mode_;
    const bool virtual_time_;
    const Recorder recorder_;
    Manners manners_;
    Colour colour_;
    std::map<Act, std::size_t> times_played_;
    Status status_;
    bool resting_ = false;
    RealClock real_clock_;
    VirtualClock virtual_clock_;
    const Time began_ = real_clock_.now();
    FileDescriptor news_;
    std::optional<StandIn> stand_in_;
    std::optional<UsbLink> link_;
};

}  // namespace arcade::robot
