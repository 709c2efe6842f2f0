#include "tui/games/puzzle/events.hpp"

#include <nlohmann/json.hpp>

#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using headless::Json;

Json board_event(const Position& position, std::span<const Operation> operations) {
    const Grid& grid = position.grid();
    Json rows = Json::array();
    for (auto row = grid.digits.begin(); row != grid.digits.end(); row += grid.size.columns) {
        rows.push_back(std::vector<int>(row, row + grid.size.columns));
    }
    Json previews = Json::object();
    for (const Cell cell : position.choices()) {
        if (position.has_preview(cell)) previews[name(cell)] = position.preview(cell);
    }
    return {{"event", "board"},
            {"grid", rows},
            {"target", position.target()},
            {"sum", position.sum()},
            {"moves_left", position.moves_left()},
            {"current", position.current() ? Json(name(*position.current())) : Json()},
            {"operations", words::symbols(operations)},
            {"previews", previews}};
}

Json solution_event(const Solution& solution, int target) {
    Json cells = Json::array();
    for (const Cell cell : solution.line) cells.push_back(name(cell));
    return {{"event", "solution"},       {"outcome", name(outcome(solution.sum, target))},
            {"sum", solution.sum},       {"target", target},
            {"proven", solution.proven}, {"line", cells}};
}

}  // namespace arcade::puzzle
