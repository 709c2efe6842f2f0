#include "tui/storage/record.hpp"

#include <random>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "logic/random.hpp"
#include "logic/unicode.hpp"

namespace arcade {
namespace {

// Earlier releases skip a version that they do not know, so their totals stay right too.
constexpr int version_for_totals = 1;
constexpr int version_for_attempts = 2;
/// A larger count marks a damaged line. The limit also keeps the totals from overflowing.
constexpr std::uint64_t max_count = 1'000'000'000;

void take_text(Record& record, std::string_view key, const std::string& text) {
    if (key == "game") {
        record.game = text;
    } else if (key == "kind") {
        record.kind = printable(text, 40);
    } else if (key == "id") {
        record.id = printable(text, 40);
    } else if (key == "attempt") {
        record.attempt = printable(text, 40);
    } else if (key == "player") {
        record.player = printable(text, 100);
    } else {
        record.notes.emplace(key, printable(text, 100));
    }
}

}  // namespace

std::optional<Record> parse_record(std::string_view line) {
    using Json = nlohmann::json;
    const Json object = Json::parse(line, nullptr, false);
    if (!object.is_object()) return {};
    Record record;
    bool known_version = false;
    for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
        if (key == "v") {
            record.adds_to_totals = value == version_for_totals;
            known_version = record.adds_to_totals || value == version_for_attempts;
        } else if (value.is_string()) {
            take_text(record, key, value.get_ref<const std::string&>());
        } else if (key == "time") {
            if (value.is_number_integer()) record.time = value;
        } else if (!value.is_number_unsigned() || value.get<std::uint64_t>() > max_count) {
            return {};
        } else if (key == "score") {
            record.score = value.get<long long>();
        } else {
            record.counts[key] = value.get<long long>();
        }
    }
    if (!known_version || record.game.empty()) return {};
    return record;
}

std::string record_text(const Record& record) {
    nlohmann::ordered_json object{
        {"v", record.adds_to_totals ? version_for_totals : version_for_attempts},
        {"time", record.time},
        {"game", record.game},
        {"kind", record.kind}};
    for (const auto& [name, count] : record.counts) object[name] = count;
    if (record.score) object["score"] = *record.score;
    for (const auto& [name, text] : record.notes) object[name] = text;
    if (!record.player.empty()) object["player"] = record.player;
    if (!record.attempt.empty()) object["attempt"] = record.attempt;
    if (!record.id.empty()) object["id"] = record.id;
    return object.dump();
}

std::string id_for(std::string_view label) {
    return std::to_string(hash_of(std::vector<unsigned char>(label.begin(), label.end())));
}

std::string new_attempt_key() {
    std::random_device chance;
    return fmt::format("{:08x}{:08x}", chance(), chance());
}

}  // namespace arcade
