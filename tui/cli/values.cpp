#include "tui/cli/values.hpp"

#include <charconv>

#include "logic/base/unicode.hpp"
#include "tui/errors.hpp"

namespace arcade::cli {
namespace {

/// Parses the whole of `text` as a number. Returns nullopt if any of it is not part of the number,
/// or if the number does not fit in the type.
template <typename Number>
std::optional<Number> parse_exactly(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return number;
}

}  // namespace

void refuse(std::string_view text, const std::string& expected) {
    throw UsageError(quote(text) + " is not " + expected);
}

bool read_switch(std::string_view text) {
    return read_word<bool>(text, {{"true", true}, {"false", false}});
}

bool means_unset(std::string_view text) {
    const std::string word = lower(trim(text));
    return word == "auto" || word == "none";
}

int read_int(std::string_view text) {
    const auto number = parse_int(text);
    if (!number) refuse(text, "a whole number");
    return *number;
}

int read_number(std::string_view text, int min, int max) {
    const int number = read_int(text);
    if (number < min || number > max) {
        refuse(text, "from " + std::to_string(min) + " to " + std::to_string(max));
    }
    return number;
}

std::uint64_t read_seed(std::string_view text) {
    const auto seed = parse_exactly<std::uint64_t>(trim(text));
    if (!seed) refuse(text, "a whole number from 0 to " + std::to_string(UINT64_MAX));
    return *seed;
}

double read_seconds(std::string_view text) {
    constexpr double max_seconds = 1'000'000;
    const auto seconds = parse_exactly<double>(trim(text));
    // The text "nan" parses as a double, but it fails both comparisons.
    const bool in_range = seconds && *seconds >= 0 && *seconds <= max_seconds;
    if (!in_range) refuse(text, "a number of seconds from 0 to 1000000");
    return *seconds;
}

Date read_date(std::string_view text) {
    const auto date = parse_date(text);
    if (!date) refuse(text, "a date, such as 2026-12-25");
    return *date;
}

}  // namespace arcade::cli
