#include "tui/stats/report.hpp"

#include <algorithm>
#include <set>

#include "logic/base/text.hpp"

namespace arcade {
namespace {

/// An attempt's key, and the time of its last line.
using LineId = std::pair<std::string_view, std::time_t>;

/// Those that several pupils have. An earlier release's lines have no keys of their own, so two of
/// those can be equal by chance, and are left out.
std::set<LineId> lines_from_before_cloning(const std::vector<const Pupil*>& pupils) {
    std::set<LineId> seen;
    std::set<LineId> repeated;
    for (const Pupil* pupil : pupils) {
        for (const auto& attempt : pupil->ledger().attempts()) {
            const LineId line{attempt->key, attempt->time};
            if (!attempt->exceptions.key_may_repeat && !seen.insert(line).second)
                repeated.insert(line);
        }
    }
    return repeated;
}

}  // namespace

std::string Contest::how_to_read() const {
    return scoring->score +
           (scoring->higher_is_better ? ": higher is better" : ": lower is better");
}

Mark mark_for(const Contest& contest, const Pupil& pupil) {
    const auto entry = contest.entries.find(&pupil);
    if (entry == contest.entries.end()) return {};
    const Attempt& attempt = *entry->second;
    const auto [outcome, score, is_comparable] = attempt.standing();
    std::vector<std::string> notes;
    const bool has_score = outcome && is_comparable;
    if (!has_score) notes.push_back(outcome.value_or("left"));
    const int number = attempt.try_number -
                       (contest.inherited.contains(&pupil) ? contest.inherited.at(&pupil) : 0);
    if (number > 1) notes.push_back("try " + std::to_string(number));
    if (attempt.took_help) notes.emplace_back("help");
    return {has_score ? score : std::nullopt, join(notes, ", ")};
}

Report::Report(const Roll& roll, const Period& period) : roll_(roll), period_(period) {
    for (const Pupil& pupil : roll.pupils) {
        bool has_played = false;
        for (const auto& attempt : pupil.ledger().attempts()) {
            if (!period.covers(*attempt)) continue;
            has_played = true;
            if (attempt->challenge_id.empty()) continue;
            Thing& thing =
                things_.try_emplace(attempt->challenge_id, Thing{attempt.get(), attempt->time})
                    .first->second;
            thing.first_played = std::min(thing.first_played, attempt->time);
            // One board can be reached in several ways. A level's name says the most.
            const auto rank = [](const Attempt* one) {
                return std::pair(one->label_quality(), -one->time);
            };
            if (rank(attempt.get()) > rank(thing.example)) thing.example = attempt.get();
        }
        if (has_played) pupils_.push_back(&pupil);
    }
    std::ranges::stable_sort(pupils_, comes_before, &Pupil::name);
    label_things();
}

/// Two boards can have one title, size and target. Then the later ones are numbered.
void Report::label_things() {
    std::unordered_map<std::string, std::vector<Thing*>> by_label;
    for (auto& [id, thing] : things_) {
        thing.label = thing.example->label();
        by_label[thing.label].push_back(&thing);
    }
    for (auto& [label, alike] : by_label) {
        std::ranges::sort(alike, {}, [](const Thing* one) {
            return std::tie(one->first_played, one->example->challenge_id);
        });
        for (std::size_t at = 1; at < alike.size(); ++at)
            alike[at]->label += " #" + std::to_string(at + 1);
    }
}

std::string Report::label_of(const Attempt& attempt) const {
    return attempt.challenge_id.empty() ? attempt.label() : things_.at(attempt.challenge_id).label;
}

std::vector<Row> Report::rows() const {
    std::vector<const AttemptList*> lists;
    lists.reserve(pupils_.size());
    for (const Pupil* pupil : pupils_) lists.push_back(&pupil->ledger().attempts());
    std::vector<Row> all;
    for (const auto& [list, place] : merge_order(lists)) {
        const Attempt& attempt = *(*lists[list])[place];
        if (period_.covers(attempt)) all.push_back({pupils_[list], &attempt});
    }
    return all;
}

std::vector<Contest> Report::contests() const {
    const std::set<LineId> inherited = lines_from_before_cloning(pupils_);
    std::unordered_map<std::string_view, Contest> found;  // By the thing's id.
    for (const Pupil* pupil : pupils_) {
        for (const auto& attempt : pupil->ledger().attempts()) {
            if (!period_.covers(*attempt) || attempt->challenge_id.empty()) continue;
            Contest& contest = found[attempt->challenge_id];
            if (inherited.contains({attempt->key, attempt->time})) {
                ++contest.inherited[pupil];
                continue;
            }
            const Attempt*& entry = contest.entries[pupil];
            if (entry == nullptr || !entry->has_ended()) entry = attempt.get();
        }
    }
    std::vector<const Thing*> shared;
    for (const auto& [id, contest] : found) {
        if (contest.entries.size() > 1) shared.push_back(&things_.at(id));
    }
    std::ranges::sort(shared, {},
                      [](const Thing* one) { return std::tie(one->first_played, one->label); });
    std::vector<Contest> all;
    for (const Scoring& scoring : roll_.scorings) {
        for (const Thing* thing : shared) {
            const Contest& contest = found.at(thing->example->challenge_id);
            if (thing->example->game() == scoring.game)
                all.push_back({&scoring, thing->label, contest.entries, contest.inherited});
        }
    }
    return all;
}

}  // namespace arcade
