// Converts between timestamps, calendar dates and text. A timestamp (std::time_t) counts seconds
// since 1970, and "local" means in this computer's time zone.
#pragma once

#include <chrono>
#include <ctime>
#include <optional>
#include <string>

namespace arcade {

/// A calendar day, with no time of day.
using Date = std::chrono::sys_days;

/// Returns the day on which the timestamp falls in the local time zone.
Date local_date(std::time_t time);
/// Formats the timestamp in the local time zone, such as "2026-12-25 17:16:10".
std::string local_time_text(std::time_t time);
/// Returns how long it is from `time` to the next local midnight. The result can be wrong by an
/// hour on a day when daylight saving time begins or ends.
std::chrono::seconds time_to_midnight(std::time_t time);

/// Formats the date as YYYY-MM-DD, such as "2026-12-25".
std::string date_text(Date date);
/// Parses a date written as YYYY-MM-DD. Returns nullopt if the text is not a real date in that
/// form.
std::optional<Date> parse_date(std::string_view text);

}  // namespace arcade
