#include "tui/session/robots.hpp"

#include <utility>

#include <sys/eventfd.h>

namespace arcade {
namespace {

using Pace = robot::SimulatedLink::Pace;

bool wants_usb(FinchMode mode) {
    return mode == FinchMode::automatic || mode == FinchMode::usb;
}

}  // namespace

Robots::Robots(FinchMode mode, robot::OutputLimits limits, bool instant, Clock& clock,
               RobotLog& log)
    : mode_(mode),
      instant_(instant),
      clock_(clock),
      log_(log),
      news_(eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)),
      usb_([this] { eventfd_write(news_.get(), 1); }),
      simulated_(instant ? virtual_clock_ : clock, instant ? Pace::instant : Pace::lifelike),
      finch_(wants_usb(mode) ? &usb_ : nullptr, mode == FinchMode::off ? nullptr : &simulated_,
             limits,
             [this](robot::Body body, const robot::Traffic& traffic) { record(body, traffic); }) {}

void Robots::update() {
    if (!wants_usb(mode_)) return finch_.update();
    eventfd_t count = 0;
    eventfd_read(news_.get(), &count);
    finch_.update();
    const auto problem = finch_.status().problem;
    if (std::exchange(logged_problem_, problem) != problem) {
        log_info(std::string("Finch on USB: ") + (problem ? in_brief(*problem) : "ready"));
    }
}

void Robots::simulate(robot::Mishap mishap) {
    simulated_.simulator().undergo(mishap);
    simulated_.let_time_pass();
    update();
}

/// The log's time is the real time that has passed, and the virtual time on top of it.
void Robots::record(robot::Body body, const robot::Traffic& traffic) {
    if (!instant_ || body == robot::Body::real) {
        return log_.write(traffic.when - began_ + virtual_clock_.now().time_since_epoch(), traffic);
    }
    // A script with only the simulated Finch counts no real time, so its log is always the same.
    const Duration real = wants_usb(mode_) ? clock_.now() - began_ : Duration{};
    log_.write(real + traffic.when.time_since_epoch(), traffic);
}

std::string robot_trouble(const robot::Status& status) {
    if (!status.problem) return status.level ? "" : "not level, so it keeps still";
    if (status.problem == robot::Problem::none_found && !status.was_found) return {};
    return in_brief(*status.problem);
}

}  // namespace arcade
