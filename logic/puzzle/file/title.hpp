// The title, the one free text in a board file, where quotes, commas and # may mean themselves.
#pragma once

#include <string>
#include <string_view>

namespace arcade::puzzle::file {

/// The title that a line of the heading gives: printable, and cut after 80 characters.
std::string title_from_heading(std::string_view line);

/// The same for a line that starts with the title key.
std::string title_from_setting(std::string_view line);

/// The value to write after the key, in quotes if it would not read back without them.
std::string title_as_value(std::string_view title);

}  // namespace arcade::puzzle::file
