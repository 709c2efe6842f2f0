// `finch-arcade stats`: its flags, and one player's totals and bests.
#include "tui/arcade/stats/stats.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "logic/text.hpp"
#include "tui/arcade/commands.hpp"
#include "tui/errors.hpp"

namespace arcade {
namespace {

using headless::Console;
using headless::Json;

struct StatsFlags {
    cli::Setting<bool> reset;
    cli::Setting<bool> players;
    cli::Setting<bool> csv;
    cli::Setting<std::optional<Date>> since;
    cli::Setting<std::vector<Path>> from;
    cli::Setting<std::optional<std::string>> rename;
};

void show(Console& console, const GameScores& game) {
    const Date today = console.session().today();
    console.say(fmt::format("{:8}{}", game.scoring.title, game.totals_in_words()));
    for (const Progress::Fact& fact : game.facts(today))
        console.say(fmt::format("{:8}{}", "", fact.words));
    for (const auto& [kind, best] : game.bests()) {
        console.say(fmt::format("{:8}{} ({}): {}", "", capitalised(game.scoring.best), kind, best));
    }
    Json event{{"event", "stats"}, {"game", game.scoring.game}};
    event.update(stats_fields(game, today));
    console.emit(event);
}

void show_own(Console& console, Roll& roll) {
    const Pupil& player = roll.pupils.front();
    const Past past = read_past(player.histories, roll.scorings, roll.since);
    roll.unreadable_lines = past.unreadable_lines;
    if (!player.name.empty()) console.say("Player  " + player.name);
    for (const GameScores& game : past.scores.games) show(console, game);
}

void reset(Console& console) {
    const bool sure = console.confirm(clear_scores_question(console.session().player()));
    if (sure) console.session().clear_scores();
    console.report(sure ? "The scores are cleared." : "Nothing was cleared.",
                   {{"event", "reset"}, {"cleared", sure}});
}

bool has_anything(const Player& player) {
    return !player.unfinished().empty() ||
           std::ranges::any_of(player.histories(),
                               [](const Path& file) { return owner_of(file).has_value(); });
}

void rename(Console& console, const std::string& name) {
    const Player& player = console.session().own_files();
    const std::string old = player.name.empty() ? "The unnamed player" : player.name;
    if (name.empty()) throw UsageError("--rename: type the new name");
    if (!has_anything(player)) {
        throw UsageError("--rename: " + old +
                         " has played nothing. Say whom to rename with --player");
    }
    const bool merges =
        player_key(name) != player_key(player.name) && has_anything(find_player(name));
    rename_player(player, name);
    console.report(old + " is now " + name + (merges ? ", with the games of both." : "."),
                   {{"event", "renamed"}, {"name", name}, {"merged", merges}});
}

Roll call_roll(Session& session, const StatsFlags& flags, const Games& games) {
    Roll roll{.scorings = scorings(games), .since = flags.since.value};
    if (!flags.players.value) {
        roll.pupils = {{session.player(), session.own_files().histories()}};
    } else if (!flags.from.value.empty()) {
        roll.pupils = collect_pupils(flags.from.value, roll.problems);
        if (roll.pupils.empty() && roll.problems.empty()) {
            for (const Path& folder : flags.from.value)
                complain("no history was found under " + shown(folder));
        }
    } else {
        for (const Player& player : list_players(roll.problems))
            roll.pupils.push_back({player.name, player.histories()});
    }
    std::ranges::sort(roll.pupils, comes_before, &Pupil::name);
    return roll;
}

void check(const StatsFlags& flags, bool is_json) {
    if (flags.reset.value && flags.players.value)
        throw UsageError("--reset clears one player's scores, so it does not go with --players");
    const bool reports = flags.players.value || flags.csv.value || flags.since.source.is_typed();
    if (flags.reset.value && reports)
        throw UsageError("--reset clears all of a player's scores, so it goes alone");
    if (flags.rename.value && (reports || flags.reset.value))
        throw UsageError("--rename goes only with --player");
    if (flags.from.source.is_typed() && !flags.players.value)
        throw UsageError("--from reads a whole class, so add --players");
    if (flags.csv.value && is_json) throw UsageError("choose one of --csv and --json");
}

void run_stats(Console& console, const StatsFlags& flags, const Games& games) {
    check(flags, console.json());
    if (flags.reset.value) return reset(console);
    if (flags.rename.value) return rename(console, *flags.rename.value);

    Roll roll = call_roll(console.session(), flags, games);
    if (flags.csv.value) {
        write_csv(console, roll);
    } else if (flags.players.value) {
        show_players(console, roll);
    } else {
        show_own(console, roll);
    }
    if (roll.unreadable_lines > 0) {
        const std::string warning =
            counted(roll.unreadable_lines, "line") + " of the history could not be read.";
        flags.csv.value ? complain(warning) : console.warn(warning);
    }
    if (roll.problems.empty()) return;
    console.flush();
    for (const std::string& problem : roll.problems) complain(problem);
    throw FileError("the results of those above are missing");
}

}  // namespace

Past Roll::read(const Pupil& pupil) {
    try {
        Past past = read_past(pupil.histories, scorings, since);
        unreadable_lines += past.unreadable_lines;
        return past;
    } catch (const FileError& error) {
        problems.push_back((pupil.name.empty() ? "(no name)" : pupil.name) + ": " + error.what());
        return {Scores(scorings)};
    }
}

Json stats_fields(const GameScores& game, Date today) {
    Json fields{{"played", game.played}};
    for (const auto& [name, singular] : game.scoring.counts) fields[name] = game.totals.at(name);
    if (game.average()) fields[game.scoring.average->name] = *game.average();
    for (const Progress::Fact& fact : game.facts(today)) fields[fact.name] = fact.number;
    fields["bests"] = Json::object();
    for (const auto& [kind, best] : game.bests()) fields["bests"][kind] = best;
    return fields;
}

ArcadeCommand stats_command(const Games& games) {
    const auto flags = std::make_shared<StatsFlags>();
    const cli::Command usage{
        .name = "stats",
        .help = "Show totals and bests",
        .examples = {"finch-arcade stats --players    # a table of the whole class",
                     "finch-arcade stats --players --csv --since 2027-01-04 > marks.csv",
                     "finch-arcade stats --player Robin --json"},
        .flags = {
            cli::toggle("players", "A table of everyone who has played", flags->players),
            cli::list_flag("from", "FOLDER", "Those whose histories are under this folder",
                           typed_path, flags->from),
            cli::toggle("csv", "A row for each attempt, for a spreadsheet", flags->csv),
            cli::flag("since", "YYYY-MM-DD", "Only from that day on", cli::or_unset(read_date),
                      flags->since),
            cli::flag("rename", "NAME", "Give the player this name, joining anyone who has it",
                      read_player_name, flags->rename),
            cli::toggle("reset", "Clear the player's scores, after asking", flags->reset)}};
    return {usage, [&games, flags](Console& console) { run_stats(console, *flags, games); }};
}

}  // namespace arcade
