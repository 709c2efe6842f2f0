// Reads the fields of a line of the history. One of the wrong type, or out of range, throws.
#pragma once

#include <nlohmann/json.hpp>

#include "logic/base/unicode.hpp"

namespace arcade {

/// A larger count marks a damaged line. The limit also keeps the totals from overflowing.
constexpr int max_count = 1'000'000'000;

/// Nothing, if the line has no such field.
template <typename Value>
std::optional<Value> field(const nlohmann::json& line, const char* name) {
    const auto found = line.find(name);
    if (found == line.end()) return {};
    return found->get<Value>();
}

inline std::optional<int> number_field(const nlohmann::json& line, const char* name, int least = 0,
                                       int most = max_count) {
    const auto number = field<double>(line, name);
    if (!number) return {};
    if (*number < least || *number > most) throw std::out_of_range(name);
    return static_cast<int>(*number);
}

inline bool flag_field(const nlohmann::json& line, const char* name) {
    return field<bool>(line, name).value_or(false);
}

/// Safe to print. Empty, if the line has no such field.
inline std::string text_field(const nlohmann::json& line, const char* name) {
    const auto text = field<std::string>(line, name);
    return text ? printable(*text, 100) : "";
}

/// The one of `values` whose name() the field has.
template <typename Values>
auto word_field(const nlohmann::json& line, const char* field_name, const Values& values)
    -> std::optional<typename Values::value_type> {
    const auto word = field<std::string>(line, field_name);
    if (!word) return {};
    for (const auto& value : values) {
        if (name(value) == *word) return value;
    }
    throw std::out_of_range(field_name);
}

/// Leaves the field out if there is no value.
template <typename Value>
void set_field(nlohmann::ordered_json& line, const char* name, const std::optional<Value>& value) {
    if (value) line[name] = *value;
}

}  // namespace arcade
