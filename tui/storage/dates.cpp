#include "tui/storage/dates.hpp"

#include <fmt/chrono.h>

#include "logic/base/text.hpp"

namespace arcade {
namespace {

/// Splits a timestamp into its year, month, day and time of day, in the local time zone.
std::tm local_parts(std::time_t time) {
    std::tm parts{};
    localtime_r(&time, &parts);
    return parts;
}

}  // namespace

Date local_date(std::time_t time) {
    const std::tm parts = local_parts(time);
    // std::tm counts years from 1900, and months from 0.
    return std::chrono::year(parts.tm_year + 1900) / (parts.tm_mon + 1) / parts.tm_mday;
}

std::string local_time_text(std::time_t time) {
    return fmt::format("{:%Y-%m-%d %H:%M:%S}", local_parts(time));
}

std::chrono::seconds time_to_midnight(std::time_t time) {
    using namespace std::chrono;
    const std::tm parts = local_parts(time);
    return days(1) - hours(parts.tm_hour) - minutes(parts.tm_min) - seconds(parts.tm_sec);
}

std::string date_text(Date date) {
    // A Date counts days from 1970 in UTC, so its parts are those of that midnight in UTC.
    const std::time_t midnight = std::chrono::sys_seconds(date).time_since_epoch().count();
    std::tm parts{};
    gmtime_r(&midnight, &parts);
    return fmt::format("{:%Y-%m-%d}", parts);
}

std::optional<Date> parse_date(std::string_view text) {
    using std::chrono::year;
    text = trim(text);
    constexpr std::string_view layout = "YYYY-MM-DD";
    if (text.size() != layout.size()) return {};
    const auto number_at = [&](std::string_view part) {
        return parse_int(text.substr(layout.find(part), part.size())).value_or(0);
    };
    const auto date = year(number_at("YYYY")) / number_at("MM") / number_at("DD");
    // Formatting the date again rejects text with the wrong separators, or with stray signs.
    if (!date.ok() || date.year() < year(1) || date_text(date) != text) return {};
    return date;
}

}  // namespace arcade
