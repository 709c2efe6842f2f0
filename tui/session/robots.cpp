#include "tui/session/robots.hpp"

#include <utility>

#include <sys/eventfd.h>

#include "robot/finch2/named_finch.hpp"
#include "robot/original/usb_bus.hpp"

namespace arcade {
namespace {

using Pace = robot::SimulatedLink::Pace;

bool wants_real(FinchMode mode) {
    return mode != FinchMode::sim && mode != FinchMode::off;
}

/// With no name, Bluetooth is left alone.
robot::LinkThread::SourceMaker source_for(const std::string& finch_name) {
    return [finch_name](robot::Wait wait) -> std::unique_ptr<robot::DeviceSource> {
        if (finch_name.empty()) return std::make_unique<robot::UsbBus>();
        return std::make_unique<robot::finch2::NamedFinch>(finch_name, std::move(wait));
    };
}

std::string problem_words(const robot::Status& status) {
    // A link reports none_found until its first search ends, which by Bluetooth takes seconds.
    const bool is_connecting =
        status.problem == robot::Problem::none_found && !status.finch_name.empty();
    return is_connecting ? "connecting" : in_brief(*status.problem);
}

}  // namespace

Robots::Robots(FinchMode mode, const Options& options, Clock& clock, RobotLog& log, Warn warn)
    : mode_(mode),
      instant_(options.headless && !options.sound),
      is_buzzer_off_(options.limits.quiet),
      clock_(clock),
      log_(log),
      warn_(std::move(warn)),
      news_(eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)),
      speakers_([this] { eventfd_write(news_.get(), 1); }),
      real_(source_for(options.finch_name), [this] { eventfd_write(news_.get(), 1); }),
      simulated_(instant_ ? virtual_clock_ : clock, instant_ ? Pace::instant : Pace::lifelike),
      finch_(
          wants_real(mode) ? &real_ : nullptr, mode == FinchMode::off ? nullptr : &simulated_,
          options.limits,
          [this](robot::Body body, const robot::Traffic& traffic) { record(body, traffic); },
          options.finch_name) {
    if (options.sound && mode != FinchMode::off) speakers_.set_enabled(true);
}

Robots::~Robots() {
    finch_.suspend();
    check_speakers();
}

bool Robots::is_audible() const {
    const bool is_simulated = finch_.status().body == robot::Body::simulated;
    return !finch_.limits().quiet && (!is_simulated || speakers_.are_on());
}

void Robots::set_audible(bool audible) {
    if (finch_.status().body == robot::Body::simulated) {
        speakers_.set_enabled(audible);
    } else {
        is_buzzer_off_ = !audible;
    }
    apply_quiet();
}

/// The speakers and a real robot's buzzer are switched apart, so neither changes the other.
void Robots::apply_quiet() {
    const bool is_heard = finch_.status().body == robot::Body::simulated && speakers_.are_on();
    const robot::OutputLimits limits{is_buzzer_off_ && !is_heard, finch_.limits().still};
    if (limits != finch_.limits()) finch_.set_limits(limits);
}

void Robots::check_speakers() {
    if (const auto cause = speakers_.take_failure()) warn_("There is no sound: " + *cause + '.');
}

void Robots::update() {
    eventfd_t count = 0;
    eventfd_read(news_.get(), &count);
    finch_.update();
    check_speakers();
    apply_quiet();
    if (!wants_real(mode_)) return;
    const robot::Status& status = finch_.status();
    if (status.body == robot::Body::real) speakers_.fade_out();
    if (std::exchange(logged_problem_, status.problem) != status.problem) {
        log_info(robot_name(status) + ": " + (status.problem ? problem_words(status) : "ready"));
    }
}

void Robots::simulate(robot::SimulatorEvent mishap) {
    simulated_.simulator().apply(mishap);
    simulated_.let_time_pass();
    update();
}

/// The log's time is the real time that has passed, and the virtual time on top of it.
void Robots::record(robot::Body body, const robot::Traffic& traffic) {
    if (body == robot::Body::simulated) speakers_.handle_traffic(traffic);
    if (!instant_ || body == robot::Body::real) {
        return log_.write(traffic.when - began_ + virtual_clock_.now().time_since_epoch(), traffic);
    }
    // A script with only the simulated Finch counts no real time, so its log is always the same.
    const Duration real = wants_real(mode_) ? clock_.now() - began_ : Duration{};
    log_.write(real + traffic.when.time_since_epoch(), traffic);
}

std::string robot_name(const robot::Status& status) {
    return status.finch_name.empty() ? "Finch on USB" : "Finch " + status.finch_name;
}

std::string robot_place(const robot::Status& status) {
    return status.finch_name.empty() ? "USB" : status.finch_name;
}

std::string robot_trouble(const robot::Status& status) {
    if (!status.problem) return status.is_upright ? "" : "not level, so it keeps still";
    const bool was_expected = status.was_found || !status.finch_name.empty();
    if (status.problem == robot::Problem::none_found && !was_expected) return {};
    return problem_words(status);
}

}  // namespace arcade
