#include "tui/games/puzzle/options.hpp"

#include "logic/base/unicode.hpp"
#include "logic/puzzle/file/messages.hpp"
#include "tui/errors.hpp"

namespace arcade::puzzle {

cli::Keywords<Difficulty> difficulty_words() {
    cli::Keywords<Difficulty> words;
    for (const Difficulty difficulty : all_difficulties)
        words.emplace_back(name(difficulty), difficulty);
    return words;
}

cli::Keywords<bool> operations_words() {
    return {{"mixed", true}, {"plus", false}};
}

Size read_size(std::string_view text) {
    // Accept "6X8" and "6×8" as well as "6x8".
    std::u32string letters = from_utf8(lower(text));
    std::ranges::replace(letters, U'×', U'x');
    const std::string normalised = to_utf8(letters);
    const std::size_t rows_end = std::min(normalised.find('x'), normalised.size());
    const std::size_t columns_start = std::min(rows_end + 1, normalised.size());
    const auto rows = parse_int(normalised.substr(0, rows_end));
    const auto columns = parse_int(normalised.substr(columns_start));
    if (!rows || !columns) cli::refuse(text, "rows x columns, such as 6x8");
    if (!is_valid_size({*rows, *columns})) throw UsageError(size_rule());
    return {*rows, *columns};
}

int read_moves(std::string_view text) {
    const int moves = cli::read_int(text);
    if (!is_valid_moves(moves)) throw UsageError(moves_rule());
    return moves;
}

void set_target(Settings& settings, std::optional<int> target) {
    if (target && !is_valid_target(*target, settings.size))
        throw UsageError(target_rule(settings.size));
    settings.target = target;
}

void set_size(Settings& settings, Size size, const Warn& warn) {
    settings.size = size;
    if (!settings.target || is_valid_target(*settings.target, size)) return;
    warn("A target of " + std::to_string(*settings.target) + " is too high for " + name(size) +
         ", so it is back on auto.");
    settings.target.reset();
}

}  // namespace arcade::puzzle
