#include "tui/session/robots.hpp"

#include <utility>

#include <sys/eventfd.h>

#include "robot/finch2/named_finch.hpp"
#include "robot/original/usb_bus.hpp"

namespace arcade {
namespace {

using Pace = robot::SimulatedLink::Pace;

/// Returns true if the program looks for a real robot in this mode.
bool wants_real(FinchMode mode) {
    return mode != FinchMode::sim && mode != FinchMode::off;
}

/// Returns a factory for the source of real robots. The source searches Bluetooth for the named
/// Finch. If the name is empty, it searches USB and does not touch Bluetooth.
robot::LinkThread::SourceMaker source_for(const std::string& finch_name) {
    return [finch_name](robot::Wait wait) -> std::unique_ptr<robot::DeviceSource> {
        if (finch_name.empty()) return std::make_unique<robot::UsbBus>();
        return std::make_unique<robot::finch2::NamedFinch>(finch_name, std::move(wait));
    };
}

/// Describes the robot's problem in a few words. `status.problem` must be set.
std::string describe_robot_problem(const robot::Status& status) {
    // A link reports none_found until its first search ends, which by Bluetooth takes seconds.
    const bool is_connecting =
        status.problem == robot::Problem::none_found && !status.finch_name.empty();
    return is_connecting ? "connecting" : short_description(*status.problem);
}

}  // namespace

Robots::Robots(FinchMode mode, const Options& options, Clock& clock, RobotLog& log, Warn warn)
    : mode_(mode),
      uses_virtual_clock_(options.headless && !options.sound),
      is_buzzer_off_(options.limits.quiet),
      clock_(clock),
      log_(log),
      warn_(std::move(warn)),
      update_event_(eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)),
      speakers_([this] { eventfd_write(update_event_.get(), 1); }),
      real_link_(source_for(options.finch_name), [this] { eventfd_write(update_event_.get(), 1); }),
      simulated_link_(uses_virtual_clock_ ? virtual_clock_ : clock,
                      uses_virtual_clock_ ? Pace::instant : Pace::lifelike),
      finch_(
          wants_real(mode) ? &real_link_ : nullptr,
          mode == FinchMode::off ? nullptr : &simulated_link_, options.limits,
          [this](robot::RobotKind robot_kind, const robot::Traffic& traffic) {
              log_traffic(robot_kind, traffic);
          },
          options.finch_name) {
    if (options.sound && mode != FinchMode::off) speakers_.set_enabled(true);
}

Robots::~Robots() {
    finch_.suspend();
    report_speaker_failure();
}

bool Robots::is_audible() const {
    const bool is_simulated = finch_.status().robot_kind == robot::RobotKind::simulated;
    return !finch_.limits().quiet && (!is_simulated || speakers_.are_on());
}

void Robots::set_audible(bool audible) {
    if (finch_.status().robot_kind == robot::RobotKind::simulated) {
        speakers_.set_enabled(audible);
    } else {
        is_buzzer_off_ = !audible;
    }
    update_muting();
}

void Robots::update_muting() {
    // The speakers and a real robot's buzzer have separate switches, and neither changes the other.
    const bool uses_speakers =
        finch_.status().robot_kind == robot::RobotKind::simulated && speakers_.are_on();
    const robot::OutputLimits limits{.quiet = is_buzzer_off_ && !uses_speakers,
                                     .still = finch_.limits().still};
    if (limits != finch_.limits()) finch_.set_limits(limits);
}

void Robots::report_speaker_failure() {
    if (const auto cause = speakers_.take_failure()) warn_("There is no sound: " + *cause + '.');
}

void Robots::update() {
    // Reading the eventfd resets it, so the event loop can sleep again.
    eventfd_t count = 0;
    eventfd_read(update_event_.get(), &count);
    finch_.update();
    report_speaker_failure();
    update_muting();
    if (!wants_real(mode_)) return;
    const robot::Status& status = finch_.status();
    if (status.robot_kind == robot::RobotKind::real) speakers_.fade_out();
    if (status.problem != logged_problem_) {
        logged_problem_ = status.problem;
        log_info(robot_name(status) + ": " +
                 (status.problem ? describe_robot_problem(status) : "ready"));
    }
}

void Robots::simulate(robot::SimulatorEvent event) {
    simulated_link_.simulator().apply(event);
    simulated_link_.let_time_pass();
    update();
}

void Robots::log_traffic(robot::RobotKind robot_kind, const robot::Traffic& traffic) {
    if (robot_kind == robot::RobotKind::simulated) speakers_.handle_traffic(traffic);
    // The log's time is the real time that has passed, plus the virtual time that has passed.
    if (!uses_virtual_clock_ || robot_kind == robot::RobotKind::real) {
        const Duration virtual_time = virtual_clock_.now().time_since_epoch();
        log_.write(traffic.when - start_time_ + virtual_time, traffic);
        return;
    }
    // A script with only the simulated Finch counts no real time, so its log is always the same.
    const Duration real_time = wants_real(mode_) ? clock_.now() - start_time_ : Duration{};
    log_.write(real_time + traffic.when.time_since_epoch(), traffic);
}

std::string robot_name(const robot::Status& status) {
    return status.finch_name.empty() ? "Finch on USB" : "Finch " + status.finch_name;
}

std::string robot_short_name(const robot::Status& status) {
    return status.finch_name.empty() ? "USB" : status.finch_name;
}

std::string robot_trouble(const robot::Status& status) {
    if (!status.problem) return status.is_upright ? "" : "tilted, so it keeps still";
    const bool was_expected = status.was_found || !status.finch_name.empty();
    if (status.problem == robot::Problem::none_found && !was_expected) return {};
    return describe_robot_problem(status);
}

}  // namespace arcade
