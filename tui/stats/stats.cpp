// The command `finch-arcade stats`. This file reads its flags, chooses the output format, shows one
// player's totals and bests, and clears or renames a player's scores.
#include "tui/stats/stats.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "logic/base/text.hpp"
#include "tui/arcade/commands.hpp"
#include "tui/errors.hpp"
#include "tui/storage/folders.hpp"

namespace arcade {
namespace {

using headless::Console;
using headless::Json;

/// The values of the flags of `stats`. stats_command() has the help text for each.
struct StatsFlags {
    cli::Setting<bool> reset;
    cli::Setting<bool> players;
    cli::Setting<bool> by_name;
    cli::Setting<bool> csv;
    cli::Setting<std::optional<Path>> xlsx;
    cli::Setting<std::optional<Date>> since;
    cli::Setting<std::vector<Path>> from;
    cli::Setting<std::optional<std::string>> rename;
};

/// Prints one player's totals and bests in one game, as text or as a JSON event.
void show_game_stats(Console& console, const GameScores& game) {
    console.say(fmt::format("{:8}{}", game.scoring.title, game.totals_in_words()));
    for (const GameScores::ExtraStatistic& fact : game.extra_statistics)
        console.say(fmt::format("{:8}{}", "", fact.words));
    for (const auto& [kind, best] : game.bests()) {
        console.say(fmt::format("{:8}{} ({}): {}", "", capitalised(game.scoring.best_description),
                                kind, best));
    }
    Json event{{"event", "stats"}, {"game", game.scoring.game}};
    event.update(stats_fields(game));
    console.emit(event);
}

/// Prints one player's totals and bests in every game.
void show_player_stats(Console& console, const Pupil& player, const Period& period) {
    if (!player.name.empty()) console.say("Player  " + player.name);
    for (const ScoringRules& scoring : console.session().scorings())
        show_game_stats(console, {scoring, player.ledger(), period});
}

/// Returns the player with this name. Throws FileError if any player's folder cannot be read,
/// because that folder could be this player's too.
Player find_player_or_throw(const std::string& name) {
    std::vector<std::string> problems;
    Player player = find_player(name, problems);
    if (!problems.empty()) throw FileError(problems.front());
    return player;
}

/// Carries out --reset: asks for confirmation, and then clears the current player's history.
void reset_scores(Console& console) {
    const bool confirmed = console.confirm(clear_scores_question(console.session().player()));
    if (confirmed)
        std::ranges::for_each(find_player_or_throw(console.session().player()).history_files(),
                              clear_history);
    console.report(confirmed ? "The scores are cleared." : "Nothing was cleared.",
                   {{"event", "reset"}, {"cleared", confirmed}});
}

/// Returns true if the player has any records, readable or not, or any unfinished games.
bool has_played_anything(Session& session, const Player& player) {
    History history(player.history_files(), session.scorings());
    history.catch_up();
    return !history.ledger().attempts().empty() || history.unreadable_record_count() > 0 ||
           !player.unfinished_files().empty();
}

/// Carries out --rename: gives the current player a new name, and merges them with any player who
/// already has it. Throws UsageError if the name is empty, or the player has played nothing.
void rename_from_flag(Console& console, const std::string& name) {
    Session& session = console.session();
    const Player player = find_player_or_throw(session.player());
    const std::string old_name = player.name.empty() ? "The unnamed player" : player.name;
    if (name.empty()) throw UsageError("--rename: type the new name");
    if (!has_played_anything(session, player)) {
        throw UsageError(
            "--rename: " + old_name +
            " has played nothing. Name the player with --player; stats --players lists them");
    }
    const bool merges = normalised_name(name) != normalised_name(player.name) &&
                        has_played_anything(session, find_player_or_throw(name));
    rename_player(player, name);
    console.report(old_name + " is now " + name + (merges ? ", with the games of both." : "."),
                   {{"event", "renamed"}, {"name", name}, {"merged", merges}});
}

/// Adds the pupils that the flags ask for: the current player, every player of this login, or
/// everyone under the --from folders.
void fill_roster(Roster& roster, const Session& session, const StatsFlags& flags) {
    if (!flags.players.value) {
        roster.add(find_player(session.player(), roster.problems));
    } else if (flags.from.value.empty()) {
        roster.add_from_this_login();
    } else {
        const Namesakes namesakes = flags.by_name.value ? Namesakes::merge : Namesakes::keep_apart;
        roster.add_from_folders(flags.from.value, namesakes);
        if (!roster.pupils.empty() || !roster.problems.empty()) return;
        for (const Path& folder : flags.from.value)
            print_diagnostic("no history was found under " + printable_path(folder));
    }
}

/// Throws a UsageError that names the flag, if one was typed that cannot be used with --rename.
void check_rename_flags(const StatsFlags& flags) {
    if (flags.from.source.is_typed()) {
        throw UsageError(
            "--rename does not go with --from, because it renames only this login's players. "
            "Run it on the pupil's own login");
    }
    using cli::source_if_set;
    for (const cli::Source& other :
         {source_if_set(flags.players), source_if_set(flags.by_name), source_if_set(flags.csv),
          source_if_set(flags.since), source_if_set(flags.xlsx), source_if_set(flags.reset)}) {
        if (other.is_typed()) throw UsageError("--rename does not go with " + other.name);
    }
}

/// Throws UsageError if the flags contradict each other. Only flags that were typed can clash,
/// because a typed flag overrides a setting from a config file.
void check_stats_flags(const StatsFlags& flags, const Options& options) {
    const auto is_typed = [](const auto& flag) { return flag.value && flag.source.is_typed(); };
    if (flags.reset.value && is_typed(flags.players))
        throw UsageError("--reset clears one player's scores, so it does not go with --players");
    const bool asks_for_report = is_typed(flags.players) || is_typed(flags.csv) ||
                                 is_typed(flags.since) || is_typed(flags.xlsx);
    if (flags.reset.value && asks_for_report)
        throw UsageError("--reset clears all of a player's scores, so it goes alone");
    if (flags.rename.value) check_rename_flags(flags);
    if (flags.from.source.is_typed() && !flags.players.value)
        throw UsageError("--from reads a whole class, so add --players");
    if (is_typed(flags.by_name) && !flags.players.value)
        throw UsageError("--by-name is for a whole class, so add --players");
    if (flags.xlsx.value && !flags.players.value)
        throw UsageError("--xlsx is a whole class's gradebook, so add --players");
    if (flags.xlsx.value && lower(flags.xlsx.value->extension().native()) != ".xlsx")
        throw UsageError(
            "--xlsx: the file's name must end in .xlsx, or no spreadsheet will open it");
    if (is_typed(flags.csv) && options.json && options.json_is_typed)
        throw UsageError("choose one of --csv and --json");
}

/// Prints the whole class's results as text or as JSON, or says that nobody has played.
void show_class(Console& console, const Roster& roster, const Report& report) {
    if (!report.pupils().empty())
        return console.json() ? print_class_as_json(console, report)
                              : print_class_as_text(console, report);
    if (!roster.problems.empty()) return;
    const auto since = report.period().since;
    console.say(since ? "Nobody has played since " + date_text(*since) + '.'
                      : "Nobody has played yet.");
}

/// Prints the warnings and remarks that follow a report. Throws FileError if a history could not be
/// read, because someone's results are then missing.
void print_footnotes(Console& console, const Roster& roster, const StatsFlags& flags, bool is_csv) {
    long long unreadable = 0;
    for (const Pupil& pupil : roster.pupils) unreadable += pupil.history.unreadable_record_count();
    // For a class, the remarks name each damaged history. A script also gets a warning event.
    if (unreadable > 0 && (!flags.players.value || console.json())) {
        const std::string warning =
            counted(unreadable, "line") + " of the history could not be read.";
        if (is_csv) {
            print_diagnostic(warning);  // This goes to standard error, to keep it out of the CSV.
        } else {
            console.warn(warning);
        }
    }
    console.flush();
    std::ranges::for_each(roster.remarks, print_diagnostic);
    std::ranges::for_each(roster.problems, print_diagnostic);
    if (!roster.problems.empty()) throw FileError("the results of those above are missing");
}

void run_stats(Console& console, const StatsFlags& flags) {
    const Session& session = console.session();
    check_stats_flags(flags, session.options());
    if (flags.reset.value) return reset_scores(console);
    if (flags.rename.value) return rename_from_flag(console, *flags.rename.value);
    const bool asks_for_json = console.json() && session.options().json_is_typed;
    const bool is_csv =
        flags.csv.value && !asks_for_json && (!flags.xlsx.value || flags.csv.source.is_typed());
    if (is_csv) console.use_text();

    Roster roster{.scorings = session.scorings(),
                  .before_each_history = [&] { console.loop().check_signals(); }};
    fill_roster(roster, session, flags);
    const Report report(roster, {session.today(), flags.since.value});
    if (const auto& file = flags.xlsx.value) {
        // An empty report comes from a mistake, such as a mistyped folder. It must not replace
        // a file of real marks.
        if (report.pupils().empty()) {
            std::ranges::for_each(roster.problems, print_diagnostic);
            throw FileError("nobody's games were found, so " + printable_path(*file) +
                            " was not written");
        }
        write_file(*file, make_workbook(report));
    }
    if (is_csv) {
        write_csv(console, report);
    } else if (flags.players.value) {
        show_class(console, roster, report);
    } else if (!roster.pupils.empty()) {
        show_player_stats(console, roster.pupils.front(), report.period());
    }
    if (const auto& file = flags.xlsx.value; file && !is_csv)
        console.report("\nWrote " + printable_path(*file) + '.',
                       {{"event", "saved"}, {"file", printable_path(*file)}});
    print_footnotes(console, roster, flags, is_csv);
    const bool unnamed_player_has_no_scores = report.pupils().empty() && !flags.players.value &&
                                              !flags.since.value && session.player().empty();
    if (unnamed_player_has_no_scores && !list_player_names().empty())
        print_diagnostic("Named players have scores here. Add --players, or --player NAME.");
}

}  // namespace

Json stats_fields(const GameScores& game) {
    Json fields{{"played", game.played}};
    for (std::size_t index = 0; index < game.totals.size(); ++index)
        fields[game.scoring.counts[index].name] = game.totals[index];
    if (game.average()) fields[game.scoring.average->name] = *game.average();
    for (const GameScores::ExtraStatistic& fact : game.extra_statistics)
        fields[fact.name] = fact.number;
    fields["bests"] = Json::object();
    for (const auto& [kind, best] : game.bests()) fields["bests"][kind] = best;
    return fields;
}

ArcadeCommand stats_command() {
    const auto flags = std::make_shared<StatsFlags>();
    const cli::Command usage{
        .name = "stats",
        .help = "Show your scores, or the marks of a class",
        .examples = {"finch-arcade stats --players    # a table of the whole class",
                     "finch-arcade stats --players --from class --xlsx marks.xlsx",
                     "finch-arcade stats --player Robin --json"},
        .flags = {
            cli::toggle("players", "Show the marks and totals of everyone who has played",
                        flags->players),
            cli::list_flag("from", "FOLDER",
                           "Read the players' histories from this folder instead of your own",
                           typed_path, flags->from),
            cli::toggle("by-name", "Treat the same name in different folders as one pupil",
                        flags->by_name),
            cli::command_line_only(cli::flag("xlsx", "FILE",
                                             "Write the gradebook, for Excel or LibreOffice",
                                             typed_path, flags->xlsx)),
            cli::toggle("csv", "Print a row for each attempt, for a program to read", flags->csv),
            cli::flag("since", "YYYY-MM-DD", "Leave out games played before this day",
                      cli::or_unset(cli::read_date), flags->since),
            cli::command_line_only(cli::taking_a_name(cli::flag(
                "rename", "NAME", "Rename the player. If the name is in use, merge the two players",
                read_player_name, flags->rename))),
            cli::command_line_only(
                cli::toggle("reset", "Clear the player's scores, after asking", flags->reset))}};
    return {usage, [flags](Console& console) { run_stats(console, *flags); }};
}

}  // namespace arcade
