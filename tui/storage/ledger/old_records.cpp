// An old line kept most numbers as text, and some facts only inside its `kind` or its `label`. Its
// `v` was 1 if it added to the totals, and it had a `score` only if it could set a best.
#include "tui/storage/ledger/old_records.hpp"

#include <charconv>
#include <cmath>

#include "tui/storage/ledger/fields.hpp"

namespace arcade {
namespace {

using nlohmann::json;

/// "3x4, 4 moves" has 3, 4 and 4. Zeros follow, so that a damaged text has enough.
std::array<std::uint64_t, 4> numbers_in(const json& old, const char* name) {
    const std::string text = old.value(name, "");
    std::array<std::uint64_t, 4> numbers{};
    const char* at = text.data();
    const char* const end = at + text.size();
    for (std::uint64_t& number : numbers) {
        at = std::find_if(at, end, [](char letter) { return letter >= '0' && letter <= '9'; });
        at = std::from_chars(at, end, number).ptr;
    }
    return numbers;
}

void copy_numbers(const json& old, json& line, std::initializer_list<const char*> names) {
    for (const char* name : names) {
        if (old.contains(name)) line[name] = numbers_in(old, name)[0];
    }
}

RuleExceptions upgrade_duel(const json& old, json& line) {
    const std::string kind = old.value("kind", "rps");
    line["rules"] = kind.substr(0, kind.find(','));
    line["learning"] = kind.ends_with("learning");
    copy_numbers(old, line, {"level", "first_to", "seed"});
    for (const char* name : {"wins", "losses", "ties"}) line[name] = old.value(name, json(0));
    line["best_streak"] = old.value("score", json(0));
    if (old.contains("winner")) line["winner"] = old["winner"];
    line["stopped"] = true;
    if (!old.contains("level")) return {.try_group = old.value("id", "")};
    // On the ladder, any seed was another try at the level, and that was no help.
    return {.try_group = kind + ' ' + old.value("first_to", ""), .is_retry_free = true};
}

RuleExceptions upgrade_puzzle(const json& old, json& line) {
    const auto [rows, columns, moves, unused] = numbers_in(old, "kind");
    line.update({{"board", old.value("id", "")},
                 {"rows", rows},
                 {"columns", columns},
                 {"moves", moves},
                 {"title", old.value("label", "")},
                 {"practice", old.contains("practice")}});
    copy_numbers(old, line, {"level", "target"});
    if (old.contains("date")) line["day"] = old["date"];
    for (const char* name : {"began", "difficulty"}) {
        if (old.contains(name)) line[name] = old[name];
    }
    for (const char* outcome : {"exact", "under", "over"}) {
        if (number_field(old, outcome) > 0) line["outcome"] = outcome;
    }
    // The first release kept the distance only as a score. Later ones had "3 under" or "3 over".
    if (old.contains("score")) line["short_by"] = old["score"];
    if (old.contains("ending") || old.contains("exact")) {
        const auto distance = static_cast<int>(numbers_in(old, "ending")[0] % max_count);
        line["short_by"] = old.contains("over") ? -distance : distance;
    }
    return {.try_group = old.value("id", ""),
            .lowest_try_number = static_cast<int>(
                std::clamp<std::uint64_t>(numbers_in(old, "try")[0], 1, max_count))};
}

}  // namespace

UpgradedRecord OldLines::upgrade(const json& old) {
    const std::string game = old.at("game");
    json line{{"game", game},
              {"time", old.value("time", json(0))},
              {"took_help", old.contains("helped")}};
    std::string key = old.value("attempt", "");
    if (key.empty()) {
        // Two games can leave equal lines, and a rename changed only the player.
        json content = old;
        content.erase("player");
        const std::string id = id_for(content.dump());
        key = id + '-' + std::to_string(++times_seen_[id]);
    }
    line["attempt"] = key;
    line["revision"] = ++times_seen_[key];

    RuleExceptions exceptions;
    if (game == "guess") {
        exceptions = upgrade_guess(old, line);
    } else {
        exceptions = game == "duel" ? upgrade_duel(old, line) : upgrade_puzzle(old, line);
        exceptions.counts_in_totals = old["v"] == 1;
        exceptions.may_set_best = old.contains("score");
    }
    // Before release 2.0, a match of any length beat a ladder opponent, most records had no key of
    // their own, and no saved game named its attempt.
    exceptions.counts_at_any_length = true;
    exceptions.key_may_repeat = true;
    exceptions.saves_lack_key = true;
    return {std::move(line), exceptions};
}

RuleExceptions OldLines::upgrade_guess(const json& old, json& line) {
    auto& solved = solved_[line["attempt"]];
    if (old["v"] == 1) {
        const std::string text = old.value("average_off", "");
        double off = -1;
        std::from_chars(text.data(), text.data() + text.size(), off);
        solved.emplace_back(number_field(old, "tries").value_or(0),
                            off >= 0 && std::isfinite(off) ? std::optional(off) : std::nullopt);
    } else {
        solved.clear();  // This line began the attempt.
    }
    line["solved"] = json::array();
    for (const auto& [tries, off] : solved) {
        line["solved"].push_back({{"tries", tries}});
        if (off) line["solved"].back()["average_off"] = *off;
    }
    line["max"] = numbers_in(old, "kind")[1];
    if (old.contains("attempt")) {
        // "3 games, 1 to 100, seed 7", or "Game 2, 1 to 100, seed 7".
        const auto [count, one, max, seed] = numbers_in(old, "label");
        line[old.value("label", "").starts_with("Game") ? "first_game" : "games"] = count;
        line["seed"] = seed;
        copy_numbers(old, line, {"total"});
    } else {  // Each game stood alone, and one with fixed secrets had no score.
        line["total"] = old.value("tries", json(0));
        line["took_help"] = !old.contains("score");
    }
    if (line.contains("total")) solved_.erase(line["attempt"]);
    return {.try_group = old.value("id", ""), .may_set_best = !line["took_help"]};
}

}  // namespace arcade
