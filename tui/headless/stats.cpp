// `finch-arcade stats`: totals and bests, or clearing them.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "logic/text.hpp"
#include "tui/headless/commands.hpp"
#include "tui/storage/history.hpp"
#include "tui/words/words.hpp"

namespace arcade::headless {
namespace {

void show(Console& console, const GameScores& game) {
    console.say(fmt::format("{:8}{}", game.scoring.title, words::totals(game)));
    Json event{{"event", "stats"}, {"game", game.scoring.game}, {"played", game.played}};
    for (const std::string& name : game.scoring.counts) event[name] = game.totals.at(name);
    event["bests"] = Json::object();
    for (const auto& [kind, best] : game.bests()) {
        console.say(
            fmt::format("{:8}{} ({}): {}", "", words::sentence(game.scoring.best), kind, best));
        event["bests"][kind] = best;
    }
    console.emit(event);
}

void reset(Console& console) {
    const bool sure = console.confirm("Clear all the scores? They cannot be brought back.");
    if (sure) clear_history(history_path());
    console.report(sure ? "The scores are cleared." : "Nothing was cleared.",
                   {{"event", "reset"}, {"cleared", sure}});
}

}  // namespace

void show_stats(Console& console) {
    if (console.session().options().reset) return reset(console);
    const Scores scores = load_history(history_path());
    for (const GameScores& game : scores.games) show(console, game);
    if (scores.unreadable > 0) {
        console.warn(counted(scores.unreadable, "line") + " of the history could not be read.");
    }
}

}  // namespace arcade::headless
