// `finch-arcade stats --players`: everyone's totals, and their results where they played the same.
//
// Most boards are played by one pupil alone, and keeping them all would take too much memory. So a
// first reading keeps only a hash of each, and a second keeps the results of those that came twice.
#include <clocale>
#include <deque>
#include <span>
#include <unordered_map>
#include <unordered_set>

#include <nlohmann/json.hpp>

#include "logic/text.hpp"
#include "tui/arcade/stats/stats.hpp"
#include "tui/arcade/stats/table.hpp"

namespace arcade {
namespace {

using headless::Console;
using headless::Json;

/// A board or a match that more than one pupil has finished.
struct Contest {
    std::string game;
    std::string id;
    std::string label;
    std::time_t time;  ///< When it was first finished.
};

/// How one pupil first finished one.
struct Entry {
    const Contest* contest;
    std::string result;
    int number;
    bool took_help;
    bool is_helped;
};

struct Standing {
    const Pupil* pupil;
    std::vector<GameScores> games;
    Json event;
    std::vector<Entry> entries;

    std::string title() const { return pupil->name.empty() ? "(no name)" : pupil->name; }
};

std::size_t hash_of_thing(const PastAttempt& attempt) {
    return std::hash<std::string>()(attempt.game + attempt.id);
}

/// The first attempt to be finished, at each thing that can be compared.
std::vector<PastAttempt> first_endings(const Past& past, const std::vector<Scoring>& scorings) {
    std::vector<PastAttempt> endings;
    std::unordered_set<std::size_t> seen;
    for (const PastAttempt& attempt : past.attempts) {
        const bool is_compared =
            std::ranges::find(scorings, attempt.game, &Scoring::game)->is_compared;
        if (!is_compared || attempt.id.empty() || !attempt.outcome) continue;
        if (seen.insert(hash_of_thing(attempt)).second) endings.push_back(attempt);
    }
    return endings;
}

class PlayersTable {
public:
    PlayersTable(Console& console, Roll& roll) : console_(console) {
        const std::unordered_set<std::size_t> shared = read_totals(roll);
        if (!shared.empty()) read_entries(roll, shared);
    }

    bool empty() const { return standings_.empty(); }

    void say() {
        console_.say(counted(std::ssize(standings_), "player"));
        say_totals();
        for (const GameScores& game : standings_.front().games) say_contests(game.scoring);
    }

    void emit() {
        // Scripts have always had them in this order.
        std::ranges::stable_sort(standings_, {},
                                 [](const Standing& one) { return lower(one.pupil->name); });
        for (Standing& standing : standings_) {
            Json event = standing.event;
            std::ranges::sort(standing.entries, is_earlier, &Entry::contest);
            for (const Entry& entry : standing.entries) {
                event[entry.contest->game]["shared"].push_back(
                    {{"id", entry.contest->id},
                     {"label", entry.contest->label},
                     {"result", entry.result + (entry.is_helped ? ", helped" : "")},
                     {"try", entry.number}});
            }
            console_.emit(event);
            console_.flush();
        }
    }

private:
    static bool is_earlier(const Contest* one, const Contest* other) {
        return std::tie(one->time, one->id) < std::tie(other->time, other->id);
    }

    /// Returns the hashes of the things that more than one pupil has finished.
    std::unordered_set<std::size_t> read_totals(Roll& roll) {
        std::deque<std::size_t> hashes;
        for (const Pupil& pupil : roll.pupils) {
            const Past past = roll.read(pupil);
            console_.loop().check_signals();
            if (past.attempts.empty()) continue;
            Standing& standing = standings_.emplace_back(Standing{&pupil, past.scores.games});
            standing.event = {{"event", "player"},
                              {"name", pupil.name.empty() ? Json() : Json(pupil.name)}};
            for (GameScores& game : standing.games) {
                Json& fields = standing.event[game.scoring.game] =
                    stats_fields(game, console_.session().today());
                if (game.scoring.is_compared) fields["shared"] = Json::array();
                game.progress.reset();  // It knows every board that they have played.
            }
            for (const PastAttempt& ending : first_endings(past, roll.scorings))
                hashes.push_back(hash_of_thing(ending));
        }
        std::ranges::sort(hashes);
        std::unordered_set<std::size_t> shared;
        for (std::size_t at = 1; at < hashes.size(); ++at) {
            if (hashes[at] == hashes[at - 1]) shared.insert(hashes[at]);
        }
        return shared;
    }

