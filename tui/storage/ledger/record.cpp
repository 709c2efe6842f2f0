#include "tui/storage/ledger/record.hpp"

#include "tui/storage/ledger/fields.hpp"
#include "tui/storage/ledger/history_file.hpp"

namespace arcade {
namespace {

constexpr int line_version = 3;

}  // namespace

std::string attempt_line(const Attempt& attempt, const std::string& player) {
    nlohmann::ordered_json line{{"v", line_version},
                                {"attempt", attempt.key},
                                {"revision", attempt.revision},
                                {"time", attempt.time},
                                {"game", attempt.game()}};
    if (!player.empty()) line["player"] = player;
    attempt.write(line);
    if (attempt.took_help) line["took_help"] = true;
    if (attempt.moves_undone > 0) line["taken_back"] = attempt.moves_undone;
    return line.dump() + '\n';
}

std::string name_line(const std::string& player) {
    return nlohmann::ordered_json{{"v", line_version}, {"player", player}}.dump() + '\n';
}

std::optional<std::string> last_name_in(const Path& history) {
    std::vector<std::string> named;  // Parsing every line would take as long again as a report.
    Bookmark start;
    read_lines(history, start, [&](std::string_view text) {
        if (text.find(R"("player")") != std::string_view::npos) named.emplace_back(text);
    });
    std::ranges::reverse(named);
    for (const std::string& text : named) {
        const auto line = nlohmann::json::parse(text, nullptr, false);
        if (line.contains("v") && line.contains("player") && line["player"].is_string())
            return text_field(line, "player");
    }
    return {};
}

std::unique_ptr<Attempt> LineParser::parse(std::string_view text) {
    ++lines_;
    try {
        const auto line = nlohmann::json::parse(text, nullptr, false);
        const int version = number_field(line, "v", 1, line_version).value();
        if (version == line_version) return line.contains("game") ? attempt_in(line) : nullptr;
        const UpgradedRecord upgraded = old_lines_.upgrade(line);
        auto attempt = attempt_in(upgraded.record);
        attempt->exceptions = upgraded.exceptions;
        return attempt;
    } catch (const std::exception&) {  // A field is missing, of the wrong type, or out of range.
        ++unreadable_;
        return nullptr;
    }
}

std::unique_ptr<Attempt> LineParser::attempt_in(const nlohmann::json& line) const {
    const auto scoring = std::ranges::find(*scorings_, text_field(line, "game"), &Scoring::game);
    if (scoring == scorings_->end()) throw std::out_of_range("game");
    auto attempt = scoring->read(line);
    attempt->key = line.at("attempt");
    attempt->revision = number_field(line, "revision").value();
    constexpr double year_9999 = 253'402'200'000;
    attempt->time = static_cast<std::time_t>(std::clamp<double>(line.at("time"), 0, year_9999));
    attempt->took_help = flag_field(line, "took_help");
    attempt->moves_undone = number_field(line, "taken_back").value_or(0);
    return attempt;
}

}  // namespace arcade
