// `finch-arcade stats --players`: everyone's totals, and their results where they played the same.
#include <clocale>

#include <nlohmann/json.hpp>

#include "tui/arcade/stats.hpp"
#include "tui/curses/drawing/text.hpp"
#include "tui/storage/players.hpp"

namespace arcade {
namespace {

using headless::Console;
using headless::Json;
using Row = std::vector<std::string>;

struct Player {
    std::string name;
    Scores scores;
    std::map<std::string, Record> by_id;

    std::string title() const { return name.empty() ? "(no name)" : name; }
};

/// Those who have played, by name.
std::vector<Player> load_players(const Games& games) {
    std::vector<Player> players;
    for (const Path& folder : player_folders()) {
        Player player{.scores = Scores(scorings(games))};
        bool has_played = false;
        player.scores.unreadable = load_history(history_in(folder), [&](const Record& record) {
            has_played = true;
            player.name = record.note("player");
            player.scores.add(record);
            if (!record.id.empty()) player.by_id.emplace(record.id, record);
        });
        if (has_played) players.push_back(player);
    }
    std::ranges::sort(players, {}, [](const Player& player) { return lower(player.name); });
    return players;
}

/// One record for each of this game's ids that two players or more have, the earliest first.
std::vector<Record> shared_in(const std::vector<Player>& players, const Scoring& scoring) {
    std::map<std::string, std::vector<Record>> by_id;
    for (const Player& player : players) {
        for (const auto& [id, record] : player.by_id) {
            if (record.game == scoring.game && scoring.result) by_id[id].push_back(record);
        }
    }
    std::vector<Record> shared;
    for (const auto& [id, records] : by_id) {
        // One that was finished from a saved file may have lost its label.
        const auto order = [](const Record& record) {
            return std::pair(record.note("label").empty(), record.time);
        };
        if (records.size() > 1) shared.push_back(std::ranges::min(records, {}, order));
    }
    std::ranges::stable_sort(shared, {}, &Record::time);
    return shared;
}

std::string label_of(const Record& record) {
    const std::string label = record.note("label");
    return label.empty() ? record.kind : label + " (" + record.kind + ')';
}

/// The first column is the players' names, and is repeated if the rest need more than one table.
void say_table(Console& console, const std::vector<Row>& rows, int gap) {
    constexpr int page_width = 80;
    std::vector<int> widths(rows.front().size());
    for (const Row& row : rows) {
        for (std::size_t at = 0; at < row.size(); ++at)
            widths[at] = std::max(widths[at], curses::width_of(row[at]));
    }
    for (std::size_t first = 1, end = 1; first < widths.size(); first = end) {
        int width = widths[0] + gap + widths[end++];
        while (end < widths.size() && width + gap + widths[end] <= page_width)
            width += gap + widths[end++];
        console.say("");
        for (const Row& row : rows) {
            std::string line = row[0] + std::string(widths[0] - curses::width_of(row[0]), ' ');
            for (std::size_t at = first; at < end; ++at) {
                line += std::string(gap + widths[at] - curses::width_of(row[at]), ' ') + row[at];
            }
            console.say(line.substr(0, line.find_last_not_of(' ') + 1));
        }
    }
}

void say_totals(Console& console, const std::vector<Player>& players) {
    std::vector<Row> rows{{""}, {"Player"}};
    const auto heading = [&](const std::string& above, const std::string& below) {
        rows[0].push_back(above);
        rows[1].push_back(below);
    };
    for (const GameScores& game : players.front().scores.games) {
        heading(game.scoring.title, "games");
        for (const Scoring::Count& count : game.scoring.counts) heading("", count.name);
        if (game.scoring.average) heading("", game.scoring.average->title);
    }
    for (const Player& player : players) {
        Row& row = rows.emplace_back(Row{player.title()});
        for (const GameScores& game : player.scores.games) {
            row.push_back(std::to_string(game.played));
            for (const Scoring::Count& count : game.scoring.counts)
                row.push_back(std::to_string(game.totals.at(count.name)));
            if (game.scoring.average) row.push_back(game.average() ? game.average_in_words() : "-");
        }
    }
    say_table(console, rows, 1);
}

void say_shared(Console& console, const std::vector<Player>& players, const Scoring& scoring) {
    const std::vector<Record> shared = shared_in(players, scoring);
    if (shared.empty()) return;
    console.say("\nEach " + scoring.noun +
                " that more than one player has finished, as they first ended it:");
    std::vector<Row> rows{{"Player"}};
    for (const Record& record : shared) {
        rows[0].push_back('#' + std::to_string(rows[0].size()));
        console.say("  " + rows[0].back() + "  " + label_of(record));
    }
    for (const Player& player : players) {
        Row& row = rows.emplace_back(Row{player.title()});
        for (const Record& record : shared) {
            const auto own = player.by_id.find(record.id);
            row.push_back(own == player.by_id.end() ? "-" : scoring.result(own->second));
        }
    }
    say_table(console, rows, 2);
}

void emit_players(Console& console, const std::vector<Player>& players) {
    std::map<std::string, std::vector<Record>> shared;
    for (const GameScores& game : players.front().scores.games)
        shared[game.scoring.game] = shared_in(players, game.scoring);
    for (const Player& player : players) {
        Json event{{"event", "player"}, {"name", player.name.empty() ? Json() : Json(player.name)}};
        for (const GameScores& game : player.scores.games) {
            Json& fields = event[game.scoring.game] = stats_fields(game);
            if (game.scoring.result) fields["shared"] = Json::array();
            for (const Record& record : shared[game.scoring.game]) {
                const auto own = player.by_id.find(record.id);
                if (own == player.by_id.end()) continue;
                fields["shared"].push_back({{"id", record.id},
                                            {"label", label_of(record)},
                                            {"result", game.scoring.result(own->second)}});
            }
        }
        console.emit(event);
    }
}

}  // namespace

void show_players(Console& console, const Games& games) {
    const std::vector<Player> players = load_players(games);
    if (players.empty()) return console.say("Nobody has played yet.");
    std::setlocale(LC_CTYPE, "C.UTF-8");  // For the widths of names in other scripts.
    console.say(counted(std::ssize(players), "player"));
    say_totals(console, players);
    for (const ArcadeGame& game : games) say_shared(console, players, game.scoring);
    emit_players(console, players);
    long long unreadable = 0;
    for (const Player& player : players) unreadable += player.scores.unreadable;
    warn_of_unreadable(console, unreadable);
}

}  // namespace arcade
