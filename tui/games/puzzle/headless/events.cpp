#include "tui/games/puzzle/headless/events.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "logic/base/text.hpp"
#include "logic/puzzle/reach.hpp"
#include "tui/games/puzzle/headless/sentences.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using headless::Json;

namespace {

/// Returns the digits in these cells, as a JSON array.
Json digits_in(const Position& position, const std::vector<Cell>& cells) {
    Json digits = Json::array();
    for (const Cell cell : cells) digits.push_back(int{position.grid()[cell]});
    return digits;
}

}  // namespace

Json board_event(const Position& position, std::span<const Operation> operations, bool unaided) {
    const Grid& grid = position.grid();
    Json rows = Json::array();
    for (auto row = grid.digits.begin(); row != grid.digits.end(); row += grid.size.columns) {
        rows.push_back(std::vector<int>(row, row + grid.size.columns));
    }
    Json previews = Json::object();
    Json dead_ends = Json::array();
    for (const Cell cell : position.choices()) {
        if (!unaided && is_dead_end(position, cell)) dead_ends.push_back(name(cell));
        if (position.has_preview(cell)) previews[name(cell)] = position.preview(cell);
    }
    return {{"event", "board"},
            {"grid", rows},
            {"target", position.target()},
            {"sum", position.sum()},
            {"moves_left", position.moves_left()},
            {"current", position.current() ? Json(name(*position.current())) : Json()},
            {"operations", words::symbols(operations)},
            {"previews", previews},
            {"all_operations", words::symbols(position.operations())},
            {"out_of_reach", dead_ends}};
}

Json solution_event(const Solution& solution, int target) {
    Json cells = Json::array();
    for (const Cell cell : solution.picks) cells.push_back(name(cell));
    return {{"event", "solution"},       {"outcome", name(outcome(solution.sum, target))},
            {"sum", solution.sum},       {"target", target},
            {"proven", solution.proven}, {"line", cells}};
}

void report_row(headless::Console& console, const Position& position, std::string_view number) {
    const Size size = position.grid().size;
    const int row = parse_int(number).value_or(0);
    if (row < 1 || row > size.rows)
        return console.refuse(fmt::format("Type row and a number from 1 to {}.", size.rows));
    std::vector<Cell> cells;
    cells.reserve(size.columns);
    for (int column = 0; column < size.columns; ++column) cells.push_back({row - 1, column});
    console.report(fmt::format("Row {}: {}", row, cells_in_words(position, cells)),
                   {{"event", "row"}, {"row", row}, {"digits", digits_in(position, cells)}});
}

void report_column(headless::Console& console, const Position& position, std::string_view letter) {
    const Size size = position.grid().size;
    const std::string label = lower(letter);
    const int column = label.size() == 1 ? label.front() - 'a' : -1;
    if (column < 0 || column >= size.columns) {
        const char last_letter = static_cast<char>('a' + size.columns - 1);
        return console.refuse(fmt::format("Type column and a letter from a to {}.", last_letter));
    }
    std::vector<Cell> cells;
    cells.reserve(size.rows);
    for (int row = 0; row < size.rows; ++row) cells.push_back({row, column});
    console.report(
        fmt::format("Column {}: {}", label, cells_in_words(position, cells)),
        {{"event", "column"}, {"column", label}, {"digits", digits_in(position, cells)}});
}

void report_review(headless::Console& console, const Puzzle& puzzle, const Picks& played,
                   int given_pick_count) {
    Reviewer reviewer(puzzle, played, given_pick_count);
    while (!reviewer.done()) {
        reviewer.step();
        console.loop().check_signals();
    }
    const Review& review = reviewer.review();
    std::string text = words::review_summary(review, puzzle);
    Json mistakes = Json::array();
    for (const Mistake& mistake : review.mistakes) {
        // The summary has already explained the first mistake.
        if (!mistakes.empty()) text += '\n' + words::explain(review, mistake, puzzle.target);
        mistakes.push_back({{"pick", mistake.pick_index},
                            {"played", name(mistake.played)},
                            {"better", name(mistake.better)}});
    }
    if (!mistakes.empty() && !review.proven())
        text += "\nThe game is too big to check fully, so there may be other mistakes.";
    Json endings = Json::array();
    for (const BestEnding& ending : review.best_endings) endings.push_back(ending.sum);
    console.report(text, {{"event", "review"},
                          {"endings", endings},
                          {"mistakes", mistakes},
                          {"proven", review.proven()}});
}

}  // namespace arcade::puzzle
