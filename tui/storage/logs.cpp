#include "tui/storage/logs.hpp"

#include <cerrno>
#include <cstdio>
#include <fstream>

#include <fcntl.h>
#include <fmt/ranges.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/spdlog.h>

#include "logic/base/match.hpp"
#include "logic/base/unicode.hpp"
#include "tui/errors.hpp"
#include "tui/storage/folders.hpp"

namespace arcade {
namespace {

/// The text that begins every line of a robot log.
constexpr std::string_view robot_log_prefix = R"({"ms":)";

/// Returns true if the path is an ordinary file with contents that are not a robot log.
bool holds_something_else(const Path& path) {
    if (!file_exists(path) || !is_regular_file(path) || is_empty(path)) return false;
    std::string start(robot_log_prefix.size(), ' ');
    std::ifstream(path).read(start.data(), std::ssize(start));
    return start != robot_log_prefix;
}

/// Opens the robot log for writing, and returns its descriptor. Returns -1 if the path is empty.
int open_robot_log(const Path& path) {
    if (path.empty()) return -1;
    // Opening /dev/stdout again would give a second file offset, and the log would overwrite the
    // game's output. dup() shares the offset.
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        if (is_same_file(stream, path)) return dup(stream);
    }
    if (holds_something_else(path)) {
        throw FileError("cannot write the robot's log over " + printable_path(path) +
                        ": it holds something else. Name another file, or delete it first.");
    }
    return open_or_create(path, O_WRONLY | O_TRUNC);
}

/// Returns the JSON fields that describe a command in the robot log. Returns an empty string for a
/// sensor read, which is not logged.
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
        constexpr std::size_t max_file_bytes = 1 << 20;
        constexpr std::size_t old_files_to_keep = 2;
        make_folder(app_folder(XdgBase::state));  // If this fails, spdlog would retry for 50 ms.
        const Path path = app_folder(XdgBase::state) / "finch-arcade.log";
        // If the log rotated in a run under sudo, root owns the new file. Move that file aside.
        if (access(path.c_str(), W_OK) != 0 && errno == EACCES)
            std::rename(path.c_str(), (app_folder(XdgBase::state) / "finch-arcade.1.log").c_str());
        create_file(path);  // Unlike spdlog, this gives it to the folder's owner.
        logger->sinks().push_back(std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
            path, max_file_bytes, old_files_to_keep));
        return {};
    } catch (const std::exception& error) {
        return printable(error.what());
    }
}

void log_info(const std::string& message) {
    spdlog::info("{}", message);
}

RobotLog::RobotLog(const Path& path)
    : path_(path), file_(open_robot_log(path)), output_(file_.get(), path) {}

void RobotLog::write(Duration when, const robot::Traffic& traffic) {
    const auto ms = std::chrono::round<Milliseconds>(when).count();
    if (traffic.packet.size > 0 && spdlog::should_log(spdlog::level::trace)) {
        spdlog::trace("At {} ms, {} {:02x}", ms, traffic.is_to_robot ? "sent" : "received",
                      fmt::join(traffic.packet.bytes(), " "));
    }
    if (!file_.is_open() || !traffic.command) return;
    const std::string fields = event_fields(*traffic.command);
    if (fields.empty()) return;
    output_.add(fmt::format("{}{},{}}}\n", robot_log_prefix, ms, fields));
}

void RobotLog::close() {
    if (file_.is_open() && !file_.close()) throw_file_error("write to", path_);
}

}  // namespace arcade
