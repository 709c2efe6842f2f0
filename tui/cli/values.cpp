#include "tui/cli/values.hpp"

#include <charconv>

#include "logic/puzzle/rules.hpp"
#include "logic/text.hpp"
#include "logic/unicode.hpp"
#include "tui/errors.hpp"

namespace arcade::cli {
namespace {

[[noreturn]] void refuse(std::string_view text, const std::string& expected) {
    throw UsageError(quote(text) + " is not " + expected);
}

void require(const puzzle::Objection& objection) {
    if (objection) throw UsageError(*objection);
}

int whole_number(std::string_view text) {
    const auto number = parse_int(text);
    if (!number) refuse(text, "a whole number");
    return *number;
}

template <typename Number>
std::optional<Number> parse_all(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size()) return {};
    return number;
}

}  // namespace

std::size_t read_word(std::string_view text, const std::vector<std::string>& words) {
    const auto found = std::ranges::find(words, lower(trim(text)));
    if (found == words.end()) refuse(text, listed(words, "or"));
    return found - words.begin();
}

bool read_switch(std::string_view text) {
    return read_word(text, {"true", "false"}) == 0;
}

int read_number(std::string_view text, int least, int most) {
    const int number = whole_number(text);
    if (number < least || number > most) {
        refuse(text, "from " + std::to_string(least) + " to " + std::to_string(most));
    }
    return number;
}

std::uint64_t read_seed(std::string_view text) {
    const auto seed = parse_all<std::uint64_t>(trim(text));
    if (!seed) refuse(text, "a whole number from 0 to " + std::to_string(UINT64_MAX));
    return *seed;
}

Duration read_seconds(std::string_view text) {
    const double seconds = parse_all<double>(trim(text)).value_or(-1);
    const bool in_range = seconds >= 0 && seconds <= 1e6;  // False for "nan" too.
    if (!in_range) refuse(text, "a number of seconds from 0 to 1000000");
    return std::chrono::duration_cast<Duration>(std::chrono::duration<double>(seconds));
}

puzzle::Size read_size(std::string_view text) {
    std::u32string letters = from_utf8(lower(text));
    std::ranges::replace(letters, U'×', U'x');
    const std::string plain = to_utf8(letters);
    const std::size_t cross = std::min(plain.find('x'), plain.size());
    const auto rows = parse_int(plain.substr(0, cross));
    const auto columns = parse_int(plain.substr(std::min(cross + 1, plain.size())));
    if (!rows || !columns) refuse(text, "rows x columns, such as 6x8");
    require(puzzle::check_size({*rows, *columns}));
    return {*rows, *columns};
}

int read_moves(std::string_view text) {
    const int moves = whole_number(text);
    require(puzzle::check_moves(moves));
    return moves;
}

int read_target(std::string_view text, puzzle::Size size) {
    const int target = whole_number(text);
    require(puzzle::check_target(target, size));
    return target;
}

}  // namespace arcade::cli
