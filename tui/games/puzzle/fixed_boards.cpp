#include "tui/games/puzzle/fixed_boards.hpp"

#include <ctime>

#include <fmt/format.h>

#include "logic/text.hpp"

namespace arcade::puzzle {
namespace {

using namespace std::chrono;

struct Lesson {
    const char* name;
    const char* coaching;
};

constexpr std::array<Lesson, lesson_count> lessons{{
    {"a move",
     "Make the digits add up to the target. Pick one, then another in its row or column: the "
     "second is added to the first."},
    {"the last digit",
     "A cell holds only one digit. 7 + 5 is 12, so it keeps the 2. Adding can make the sum go "
     "down!"},
    {"planning ahead",
     "Now you have two moves. The second starts where the first one ends, so look ahead before you "
     "pick."},
    {"taking away",
     "This move takes away. If the first digit is too small, it borrows ten: 3 - 7 is like 13 - 7, "
     "so 6."},
    {"times",
     "This move multiplies, and keeps the last digit. 6 times 3 is 18, so it keeps the 8."},
    {"sharing", "This move divides, and drops what is left over. 7 shared by 2 is 3."},
    {"going over",
     "Ending over the target loses. But you may go over on the way, if you come back down in "
     "time."},
}};

Save titled(Puzzle puzzle, const std::string& title) {
    puzzle.title = title;
    return {puzzle};
}

}  // namespace

Date today() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
}

std::string date_text(Date date) {
    const year_month_day parts(date);
    return fmt::format("{:04}-{:02}-{:02}", int{parts.year()}, unsigned{parts.month()},
                       unsigned{parts.day()});
}

std::optional<Date> parse_date(std::string_view text) {
    text = trim(text);
    if (text.size() != std::string_view("YYYY-MM-DD").size()) return {};
    const auto number = [&](int at, int length) {
        return parse_int(text.substr(at, length)).value_or(0);
    };
    const year_month_day date = year(number(0, 4)) / number(5, 2) / number(8, 2);
    if (!date.ok() || date.year() < year(1) || date_text(date) != text) return {};
    return date;
}

Save level_save(int number) {
    return titled(level(number), "Level " + std::to_string(number));
}

Save daily_save(Date date) {
    return titled(daily(date), "Daily " + date_text(date));
}

std::optional<int> level_of(const Puzzle& puzzle) {
    if (!puzzle.title.starts_with("Level ")) return {};
    const int number = parse_int(split(puzzle.title).back()).value_or(0);
    if (number < 1 || number > level_count || level_save(number).puzzle != puzzle) return {};
    return number;
}

std::optional<Date> date_of(const Puzzle& puzzle) {
    if (!puzzle.title.starts_with("Daily ")) return {};
    const auto date = parse_date(split(puzzle.title).back());
    return date && daily_save(*date).puzzle == puzzle ? date : std::nullopt;
}

std::string lesson_name(int level) {
    return level <= lesson_count ? lessons.at(level - 1).name : "";
}

std::string coaching(int level) {
    return level <= lesson_count ? lessons.at(level - 1).coaching : "";
}

}  // namespace arcade::puzzle