    void read_entries(const Roll& roll, const std::unordered_set<std::size_t>& shared) {
        for (Standing& standing : standings_) {
            const Past past = read_past(standing.pupil->histories, roll.scorings, roll.since);
            console_.loop().check_signals();
            for (const PastAttempt& ending : first_endings(past, roll.scorings)) {
                if (!shared.contains(hash_of_thing(ending))) continue;
                const Contest found{ending.game, ending.id, ending.long_label, ending.time};
                Contest& contest = contests_.emplace(hash_of_thing(ending), found).first->second;
                contest.time = std::min(contest.time, found.time);
                // One that was finished from a saved file may have lost its title.
                if (found.label.ends_with('(' + contest.label + ')')) contest.label = found.label;
                standing.entries.push_back(
                    {&contest, ending.result, ending.number, ending.took_help, ending.is_helped()});
            }
            standing.entries.shrink_to_fit();
        }
    }

    void say_totals() {
        std::vector<TableRow> rows{{""}, {"Player"}};
        for (const Standing& standing : standings_) rows.push_back({standing.title()});
        for (std::size_t at = 0; at < standings_.front().games.size(); ++at) {
            const auto has_played = [at](const Standing& one) { return one.games[at].played > 0; };
            if (std::ranges::any_of(standings_, has_played)) add_totals(rows, at);
        }
        constexpr std::size_t most_roomy_columns = 9;
        say_table(console_, rows, rows.front().size() > most_roomy_columns ? 1 : 2);
    }

    void add_totals(std::vector<TableRow>& rows, std::size_t game_number) const {
        const Scoring& scoring = standings_.front().games[game_number].scoring;
        rows[0].push_back(scoring.title);
        rows[1].emplace_back("games");
        for (const Scoring::Count& count : scoring.counts) rows[1].push_back(count.name);
        if (scoring.average) rows[1].push_back(scoring.average->title);
        rows[0].resize(rows[1].size());
        for (std::size_t at = 0; at < standings_.size(); ++at) {
            const GameScores& game = standings_[at].games[game_number];
            TableRow& row = rows[2 + at];
            row.push_back(std::to_string(game.played));
            for (const Scoring::Count& count : scoring.counts)
                row.push_back(std::to_string(game.totals.at(count.name)));
            if (scoring.average) row.push_back(game.average() ? game.average_in_words() : "-");
        }
    }

    void say_contests(const Scoring& scoring) {
        constexpr std::size_t most_to_read = 30;
        std::vector<const Contest*> all;
        for (const auto& [hash, contest] : contests_) {
            if (contest.game == scoring.game) all.push_back(&contest);
        }
        if (all.empty()) return;
        std::ranges::sort(all, is_earlier);
        const auto latest = std::span(all).last(std::min(all.size(), most_to_read));

        console_.say('\n' + scoring.title +
                     ": what more than one player has finished, as each first ended it");
        if (latest.size() < all.size())
            console_.say("These are the latest " + std::to_string(latest.size()) + " of " +
                         std::to_string(all.size()) + ". --csv has them all.");
        std::vector<TableRow> rows{{"Player"}};
        for (const Contest* contest : latest) {
            rows[0].push_back('#' + std::to_string(rows[0].size()));
            console_.say("  " + rows[0].back() + "  " + contest->label);
        }
        for (const Standing& standing : standings_) {
            TableRow& row = rows.emplace_back(TableRow{standing.title()});
            for (const Contest* contest : latest) {
                const auto own = std::ranges::find(standing.entries, contest, &Entry::contest);
                row.push_back(own == standing.entries.end() ? "-" : in_words(*own));
            }
        }
        say_table(console_, rows, 2);
    }

    static std::string in_words(const Entry& entry) {
        return entry.result + (entry.took_help ? ", helped" : "") +
               (entry.number > 1 ? ", try " + std::to_string(entry.number) : "");
    }

    Console& console_;
    std::vector<Standing> standings_;  ///< Of those who have played.
    std::unordered_map<std::size_t, Contest> contests_;
};

}  // namespace

void show_players(Console& console, Roll& roll) {
    std::setlocale(LC_CTYPE, "C.UTF-8");  // For the widths of names in other scripts.
    PlayersTable table(console, roll);
    if (!table.empty()) return console.json() ? table.emit() : table.say();
    if (!roll.problems.empty()) return;
    console.say(roll.since ? "Nobody has played since " + date_text(*roll.since) + '.'
                           : "Nobody has played yet.");
}

}  // namespace arcade
