// Functions that read and write the fields of a history record, which is a JSON object. Reading a
// field throws a std::exception if its value has the wrong type or is out of range.
#pragma once

#include <nlohmann/json.hpp>

#include "logic/base/unicode.hpp"

namespace arcade {

/// The largest count, such as a number of guesses, that a line of the history file may hold. A line
/// with a larger count is treated as damaged. The limit also keeps totals from overflowing.
constexpr int max_count = 1'000'000'000;

/// Returns the value of the record's field with this name, or nullopt if there is no such field.
/// Throws if the value is not a `Value`.
template <typename Value>
std::optional<Value> field(const nlohmann::json& record, const char* name) {
    const auto found = record.find(name);
    if (found == record.end()) return std::nullopt;
    return found->get<Value>();
}

/// Returns the number in the field `name` of the JSON object `record`, without any fractional part.
/// Returns nullopt if there is no such field. Throws if the value is not a number from `least` to
/// `most`.
inline std::optional<int> number_field(const nlohmann::json& record, const char* name,
                                       int least = 0, int most = max_count) {
    const auto number = field<double>(record, name);
    if (!number) return std::nullopt;
    if (*number < least || *number > most) throw std::out_of_range(name);
    return static_cast<int>(*number);
}

/// Returns the value of the boolean field `name` in the JSON object `record`, or false if there is
/// no such field. Throws if the value is not a boolean.
inline bool flag_field(const nlohmann::json& record, const char* name) {
    return field<bool>(record, name).value_or(false);
}

/// Returns the string in the field `name` of the JSON object `record`, made safe to print. Text
/// longer than 100 characters is shortened. Returns an empty string if there is no such field.
/// Throws if the value is not a string.
inline std::string text_field(const nlohmann::json& record, const char* name) {
    constexpr std::size_t max_length = 100;
    const auto text = field<std::string>(record, name);
    return text ? printable(*text, max_length) : "";
}

/// Reads the record's field `field_name`, which holds the name of an enum value. Returns the
/// element of `values` whose name() matches, or nullopt if there is no such field. Throws if no
/// element matches.
template <typename Values>
auto enum_field(const nlohmann::json& record, const char* field_name, const Values& values)
    -> std::optional<typename Values::value_type> {
    const auto word = field<std::string>(record, field_name);
    if (!word) return std::nullopt;
    for (const auto& value : values) {
        if (name(value) == *word) return value;
    }
    throw std::out_of_range(field_name);
}

/// Sets a field of the record to `value`. Does nothing if `value` is nullopt.
template <typename Value>
void set_field(nlohmann::ordered_json& record, const char* name,
               const std::optional<Value>& value) {
    if (value) record[name] = *value;
}

}  // namespace arcade
