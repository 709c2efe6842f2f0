#include "tui/storage/ledger/record.hpp"

#include "tui/storage/ledger/fields.hpp"
#include "tui/storage/ledger/history_file.hpp"

namespace arcade {
namespace {

/// The version of the record format that this release writes, in the field "v".
constexpr int record_version = 3;

/// Parses JSON without throwing. Invalid text gives a "discarded" value, which has no fields.
nlohmann::json parse_json_or_discard(std::string_view text) {
    constexpr bool allow_exceptions = false;
    return nlohmann::json::parse(text, nullptr, allow_exceptions);
}

}  // namespace

std::string attempt_record(const Attempt& attempt, const std::string& player) {
    nlohmann::ordered_json record{{"v", record_version},
                                  {"attempt", attempt.id},
                                  {"revision", attempt.revision},
                                  {"time", attempt.time},
                                  {"game", attempt.game()}};
    if (!player.empty()) record["player"] = player;
    attempt.write(record);
    if (attempt.took_help) record["took_help"] = true;
    if (attempt.moves_undone > 0) record["taken_back"] = attempt.moves_undone;
    return record.dump() + '\n';
}

std::string name_record(const std::string& player) {
    return nlohmann::ordered_json{{"v", record_version}, {"player", player}}.dump() + '\n';
}

std::optional<std::string> last_name_in(const Path& history) {
    // Parsing every record would double the time of a report. So collect the records that mention
    // a player, and parse them from the last one backward.
    std::vector<std::string> candidates;
    Bookmark start;
    read_new_records(history, start, [&](std::string_view text) {
        if (text.find(R"("player")") != std::string_view::npos) candidates.emplace_back(text);
    });
    std::ranges::reverse(candidates);
    for (const std::string& text : candidates) {
        const auto record = parse_json_or_discard(text);
        if (record.contains("v") && record.contains("player") && record["player"].is_string())
            return text_field(record, "player");
    }
    return {};
}

std::unique_ptr<Attempt> RecordParser::parse(std::string_view text) {
    ++record_count_;
    try {
        const auto record = parse_json_or_discard(text);
        const int version = number_field(record, "v", 1, record_version).value();
        if (version == record_version)
            return record.contains("game") ? build_attempt(record) : nullptr;
        const UpgradedRecord upgraded = upgrader_.upgrade(record);
        auto attempt = build_attempt(upgraded.record);
        attempt->old_rules = upgraded.old_rules;
        return attempt;
    } catch (const std::exception&) {  // A field is missing, of the wrong type, or out of range.
        ++unreadable_count_;
        return nullptr;
    }
}

std::unique_ptr<Attempt> RecordParser::build_attempt(const nlohmann::json& record) const {
    const auto scoring =
        std::ranges::find(*scorings_, text_field(record, "game"), &ScoringRules::game);
    if (scoring == scorings_->end()) throw std::out_of_range("game");
    auto attempt = scoring->read(record);
    attempt->id = record.at("attempt");
    attempt->revision = number_field(record, "revision").value();
    constexpr double year_9999 = 253'402'200'000;
    attempt->time = static_cast<std::time_t>(std::clamp<double>(record.at("time"), 0, year_9999));
    attempt->took_help = flag_field(record, "took_help");
    attempt->moves_undone = number_field(record, "taken_back").value_or(0);
    return attempt;
}

}  // namespace arcade
