#include "robot/finch2/driver.hpp"

#include "robot/finch2/odometer_motion.hpp"
#include "robot/problem.hpp"

namespace arcade::robot::finch2 {
namespace {

/// The shortest time between two commands. The makers' slowest program leaves the same gap.
constexpr Duration command_gap = 30ms;
/// The shortest time between two notes. Bluetooth delivers commands in bursts that are up to this
/// far apart, and if two notes came in one burst, only the second would be heard.
constexpr Duration note_gap = 70ms;
/// How long the robot may send no report before it counts as lost. Reports normally come about 30
/// times a second. BlueZ would take 4 s to notice that the robot has gone.
constexpr Duration report_timeout = 1s;
/// How many times to ask for the version. The robot sends each reply once, and it can be lost.
constexpr int max_version_requests = 4;
/// How long to wait for the reply to each request for the version.
constexpr Duration version_timeout = 400ms;
/// Wheels that turn this many times slower than we assume count as held or broken.
constexpr int stuck_slowdown = 4;
/// How often an idle robot is sent a command. It switches off after ten minutes without one.
constexpr Duration keep_awake_interval = 1min;
/// Wheels that move no further than this between two reports are at rest. It is one encoder tick.
constexpr Angle max_travel_at_rest = Angle::turned(full_speed, 1ms);

/// Returns the first time from `wanted` on that is at least `gap` after `last`.
Time first_time_after_gap(Time wanted, Deadline last, Duration gap) {
    return last ? std::max(wanted, *last + gap) : wanted;
}

}  // namespace

Finch2Driver::Finch2Driver(std::unique_ptr<Channel> channel, Clock& clock, Listener listener)
    : Driver(clock, std::move(listener)), channel_(std::move(channel)) {}

void Finch2Driver::greet() {
    microbit_ = ask_version();
    send(EncodedCommand::stop_all());
    record_sent(Stop{});
    send(EncodedCommand::start_reports(microbit_));
    await_report();
}

Microbit Finch2Driver::ask_version() {
    for (int request = 0; request < max_version_requests; ++request) {
        send(EncodedCommand::ask_version());
        const Time asked_at = clock_.now();
        while (const auto packet = receive(asked_at + version_timeout)) {
            reply_time_ = clock_.now() - asked_at;
            if (const auto microbit = decode_version(*packet)) return *microbit;
        }
    }
    throw RobotError(Problem::not_answering);
}

void Finch2Driver::ping() {
    read_waiting_reports();
    await_report();
}

void Finch2Driver::await_report() {
    const Time limit = clock_.now() + report_timeout;
    while (const auto packet = receive(limit)) {
        if (decode_report(*packet, microbit_)) return;
    }
    throw RobotError(Problem::not_answering);
}

void Finch2Driver::park() noexcept {
    send_times_ = {};
    active_swing_.reset();
    icon_ = {};
    try {
        send(EncodedCommand::stop_all());
        record_sent(Stop{});
        record_sent(Buzz{});
    } catch (...) {
        return;  // The connection is down. The robot finishes its turn, and stops by itself.
    }
}

void Finch2Driver::light(Colour colour, Icon icon) {
    record_sent(Beak{colour});
    if (!send_times_.lights) send_times_.lights = clock_.now();
    if (icon == icon_) return;
    icon_ = icon;
    // The delay lets the routine's first swing, which is more urgent, go before the icon.
    send_times_.display = clock_.now() + command_gap;
}

void Finch2Driver::sound(Buzz buzz) {
    // No command silences only the buzzer. So to end a note, we replace it with the shortest one.
    queued_note_ = buzz.hz != 0 ? buzz : Buzz{.hz = pose().last_note_hz, .duration = shortest_tone};
    record_sent(buzz);
    send_times_.note = first_time_after_gap(clock_.now(), last_note_sent_at_, note_gap);
}

void Finch2Driver::turn(int speed, Duration length) {
    if (speed != pose().turn_speed) record_sent(Wheels{.left = speed, .right = -speed});
    if (speed == 0) return;  // The last swing ends by itself.
    active_swing_ = ActiveSwing{.speed = speed,
                                .length = length,
                                .start_heading = latest_report_.value().odometer.heading,
                                .requested_at = clock_.now()};
    are_wheels_stuck_ = false;
    send_times_.wheels = clock_.now();
}

std::unique_ptr<Motion> Finch2Driver::make_motion() const {
    return make_odometer_motion();
}

Deadline Finch2Driver::next_send() const {
    const Deadline first = send_times_.first();
    if (!first) return {};
    return first_time_after_gap(*first, last_sent_at_, command_gap);
}

void Finch2Driver::send_next() {
    const Time now = clock_.now();
    if (const Deadline due = next_send(); !due || *due > now) return;
    const Deadline first = send_times_.first();
    if (first == send_times_.lights || first == send_times_.note) {
        send_lights_and_note(now);
    } else if (first == send_times_.wheels) {
        send_times_.wheels.reset();
        send(active_swing_ ? EncodedCommand::turn(active_swing_->speed, active_swing_->length)
                           : EncodedCommand::stop_wheels());
    } else {
        send_times_.display.reset();
        send(EncodedCommand::display(icon_));
    }
}

void Finch2Driver::send_lights_and_note(Time now) {
    send_times_.lights.reset();
    const bool is_note_due = send_times_.note && *send_times_.note <= now;
    if (!is_note_due) return send(EncodedCommand::lights(pose().beak));

    // A note that starts late is shortened to end on time, but keeps at least half of its length.
    const auto time_left = std::chrono::round<Milliseconds>(pose().last_note_ends_at - now);
    const Buzz note{.hz = queued_note_.hz,
                    .duration = std::max(time_left, queued_note_.duration / 2)};
    send_times_.note.reset();
    last_note_sent_at_ = now;
    send(EncodedCommand::lights(pose().beak, note));
}

void Finch2Driver::send(const EncodedCommand& command) {
    clock_.sleep_until(first_time_after_gap(clock_.now(), last_sent_at_, command_gap));
    channel_->send(command);
    last_sent_at_ = clock_.now();
    record_sent(std::nullopt, command.packet());
}

Readings Finch2Driver::read_sensors() {
    read_waiting_reports();
    return latest_report_.value().readings;
}

Posture Finch2Driver::read_posture() {
    if (odometer().value().is_turning || !is_at_rest_) return Posture::moving;
    return latest_report_.value().readings.tilt.is_upright() ? Posture::upright : Posture::tilted;
}

std::optional<Odometer> Finch2Driver::odometer() {
    read_waiting_reports();
    const Odometer reported = latest_report_.value().odometer;
    const bool has_sent_swing = active_swing_ && !send_times_.wheels;
    if (has_sent_swing) check_swing_progress(reported);
    return Odometer{.heading = reported.heading, .is_turning = active_swing_ || send_times_.wheels};
}

void Finch2Driver::check_swing_progress(const Odometer& reported) {
    const ActiveSwing swing = *active_swing_;
    // Progress is measured as the time that the travel so far should have taken.
    const Duration progress = (reported.heading - swing.start_heading).time_at_speed(swing.speed);

    // A late report, made before the swing began, also says that the wheels are at rest. So the
    // robot must have covered most of the distance as well.
    const bool has_finished = is_at_rest_ && progress >= swing.length * 3 / 4;
    if (has_finished) return active_swing_.reset();

    const Time give_up_at = swing.requested_at + report_timeout + stuck_slowdown * progress;
    if (latest_report_at_ <= give_up_at) return;
    // Queue a stop, because a wheel that is held would otherwise keep pushing.
    active_swing_.reset();
    are_wheels_stuck_ = true;
    send_times_.wheels = clock_.now();
}

void Finch2Driver::read_waiting_reports() {
    while (const auto packet = channel_->receive(0s)) handle_packet(*packet);
    const Time now = clock_.now();
    if (now > latest_report_at_ + report_timeout) throw RobotError(Problem::out_of_range);
    if (now > *last_sent_at_ + keep_awake_interval) send_times_.lights = now;
}

std::optional<Packet> Finch2Driver::receive(Time limit) {
    if (clock_.now() >= limit) return {};
    const auto packet = channel_->receive(limit - clock_.now());
    if (packet) handle_packet(*packet);
    return packet;
}

void Finch2Driver::handle_packet(const Packet& packet) {
    record_received(packet);
    if (const auto report = decode_report(packet, microbit_)) {
        // The motors may be off while the wheels still coast, so compare with the last report too.
        const Odometer now = report->odometer;
        const Angle travel = now.heading - latest_report_.value_or(*report).odometer.heading;
        is_at_rest_ = !now.is_turning && travel.magnitude() <= max_travel_at_rest;
        latest_report_ = report;
        latest_report_at_ = clock_.now();
    }
}

}  // namespace arcade::robot::finch2
