// `finch-arcade robot check`: puts one robot, or a shelf of them, through its paces.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "logic/text.hpp"
#include "robot/simulator.hpp"
#include "robot/usb/transport.hpp"
#include "tui/errors.hpp"
#include "tui/headless/commands.hpp"

namespace arcade::headless {
namespace {

using namespace robot;

/// Real time, with an ear open for signals while it sleeps.
class SessionClock : public RealClock {
public:
    explicit SessionClock(Session& session) : session_(session) {}
    void sleep_until(Time time) override { session_.wait_until(time); }

private:
    Session& session_;
};

/// One robot's check. Each step throws RobotError if the robot stops answering.
class Checkup {
public:
    /// The driver's own short waits use `driver_clock`, so that no signal can cut parking short.
    Checkup(Console& console, std::unique_ptr<Transport> transport, Clock& clock,
            Clock& driver_clock)
        : console_(console),
          session_(console.session()),
          clock_(clock),
          driver_(std::move(transport), driver_clock, [this](const Command& command) {
              if (session_.robot_log().is_open()) {
                  session_.robot_log().write(clock_.now() - began_, command);
              }
          }) {
        driver_.greet();
        player_.set_manners(session_.options().manners);
        session_.hooks.suspend = [this] {
            player_.start({}, clock_.now());
            driver_.park();
        };
    }
    Checkup(const Checkup&) = delete;
    Checkup& operator=(const Checkup&) = delete;
    ~Checkup() { session_.hooks = {}; }

    void run() {
        read_sensors();
        const Manners manners = session_.options().manners;
        perform("beak", "watch for red, then green, then blue", Act::beak_test);
        perform("buzzer", manners.quiet ? "skipped, for --quiet" : "listen for three rising notes",
                Act::buzzer_test);
        player_.check_level();
        const char* turning = player_.level() ? "watch it turn right on the spot, then back"
                                              : "skipped, as it is not level";
        perform("wheels", manners.still ? "skipped, for --still" : turning, Act::wheels_test);
    }

    /// "replies in 4 ms, 22.1 C", and what could not be tried.
    std::string in_brief() const {
        return fmt::format("replies in {:.0f} ms, {:.1f} C{}", reply_ms(), celsius_,
                           player_.level() ? "" : "; not level, so the wheels were not tried");
    }

private:
    double reply_ms() const {
        return std::chrono::duration<double, std::milli>(driver_.reply_time()).count();
    }

    void read_sensors() {
        celsius_ = celsius(driver_.read(Sensor::temperature));
        const auto lit = light(driver_.read(Sensor::light));
        const auto near = obstacles(driver_.read(Sensor::obstacles));
        const Acceleration tilt = acceleration(driver_.read(Sensor::acceleration));
        const auto seen = [](bool close) { return close ? "close" : "none"; };
        tell(fmt::format("  Reply time   {:.1f} ms\n"
                         "  Temperature  {:.1f} C\n"
                         "  Light        left {}, right {} (of 255)\n"
                         "  Obstacles    left {}, right {}\n"
                         "  Tilt         x {:.2f}, y {:.2f}, z {:.2f} g: {}",
                         reply_ms(), celsius_, lit.left, lit.right, seen(near.left),
                         seen(near.right), tilt.x, tilt.y, tilt.z,
                         tilt.level() ? "level" : "not level"),
             {{"event", "sensors"},
              {"reply_ms", reply_ms()},
              {"celsius", celsius_},
              {"light", {lit.left, lit.right}},
              {"obstacles", {near.left, near.right}},
              {"acceleration", {tilt.x, tilt.y, tilt.z}},
              {"level", tilt.level()}});
    }

    void perform(const char* part, const char* message, Act act) {
        tell(fmt::format("Testing the {}: {}.", part, message),
             {{"event", "step"}, {"part", part}, {"message", message}});
        player_.start({colours::off, &shows_for(act).front()}, clock_.now());
        while (const Deadline due = player_.advance(clock_.now())) clock_.sleep_until(*due);
        driver_.read(Sensor::temperature);  // Only a sensor read proves that it is still there.
    }

