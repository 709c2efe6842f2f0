#include "tui/games/puzzle/headless/events.hpp"

#include <nlohmann/json.hpp>

#include "logic/puzzle/reach.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using headless::Json;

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
        mistakes.push_back({{"pick", mistake.pick},
                            {"played", name(mistake.played)},
                            {"better", name(mistake.better)}});
    }
    if (!mistakes.empty() && !review.proven())
        text += "\nThe rest of the game is too big to prove.";
    Json endings = Json::array();
    for (const Ending& ending : review.endings) endings.push_back(ending.sum);
    console.report(text, {{"event", "review"},
                          {"endings", endings},
                          {"mistakes", mistakes},
                          {"proven", review.proven()}});
}

}  // namespace arcade::puzzle
