#include "tui/games/puzzle/origin.hpp"

#include <charconv>

#include "logic/base/text.hpp"
#include "logic/puzzle/practice.hpp"

namespace arcade::puzzle {
namespace {

/// Returns each combination of difficulty and operations that can deal a board of this size.
std::vector<Settings> possible_deals(Size size) {
    std::vector<Settings> deals;
    for (const Difficulty difficulty : all_difficulties) {
        for (const bool mixed : {true, false})
            deals.push_back({.difficulty = difficulty, .size = size, .mixed_operations = mixed});
    }
    return deals;
}

}  // namespace

std::string BoardOrigin::label() const {
    if (level) return "Level " + std::to_string(*level);
    if (day) return "Daily " + date_text(*day);
    if (!seed) return title;
    if (rank) return "Practice, rank " + std::to_string(*rank) + ", seed " + std::to_string(*seed);
    return (difficulty ? name(*difficulty) : "Practice") + ", seed " + std::to_string(*seed);
}

BoardOrigin origin_of_random_board(const Settings& settings, std::uint64_t seed) {
    return {.seed = seed,
            .difficulty = settings.difficulty,
            .is_custom = settings.moves || settings.target};
}

BoardOrigin origin_of_practice(int rank, std::uint64_t seed) {
    return {.seed = seed, .is_practice = true, .rank = rank};
}

BoardOrigin origin_of_level(int number) {
    return {.level = number};
}

BoardOrigin origin_of_day(Date day) {
    return {.day = day};
}

BoardOrigin origin_of_file(const Puzzle& puzzle) {
    // The last word of a label is a level number, a date or a seed. Try each in turn.
    const std::string& title = puzzle.title;
    const std::string last_word = title.substr(title.rfind(' ') + 1);
    const auto is_this_board = [&](const Puzzle& other) {
        return board_id(other) == board_id(puzzle);
    };

    const int number = parse_int(last_word).value_or(0);
    if (number >= 1 && number <= level_count && origin_of_level(number).label() == title &&
        is_this_board(level(number))) {
        return origin_of_level(number);
    }
    const auto day = parse_date(last_word);
    if (day && origin_of_day(*day).label() == title && is_this_board(daily(*day)))
        return origin_of_day(*day);

    std::uint64_t seed = 0;
    std::from_chars(last_word.data(), last_word.data() + last_word.size(), seed);
    for (int rank = 1; rank <= top_rank; ++rank) {
        Random random(seed);
        BoardOrigin origin = origin_of_practice(rank, seed);
        if (origin.label() == title && is_this_board(deal_practice(rank, random))) return origin;
    }
    for (const Settings& settings : possible_deals(puzzle.grid.size)) {
        Random random(seed);
        BoardOrigin origin = origin_of_random_board(settings, seed);
        if (origin.label() == title && is_this_board(deal(settings, random))) return origin;
    }
    return {.title = title};
}

std::string board_id(const Puzzle& puzzle, std::span<const Cell> given) {
    std::vector<int> numbers{puzzle.grid.size.rows, puzzle.grid.size.columns, puzzle.target};
    numbers.insert(numbers.end(), puzzle.grid.digits.begin(), puzzle.grid.digits.end());
    for (const Operation operation : puzzle.operations) numbers.push_back(symbol(operation));
    for (const Cell cell : given) numbers.insert(numbers.end(), {cell.row, cell.column});
    return std::to_string(hash_of(numbers));
}

}  // namespace arcade::puzzle
