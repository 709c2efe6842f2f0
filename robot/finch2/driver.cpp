#include "robot/finch2/driver.hpp"

#include "robot/problem.hpp"

namespace arcade::robot::finch2 {
namespace {

/// The makers' slowest client leaves this long between orders.
constexpr Duration order_gap = 30ms;
/// The link delivers in bursts, up to this far apart. Of two notes in one burst, only the second
/// would be heard.
constexpr Duration note_gap = 70ms;
/// Reports come about 30 times a second.
/// They stop 4 s before BlueZ notices that the robot has gone.
constexpr Duration silence_limit = 1s;
/// The version is sent once, and can be lost on the way.
constexpr int version_requests = 4;
constexpr Duration version_limit = 400ms;
/// Wheels that go this many times slower than we assume are held, or broken.
constexpr int stuck_slowness = 4;
/// The robot switches itself off after ten minutes with no order.
constexpr Duration keep_awake_interval = 1min;

/// The first time from `now` on that is at least `gap` after `last`.
Time spaced(Time now, Deadline last, Duration gap) {
    return last ? std::max(now, *last + gap) : now;
}

}  // namespace

Finch2Driver::Finch2Driver(std::unique_ptr<Channel> channel, Clock& clock, Listener listener)
    : Driver(clock, std::move(listener)), channel_(std::move(channel)) {}

void Finch2Driver::greet() {
    microbit_ = ask_version();
    send(Order::stop_all());
    note_sent(Stop{});
    send(Order::start_reports(microbit_));
    await_report();
}

Microbit Finch2Driver::ask_version() {
    for (int request = 0; request < version_requests; ++request) {
        send(Order::ask_version());
        const Time asked = clock_.now();
        while (const auto packet = receive(asked + version_limit)) {
            reply_time_ = clock_.now() - asked;
            if (const auto microbit = read_version(*packet)) return *microbit;
        }
    }
    throw RobotError(Problem::not_answering);
}

void Finch2Driver::ping() {
    catch_up();
    await_report();
}

void Finch2Driver::await_report() {
    const Time limit = clock_.now() + silence_limit;
    while (const auto packet = receive(limit)) {
        if (read_report(*packet, microbit_)) return;
    }
    throw RobotError(Problem::not_answering);
}

void Finch2Driver::park() noexcept {
    queue_ = {};
    swing_.reset();
    icon_ = {};
    try {
        send(Order::stop_all());
        note_sent(Stop{});
        note_sent(Buzz{});
    } catch (...) {
        return;  // The link is down. The robot finishes its counted turn, and stops by itself.
    }
}

void Finch2Driver::light(Colour colour, Icon icon) {
    note_sent(Beak{colour});
    if (!queue_.lights) queue_.lights = clock_.now();
    if (icon == icon_) return;
    icon_ = icon;
    queue_.display = clock_.now() + order_gap;  // After the first swing, which cannot wait.
}

void Finch2Driver::sound(Buzz buzz) {
    // No order silences the buzzer alone. So the note is replaced by the shortest there is.
    note_ = buzz.hz != 0 ? buzz : Buzz{pose().hz, shortest_tone};
    note_sent(buzz);
    queue_.note = spaced(clock_.now(), note_sent_at_, note_gap);
}

void Finch2Driver::turn(int speed, Duration length) {
    if (speed != pose().turn) note_sent(Wheels{speed, -speed});
    if (speed == 0) return;  // The last swing ends by itself.
    swing_ = {speed, length, report_.value().odometer.heading, clock_.now()};
    is_stuck_ = false;
    queue_.wheels = clock_.now();
}

Deadline Finch2Driver::next_send() const {
    const Deadline first = queue_.first();
    if (!first) return {};
    return spaced(*first, sent_at_, order_gap);
}

void Finch2Driver::send_next() {
    const Time now = clock_.now();
    if (const Deadline due = next_send(); !due || *due > now) return;
    const Deadline first = queue_.first();
    if (first == queue_.lights || first == queue_.note) return send_lights(now);
    if (first == queue_.wheels) {
        queue_.wheels.reset();
        return send(swing_ ? Order::turn(swing_->speed, swing_->length) : Order::stop_wheels());
    }
    queue_.display.reset();
    send(Order::display(icon_));
}

/// One order holds both the lights and a note.
void Finch2Driver::send_lights(Time now) {
    queue_.lights.reset();
    if (!queue_.note || *queue_.note > now) return send(Order::lights(pose().beak));
    // A note that starts late still ends on time, if at least half of it is left.
    const auto time_left = std::chrono::round<Milliseconds>(pose().silent_at - now);
    queue_.note.reset();
    note_sent_at_ = now;
    send(Order::lights(pose().beak, {note_.hz, std::max(time_left, note_.duration / 2)}));
}

void Finch2Driver::send(const Order& order) {
    clock_.sleep_until(spaced(clock_.now(), sent_at_, order_gap));
    channel_->send(order);
    sent_at_ = clock_.now();
    note_sent({}, order.packet());
}

Readings Finch2Driver::read_sensors() {
    catch_up();
    return report_.value().readings;
}

std::optional<Odometer> Finch2Driver::odometer() {
    catch_up();
    const Odometer reported = report_.value().odometer;
    if (swing_ && !queue_.wheels) follow_swing(reported);
    return Odometer{reported.heading, swing_ || queue_.wheels};
}

void Finch2Driver::follow_swing(const Odometer& reported) {
    // How long the travel so far should have taken.
    const Duration progress = (reported.heading - swing_->from) / swing_->speed;
    // A late report, made before the swing began, also says that the wheels are at rest.
    if (!reported.is_turning && progress >= swing_->length * 3 / 4) return swing_.reset();
    if (reported_at_ <= swing_->asked_at + silence_limit + stuck_slowness * progress) return;
    // A wheel that is held would push for ever.
    swing_.reset();
    is_stuck_ = true;
    queue_.wheels = clock_.now();
}

/// Reads the reports that have come, without waiting.
void Finch2Driver::catch_up() {
    while (const auto packet = channel_->receive(0s)) take(*packet);
    const Time now = clock_.now();
    if (now > reported_at_ + silence_limit) throw RobotError(Problem::out_of_range);
    if (now > *sent_at_ + keep_awake_interval) queue_.lights = now;
}

/// Nothing once the limit has passed, even if packets keep coming.
std::optional<Packet> Finch2Driver::receive(Time limit) {
    if (clock_.now() >= limit) return {};
    const auto packet = channel_->receive(limit - clock_.now());
    if (packet) take(*packet);
    return packet;
}

void Finch2Driver::take(const Packet& packet) {
    note_received(packet);
    if (const auto report = read_report(packet, microbit_)) {
        report_ = report;
        reported_at_ = clock_.now();
    }
}

}  // namespace arcade::robot::finch2
