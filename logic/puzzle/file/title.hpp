// Reads and writes a board file's title. The title needs its own rules, because it is free text in
// which quotes, commas and # can be ordinary characters.
#pragma once

#include <string>
#include <string_view>

namespace arcade::puzzle::file {

/// Extracts the title from a line of free text at the top of a board file. Removes any # comment,
/// spreadsheet quotes and control characters. Text beyond 80 characters is replaced by "...".
std::string title_from_heading(std::string_view line);

/// Extracts the title from a line such as "title: Week 3". Removes any # comment, spreadsheet
/// quotes and control characters. Text beyond 80 characters is replaced by "...".
std::string title_from_setting(std::string_view line);

/// Returns the text to write after "title:" in a board file. Control characters and surrounding
/// spaces are removed, and text beyond 80 characters is replaced by "...". The title is put in
/// quotes if it would otherwise be read back differently.
std::string title_as_value(std::string_view title);

}  // namespace arcade::puzzle::file
