// `finch-arcade stats`: totals and bests, or clearing them.
#include "tui/arcade/stats.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "logic/text.hpp"
#include "tui/arcade/commands.hpp"
#include "tui/errors.hpp"

namespace arcade {
namespace {

using headless::Console;
using headless::Json;

void show(Console& console, const GameScores& game) {
    console.say(fmt::format("{:8}{}", game.scoring.title, game.totals_in_words()));
    for (const Progress::Fact& fact : game.facts())
        console.say(fmt::format("{:8}{}", "", fact.words));
    for (const auto& [kind, best] : game.bests()) {
        console.say(fmt::format("{:8}{} ({}): {}", "", capitalised(game.scoring.best), kind, best));
    }
    Json event{{"event", "stats"}, {"game", game.scoring.game}};
    event.update(stats_fields(game));
    console.emit(event);
}

void reset(Console& console) {
    const bool sure = console.confirm(clear_scores_question(console.session().player()));
    if (sure) clear_history(console.session().history_path());
    console.report(sure ? "The scores are cleared." : "Nothing was cleared.",
                   {{"event", "reset"}, {"cleared", sure}});
}

void show_stats(Console& console, const Games& games) {
    const Scores scores = load_scores(console.session().history_path(), scorings(games));
    if (!console.session().player().empty()) console.say("Player  " + console.session().player());
    for (const GameScores& game : scores.games) show(console, game);
    warn_of_unreadable(console, scores.unreadable);
}

}  // namespace

Json stats_fields(const GameScores& game) {
    Json fields{{"played", game.played}};
    for (const auto& [name, singular] : game.scoring.counts) fields[name] = game.totals.at(name);
    if (game.average()) fields[game.scoring.average->name] = *game.average();
    for (const Progress::Fact& fact : game.facts()) fields[fact.name] = fact.number;
    fields["bests"] = Json::object();
    for (const auto& [kind, best] : game.bests()) fields["bests"][kind] = best;
    return fields;
}

void warn_of_unreadable(Console& console, long long lines) {
    if (lines > 0) console.warn(counted(lines, "line") + " of the history could not be read.");
}

ArcadeCommand stats_command(const Games& games) {
    struct Flags {
        cli::Setting<bool> reset;
        cli::Setting<bool> players;
    };
    const auto flags = std::make_shared<Flags>();
    const auto run = [&games, flags](Console& console) {
        if (flags->reset.value && flags->players.value)
            throw UsageError(
                "--reset clears one player's scores, so it does not go with --players");
        if (flags->reset.value) return reset(console);
        if (flags->players.value) return show_players(console, games);
        show_stats(console, games);
    };
    const cli::Command usage{
        .name = "stats",
        .help = "Show totals and bests",
        .examples = {"finch-arcade stats --players    # a table of the whole class",
                     "finch-arcade stats --player Robin --json"},
        .flags = {cli::toggle("reset", "Clear the player's scores, after asking", flags->reset),
                  cli::toggle("players", "A table of everyone who has played", flags->players)}};
    return {usage, run};
}

}  // namespace arcade
