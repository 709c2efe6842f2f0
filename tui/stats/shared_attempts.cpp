#include "tui/stats/shared_attempts.hpp"

#include <algorithm>
#include <set>
#include <unordered_set>

#include "logic/base/text.hpp"

namespace arcade {
namespace {

using AttemptSet = std::unordered_set<const Attempt*>;

/// Returns values that are equal for two copies of one record, and differ if the attempt was
/// continued separately on two machines.
auto fingerprint_of(const Attempt& attempt) {
    const AttemptResult result = attempt.current_result();
    return std::tuple(attempt.revision, attempt.time, result.outcome, result.score);
}

/// Adds to `shared` those of the states that have no single owner. All the states have one id.
void add_shared_states(const std::vector<const Attempt*>& states, AttemptSet& shared) {
    std::map<decltype(fingerprint_of(*states.front())), int> copies;
    int highest_revision = 0;
    for (const Attempt* state : states) {
        ++copies[fingerprint_of(*state)];
        highest_revision = std::max(highest_revision, state->revision);
    }
    for (const Attempt* state : states) {
        // A game that was copied half-way and then went on elsewhere was not left by this pupil.
        const bool went_on_elsewhere = !state->has_ended() && state->revision < highest_revision;
        if (copies[fingerprint_of(*state)] > 1 || went_on_elsewhere) shared.insert(state);
    }
}

/// Returns every pupil's copy of every shared attempt. Records from before release 2.0 have no
/// random ids and can be equal by chance, so they are never taken to be shared.
AttemptSet find_shared_attempts(const std::vector<Pupil>& pupils) {
    std::unordered_map<std::string_view, std::vector<const Attempt*>> states_by_id;
    for (const Pupil& pupil : pupils) {
        for (const auto& attempt : pupil.history.ledger().attempts()) {
            if (!attempt->old_rules.id_may_repeat)
                states_by_id[attempt->id].push_back(attempt.get());
        }
    }
    AttemptSet shared;
    for (const auto& [id, states] : states_by_id) {
        if (states.size() > 1) add_shared_states(states, shared);
    }
    return shared;
}

}  // namespace

void set_shared_attempts_aside(Roster& roster) {
    const AttemptSet shared = find_shared_attempts(roster.pupils);
    const auto is_shared = [&](const auto& attempt) { return shared.contains(attempt.get()); };
    std::set<std::string_view> shared_ids;
    for (const Attempt* attempt : shared) shared_ids.insert(attempt->id);

    std::set<std::string> folders;
    for (Pupil& pupil : roster.pupils) {
        const AttemptList& attempts = pupil.history.ledger().attempts();
        const auto has_shared_id = [&](const auto& attempt) {
            return shared_ids.contains(attempt->id);
        };
        if (std::ranges::any_of(attempts, has_shared_id)) folders.insert(pupil.folder);
        if (std::ranges::none_of(attempts, is_shared)) continue;
        Ledger own;
        for (const auto& attempt : attempts) {
            if (is_shared(attempt)) {
                pupil.shared_attempts.push_back(attempt->clone());
            } else {
                own.add(attempt->clone());
            }
        }
        pupil.unshared_ledger = std::move(own);
    }
    if (shared.empty()) return;
    roster.remarks.push_back("These folders share " + counted(std::ssize(shared_ids), "attempt") +
                             ": " + join({folders.begin(), folders.end()}, ", ") +
                             ". A shared attempt counts for nobody, because its owner is unknown.");
}

}  // namespace arcade
