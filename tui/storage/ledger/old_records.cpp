// An old record kept most numbers as text, and some facts only inside its `kind` or its `label`.
// Its `v` was 1 if it added to the totals, and it had a `score` only if it could set a best.
#include "tui/storage/ledger/old_records.hpp"

#include <charconv>
#include <cmath>

#include "tui/storage/ledger/fields.hpp"

namespace arcade {
namespace {

using nlohmann::json;

/// Returns the first four numbers in a text field of the old record, padded with zeros so that even
/// a damaged field has enough. For example, "3x4, 4 moves" gives 3, 4, 4 and 0.
std::array<std::uint64_t, 4> numbers_in(const json& old, const char* name) {
    const std::string text = old.value(name, "");
    std::array<std::uint64_t, 4> numbers{};
    const char* cursor = text.data();
    const char* const end = cursor + text.size();
    for (std::uint64_t& number : numbers) {
        cursor =
            std::find_if(cursor, end, [](char letter) { return letter >= '0' && letter <= '9'; });
        cursor = std::from_chars(cursor, end, number).ptr;
    }
    return numbers;
}

/// Copies those of the named fields that the old record has, converting each from text to a number.
void copy_numbers(const json& old, json& record, std::initializer_list<const char*> names) {
    for (const char* name : names) {
        if (old.contains(name)) record[name] = numbers_in(old, name)[0];
    }
}

/// Fills in the duel's fields of `record` from the old record, and returns the old rules that
/// apply.
OldReleaseRules upgrade_duel(const json& old, json& record) {
    const std::string kind = old.value("kind", "rps");
    record["rules"] = kind.substr(0, kind.find(','));
    record["learning"] = kind.ends_with("learning");
    copy_numbers(old, record, {"level", "first_to", "seed"});
    for (const char* name : {"wins", "losses", "ties"}) record[name] = old.value(name, json(0));
    record["best_streak"] = old.value("score", json(0));
    if (old.contains("winner")) record["winner"] = old["winner"];
    record["stopped"] = true;
    if (!old.contains("level")) return {.try_group = old.value("id", "")};
    // On the ladder, every seed was another try at the same level, and a retry was not help.
    return {.try_group = kind + ' ' + old.value("first_to", ""), .is_retry_free = true};
}

/// Fills in the puzzle's fields of `record` from the old record, and returns the old rules that
/// apply.
OldReleaseRules upgrade_puzzle(const json& old, json& record) {
    const auto [rows, columns, moves, unused] = numbers_in(old, "kind");
    record.update({{"board", old.value("id", "")},
                   {"rows", rows},
                   {"columns", columns},
                   {"moves", moves},
                   {"title", old.value("label", "")},
                   {"practice", old.contains("practice")}});
    copy_numbers(old, record, {"level", "target"});
    if (old.contains("date")) record["day"] = old["date"];
    for (const char* name : {"began", "difficulty"}) {
        if (old.contains(name)) record[name] = old[name];
    }
    for (const char* outcome : {"exact", "under", "over"}) {
        if (number_field(old, outcome) > 0) record["outcome"] = outcome;
    }
    // The first release kept the distance only as a score. Later ones had "3 under" or "3 over".
    if (old.contains("score")) record["short_by"] = old["score"];
    if (old.contains("ending") || old.contains("exact")) {
        const auto distance = static_cast<int>(numbers_in(old, "ending")[0] % max_count);
        record["short_by"] = old.contains("over") ? -distance : distance;
    }
    const auto try_number = std::clamp<std::uint64_t>(numbers_in(old, "try")[0], 1, max_count);
    return {.try_group = old.value("id", ""), .lowest_try_number = static_cast<int>(try_number)};
}

}  // namespace

UpgradedRecord OldRecordUpgrader::upgrade(const json& old) {
    const std::string game = old.at("game");
    json record{{"game", game},
                {"time", old.value("time", json(0))},
                {"took_help", old.contains("helped")}};
    std::string attempt_id = old.value("attempt", "");
    if (attempt_id.empty()) {
        // Make an id from the content. Leave out the player, which a rename may have changed, and
        // add a count, because two games can leave identical records.
        json content = old;
        content.erase("player");
        const std::string hash = id_for(content.dump());
        const int occurrence = ++records_by_hash_[hash];
        attempt_id = hash + '-' + std::to_string(occurrence);
    }
    record["attempt"] = attempt_id;
    record["revision"] = ++records_by_attempt_id_[attempt_id];

    OldReleaseRules old_rules;
    if (game == "guess") {
        old_rules = upgrade_guess(old, record);
    } else {
        old_rules = game == "duel" ? upgrade_duel(old, record) : upgrade_puzzle(old, record);
        old_rules.counts_in_totals = old["v"] == 1;
        old_rules.may_set_best = old.contains("score");
    }
    // Before release 2.0, a match of any length beat a ladder opponent, most records had no id of
    // their own, and no saved game named its attempt.
    old_rules.counts_at_any_length = true;
    old_rules.id_may_repeat = true;
    old_rules.saves_lack_attempt_id = true;
    return {.record = std::move(record), .old_rules = old_rules};
}

OldReleaseRules OldRecordUpgrader::upgrade_guess(const json& old, json& record) {
    auto& solved = solved_by_attempt_id_[record["attempt"]];
    if (old["v"] == 1) {
        const std::string text = old.value("average_off", "");
        double off = -1;
        std::from_chars(text.data(), text.data() + text.size(), off);
        SolvedSecret secret{.tries = number_field(old, "tries").value_or(0)};
        if (off >= 0 && std::isfinite(off)) secret.average_off = off;
        solved.push_back(secret);
    } else {
        solved.clear();  // This record began the attempt.
    }
    record["solved"] = json::array();
    for (const auto& [tries, off] : solved) {
        record["solved"].push_back({{"tries", tries}});
        if (off) record["solved"].back()["average_off"] = *off;
    }
    record["max"] = numbers_in(old, "kind")[1];
    if (old.contains("attempt")) {
        // The label is like "3 games, 1 to 100, seed 7" or "Game 2, 1 to 100, seed 7".
        const auto [count, min, max, seed] = numbers_in(old, "label");
        record[old.value("label", "").starts_with("Game") ? "first_game" : "games"] = count;
        record["seed"] = seed;
        copy_numbers(old, record, {"total"});
    } else {  // Each game stood alone, and one with fixed secrets had no score.
        record["total"] = old.value("tries", json(0));
        record["took_help"] = !old.contains("score");
    }
    if (record.contains("total")) solved_by_attempt_id_.erase(record["attempt"]);
    return {.try_group = old.value("id", ""), .may_set_best = !record["took_help"]};
}

}  // namespace arcade
