// The build uses this file in place of workbook.cpp if libxlsxwriter is not installed.
#include "tui/errors.hpp"
#include "tui/stats/stats.hpp"

namespace arcade {

std::string make_workbook(const Report& /*report*/) {
    throw FileError(
        "this finch-arcade was built without libxlsxwriter-dev, which --xlsx needs. Install that "
        "and build again, or use --csv");
}

}  // namespace arcade
