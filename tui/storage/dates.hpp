// Days and times, by this machine's time zone.
#pragma once

#include <chrono>
#include <ctime>
#include <optional>
#include <string>

namespace arcade {

using Date = std::chrono::sys_days;

Date local_date(std::time_t time);
/// "2026-12-25 17:16:10".
std::string local_time_text(std::time_t time);
/// Seconds until the next day begins. A change of the clocks may make it an hour out.
std::chrono::seconds time_to_midnight(std::time_t time);

/// "2026-12-25".
std::string date_text(Date date);
std::optional<Date> parse_date(std::string_view text);

}  // namespace arcade