    void tell(const std::string& text, const Json& event) {
        if (session_.options().watch) return;
        console_.report(text, event);
        console_.flush();
    }

    Console& console_;
    Session& session_;
    Clock& clock_;
    const Time began_ = clock_.now();
    Driver driver_;
    ShowPlayer player_{driver_};
    double celsius_ = 0;
};

using Opener = std::function<std::unique_ptr<Transport>()>;

/// Reports a pass or a fail, and returns the problem if there was one.
std::optional<Problem> check(Console& console, const std::string& place, const Opener& open,
                             Clock& clock, Clock& driver_clock) {
    const bool watching = console.session().options().watch;
    bool found = false;
    try {
        Checkup checkup(console, open(), clock, driver_clock);
        found = true;
        if (!watching) console.say("Found the Finch (" + place + ").");
        checkup.run();
        console.report(watching ? fmt::format("PASS  {}: {}", place, checkup.in_brief())
                                : "PASS: " + checkup.in_brief() +
                                      ".\nIf you saw and heard each test, all is well.",
                       {{"event", "check"}, {"robot", place}, {"passed", true}});
        return {};
    } catch (const RobotError& error) {
        if (watching || found)
            console.say(fmt::format("FAIL  {}: {}", place, in_brief(error.problem)));
        console.emit({{"event", "check"},
                      {"robot", place},
                      {"passed", false},
                      {"problem", name(error.problem)}});
        return error.problem;
    }
}

std::optional<Problem> check(Console& console, const UsbDevice& device) {
    SessionClock clock(console.session());
    RealClock driver_clock;
    return check(
        console, "USB " + port_name(device), [&] { return open_usb(device); }, clock, driver_clock);
}

/// Checks the first robot that can be used.
std::optional<Problem> check_first(Console& console) {
    const UsbBus bus;
    Problem worst = Problem::none_found;
    for (const UsbDevice& device : bus.finches()) {
        const auto problem = check(console, device);
        if (!problem) return {};
        worst = std::max(worst, *problem);
    }
    return worst;
}

[[noreturn]] void watch(Console& console) {
    console.report(
        "Plug in each Finch in turn, and watch its beak, buzzer and wheels. Ctrl-C stops.",
        {{"event", "watching"}});
    const UsbBus bus;
    std::vector<UsbDevice> checked;
    bool advised = false;
    for (;;) {
        const std::vector<UsbDevice> plugged_in = bus.finches();
        for (const UsbDevice& device : plugged_in) {
            if (std::ranges::count(checked, device) > 0) continue;
            console.flush();
            const auto problem = check(console, device);
            console.flush();
            // A whole shelf fails this way together, and the cure is too long for its line.
            if (problem == Problem::no_permission && !std::exchange(advised, true)) {
                complain(advice(*problem));
            }
        }
        checked = plugged_in;
        console.flush();
        console.session().wait_until(RealClock().now() + 100ms);
    }
}

}  // namespace

void check_robot(Console& console) {
    const Mode mode = console.session().options().finch.value_or(Mode::usb);
    const bool watching = console.session().options().watch;
    if (mode == Mode::off) throw UsageError("with --finch off there is no robot to check");
    if (mode == Mode::sim && watching)
        throw UsageError("--watch is for real robots, not --finch sim");
    if (watching) watch(console);

    auto problem = mode == Mode::sim ? Problem::none_found : check_first(console);
    if (problem == Problem::none_found && mode != Mode::usb) {
        VirtualClock clock;
        problem = check(
            console, "simulated", [&] { return std::make_unique<Simulator>(clock); }, clock, clock);
    }
    if (problem) throw RobotError(*problem);
}

}  // namespace arcade::headless
