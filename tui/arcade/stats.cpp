// `finch-arcade stats`: totals and bests, or clearing them.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "logic/text.hpp"
#include "tui/arcade/commands.hpp"
#include "tui/headless/console.hpp"

namespace arcade {
namespace {

using headless::Console;
using headless::Json;

void show(Console& console, const GameScores& game) {
    console.say(fmt::format("{:8}{}", game.scoring.title, game.totals_in_words()));
    Json event{{"event", "stats"}, {"game", game.scoring.game}, {"played", game.played}};
    for (const auto& [name, singular] : game.scoring.counts) event[name] = game.totals.at(name);
    event["bests"] = Json::object();
    for (const auto& [kind, best] : game.bests()) {
        console.say(fmt::format("{:8}{} ({}): {}", "", capitalised(game.scoring.best), kind, best));
        event["bests"][kind] = best;
    }
    console.emit(event);
}

void reset(Console& console) {
    const bool sure = console.confirm("Clear all the scores? They cannot be brought back.");
    if (sure) clear_history(console.session().history_path());
    console.report(sure ? "The scores are cleared." : "Nothing was cleared.",
                   {{"event", "reset"}, {"cleared", sure}});
}

void show_stats(Console& console, const Scores& scores) {
    for (const GameScores& game : scores.games) show(console, game);
    if (scores.unreadable > 0) {
        console.warn(counted(scores.unreadable, "line") + " of the history could not be read.");
    }
}

}  // namespace

cli::Command stats_command(const Games& games) {
    const auto resetting = std::make_shared<bool>();
    return {.name = "stats",
            .help = "Show totals and bests",
            .flags = {cli::toggle("reset", "Clear the scores, after asking", *resetting)},
            .run_headless = [&games, resetting](Console& console) {
                if (*resetting) return reset(console);
                show_stats(console, load_scores(console.session().history_path(), scorings(games)));
            }};
}

}  // namespace arcade
