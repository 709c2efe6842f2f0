#include "tui/stats/report.hpp"

#include <algorithm>
#include <set>

#include "logic/base/text.hpp"

namespace arcade {
namespace {

/// Identifies the latest record of an attempt, in whichever history it appears.
struct AttemptRecordId {
    std::string_view key;
    std::time_t time;
    auto operator<=>(const AttemptRecordId&) const = default;
};

/// Returns the records that are in several pupils' histories, as happens when machines are cloned.
/// Records from an earlier release have no random keys and can be equal by chance, so they are
/// left out.
std::set<AttemptRecordId> find_cloned_records(const std::vector<const Pupil*>& pupils) {
    std::set<AttemptRecordId> seen;
    std::set<AttemptRecordId> repeated;
    for (const Pupil* pupil : pupils) {
        for (const auto& attempt : pupil->ledger().attempts()) {
            if (attempt->exceptions.key_may_repeat) continue;
            const AttemptRecordId id{.key = attempt->key, .time = attempt->time};
            const bool is_new = seen.insert(id).second;
            if (!is_new) repeated.insert(id);
        }
    }
    return repeated;
}

/// Returns true if `attempt` has a better label for its challenge than `other`. Players can reach
/// one board in several ways, and a level's name says the most. On a tie, the earlier attempt wins.
bool has_better_label(const Attempt& attempt, const Attempt& other) {
    if (attempt.label_quality() != other.label_quality())
        return attempt.label_quality() > other.label_quality();
    return attempt.time < other.time;
}

}  // namespace

std::string Contest::score_legend() const {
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
    const int cloned_tries =
        contest.cloned_attempts.contains(&pupil) ? contest.cloned_attempts.at(&pupil) : 0;
    const int own_try_number = attempt.try_number - cloned_tries;
    if (own_try_number > 1) notes.push_back("try " + std::to_string(own_try_number));
    if (attempt.took_help) notes.emplace_back("help");
    return {.score = has_score ? score : std::nullopt, .note = join(notes, ", ")};
}

Report::Report(const Roster& roster, const Period& period) : roster_(roster), period_(period) {
    for (const Pupil& pupil : roster.pupils) {
        bool has_played = false;
        for (const auto& attempt : pupil.ledger().attempts()) {
            if (!period.covers(*attempt)) continue;
            has_played = true;
            if (!attempt->challenge_id.empty()) add_challenge_of(*attempt);
        }
        if (has_played) pupils_.push_back(&pupil);
    }
    std::ranges::stable_sort(pupils_, name_sorts_before, &Pupil::name);
    label_challenges();
}

void Report::add_challenge_of(const Attempt& attempt) {
    const Challenge if_new{.label_source = &attempt, .first_played = attempt.time};
    Challenge& challenge = challenges_.try_emplace(attempt.challenge_id, if_new).first->second;
    challenge.first_played = std::min(challenge.first_played, attempt.time);
    if (has_better_label(attempt, *challenge.label_source)) challenge.label_source = &attempt;
}

void Report::label_challenges() {
    std::unordered_map<std::string, std::vector<Challenge*>> by_label;
    for (auto& [id, challenge] : challenges_) {
        challenge.label = challenge.label_source->label();
        by_label[challenge.label].push_back(&challenge);
    }
    for (auto& [label, same_label] : by_label) {
        std::ranges::sort(same_label, {}, [](const Challenge* challenge) {
            return std::tie(challenge->first_played, challenge->label_source->challenge_id);
        });
        for (std::size_t index = 1; index < same_label.size(); ++index)
            same_label[index]->label += " #" + std::to_string(index + 1);
    }
}

std::vector<std::string> Report::warnings() const {
    std::vector<std::string> messages = roster_.problems;
    messages.insert(messages.end(), roster_.remarks.begin(), roster_.remarks.end());
    return messages;
}

std::string Report::label_of(const Attempt& attempt) const {
    return attempt.challenge_id.empty() ? attempt.label()
                                        : challenges_.at(attempt.challenge_id).label;
}

std::vector<AttemptRow> Report::rows() const {
    std::vector<const AttemptList*> lists;
    lists.reserve(pupils_.size());
    for (const Pupil* pupil : pupils_) lists.push_back(&pupil->ledger().attempts());
    std::vector<AttemptRow> attempt_rows;
    for (const auto& [list, index] : merge_order(lists)) {
        const Attempt& attempt = *(*lists[list])[index];
        if (period_.covers(attempt)) attempt_rows.push_back({pupils_[list], &attempt});
    }
    return attempt_rows;
}

std::vector<Contest> Report::contests() const {
    const std::set<AttemptRecordId> cloned_records = find_cloned_records(pupils_);
    std::unordered_map<std::string_view, Contest> by_challenge_id;
    for (const Pupil* pupil : pupils_) {
        for (const auto& attempt : pupil->ledger().attempts()) {
            if (!period_.covers(*attempt) || attempt->challenge_id.empty()) continue;
            Contest& contest = by_challenge_id[attempt->challenge_id];
            if (cloned_records.contains({attempt->key, attempt->time})) {
                ++contest.cloned_attempts[pupil];
                continue;
            }
            // Later attempts replace the pupil's entry, until it holds one that has ended.
            const Attempt*& entry = contest.entries[pupil];
            if (entry == nullptr || !entry->has_ended()) entry = attempt.get();
        }
    }
    std::vector<const Challenge*> contested;
    for (const auto& [id, contest] : by_challenge_id) {
        if (contest.entries.size() > 1) contested.push_back(&challenges_.at(id));
    }
    std::ranges::sort(contested, {}, [](const Challenge* challenge) {
        return std::tie(challenge->first_played, challenge->label);
    });
    std::vector<Contest> sorted_contests;
    for (const Scoring& scoring : roster_.scorings) {
        for (const Challenge* challenge : contested) {
            const Contest& contest = by_challenge_id.at(challenge->label_source->challenge_id);
            if (challenge->label_source->game() == scoring.game)
                sorted_contests.push_back({.scoring = &scoring,
                                           .label = challenge->label,
                                           .entries = contest.entries,
                                           .cloned_attempts = contest.cloned_attempts});
        }
    }
    return sorted_contests;
}

}  // namespace arcade
