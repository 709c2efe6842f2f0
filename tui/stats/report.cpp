#include "tui/stats/report.hpp"

#include <algorithm>

namespace arcade {
namespace {

/// Returns true if `attempt` has a better label for its challenge than `other`. Players can reach
/// one board in several ways, and a level's name says the most. On a tie, the earlier attempt wins.
bool has_better_label(const Attempt& attempt, const Attempt& other) {
    if (attempt.label_quality() != other.label_quality())
        return attempt.label_quality() > other.label_quality();
    return attempt.time < other.time;
}

}  // namespace

Report::Report(const Roster& roster, const Period& period) : roster_(roster), period_(period) {
    for (const Pupil& pupil : roster.pupils) {
        bool has_played = false;
        for (const auto& attempt : pupil.history.ledger().attempts()) {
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
    // Each pupil has two lists: their shared attempts, and then their own.
    constexpr std::size_t lists_per_pupil = 2;
    std::vector<const AttemptList*> lists;
    for (const Pupil* pupil : pupils_) {
        lists.push_back(&pupil->shared_attempts);
        lists.push_back(&pupil->ledger().attempts());
    }
    std::vector<AttemptRow> attempt_rows;
    for (const auto& [list, index] : merge_order(lists)) {
        const Pupil* pupil = pupils_[list / lists_per_pupil];
        const Attempt& attempt = *(*lists[list])[index];
        if (!period_.covers(attempt)) continue;
        attempt_rows.push_back({.pupil = pupil,
                                .attempt = &attempt,
                                .is_shared = lists[list] == &pupil->shared_attempts});
    }
    return attempt_rows;
}

}  // namespace arcade
