// `finch-arcade stats --players --xlsx`: the gradebook.
#pragma once

#include "tui/stats/report.hpp"

namespace arcade {

/// The bytes of an .xlsx file, with the sheets Marks and Attempts. Throws FileError.
std::string make_workbook(const Report& report);

}  // namespace arcade
