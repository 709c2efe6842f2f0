#include "tui/storage/past.hpp"

#include <algorithm>
#include <unordered_map>

#include "tui/storage/history.hpp"

namespace arcade {
namespace {

void number_attempts(std::vector<PastAttempt>& attempts) {
    std::unordered_map<std::string, int> counts;
    for (PastAttempt& attempt : attempts) {
        // With no id it is not known what was played, unless that is a level.
        if (attempt.id.empty() && !attempt.is_level) continue;
        int& count = counts[attempt.game + (attempt.id.empty() ? attempt.label : attempt.id)];
        attempt.number = std::max(attempt.number, count + 1);
        count = attempt.number;
    }
}

}  // namespace

Past read_past(const std::vector<Path>& histories, const std::vector<Scoring>& scorings,
               std::optional<Date> since) {
    const auto is_too_old = [&](std::time_t time) { return since && local_date(time) < *since; };
    Past past{Scores(scorings)};
    std::unordered_map<std::string, std::size_t> places;  // In past.attempts, by key.
    HistoryReader reader(histories);
    reader.on_unreadable = [&](std::string_view) { ++past.unreadable_lines; };
    reader.read_new([&](const Record& record) {
        const auto scoring = std::ranges::find(scorings, record.game, &Scoring::game);
        if (scoring == scorings.end()) return;
        if (!is_too_old(record.time)) past.scores.add(record);
        const PastAttempt attempt{scoring->attempt_in(record), record.game, record.id, record.time};
        if (places.contains(record.attempt)) {
            past.attempts[places.at(record.attempt)] =
                attempt;  // A later line of the same attempt.
            return;
        }
        if (!record.attempt.empty()) places[record.attempt] = past.attempts.size();
        past.attempts.push_back(attempt);
    });
    number_attempts(past.attempts);
    std::erase_if(past.attempts,
                  [&](const PastAttempt& attempt) { return is_too_old(attempt.time); });
    return past;
}

}  // namespace arcade
