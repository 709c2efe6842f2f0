#include "tui/storage/logs.hpp"

#include <fmt/ranges.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/spdlog.h>

#include "logic/events.hpp"
#include "logic/unicode.hpp"
#include "tui/errors.hpp"

namespace arcade {
namespace {

/// The fields after `ms`, or nothing for a sensor read.
std::string event_fields(const robot::Command& command) {
    return match(
        command,
        [](robot::Beak beak) {
            const auto [red, green, blue] = beak.colour;
            return fmt::format(R"("event":"led","rgb":[{},{},{}])", red, green, blue);
        },
        [](robot::Wheels wheels) {
            return fmt::format(R"("event":"wheels","left":{},"right":{})", wheels.left,
                               wheels.right);
        },
        [](robot::Buzz buzz) {
            return fmt::format(R"("event":"buzz","hz":{},"duration_ms":{})", buzz.hz,
                               buzz.duration.count());
        },
        [](robot::Stop) { return std::string(R"("event":"stop")"); },
        [](robot::Idle) { return std::string(R"("event":"idle")"); },
        [](robot::Sensor) { return std::string(); });
}

}  // namespace

std::optional<std::string> start_log(const std::string& level) {
    const auto logger = std::make_shared<spdlog::logger>("finch-arcade");
    spdlog::set_default_logger(logger);
    logger->set_level(spdlog::level::from_str(level));
    logger->flush_on(spdlog::level::trace);
    logger->set_error_handler([](const std::string&) {});  // The default prints over the screen.
    if (logger->level() == spdlog::level::off) return {};
    try {
        constexpr std::size_t file_bytes = 1 << 20;
        constexpr std::size_t old_files = 2;
        make_folder(folder(Home::state));  // spdlog would try for 50 ms before it gave up.
        logger->sinks().push_back(std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
            folder(Home::state) / "finch-arcade.log", file_bytes, old_files));
        return {};
    } catch (const std::exception& error) {
        return printable(error.what());
    }
}

void log_info(const std::string& message) {
    spdlog::info("{}", message);
}

RobotLog::RobotLog(Path path) : path_(std::move(path)) {
    if (!is_open()) return;
    file_.open(path_);
    if (!file_) fail("write", path_);
}

void RobotLog::write(Duration when, const robot::Traffic& traffic) {
    const auto ms = std::chrono::round<Milliseconds>(when).count();
    if (spdlog::should_log(spdlog::level::trace)) {
        spdlog::trace("At {} ms, {} {:02x}", ms, traffic.sent ? "sent" : "received",
                      fmt::join(traffic.report, " "));
    }
    if (!is_open() || !traffic.sent) return;
    const std::string fields = event_fields(*robot::decode(traffic.report));
    if (fields.empty()) return;
    file_ << "{\"ms\":" << ms << ',' << fields << "}\n";
}

void RobotLog::flush() {
    if (is_open() && !file_.flush()) throw FileError("cannot write all of " + shown(path_));
}

}  // namespace arcade
