#include "tui/storage/ledger/ledger.hpp"

#include <algorithm>

#include "logic/base/random.hpp"

namespace arcade {
namespace {

/// Returns true if both states have ended, but at different times or with different results.
bool are_different_endings(const Attempt& first, const Attempt& second) {
    return first.has_ended() && second.has_ended() &&
           (first.time != second.time || first.current_result() != second.current_result());
}

/// Returns true if `state` should replace `stored`. An ended state is later than an unfinished one,
/// and otherwise the higher revision is later.
bool is_later_state(const Attempt& state, const Attempt& stored) {
    if (state.has_ended() != stored.has_ended()) return state.has_ended();
    return state.revision > stored.revision;
}

}  // namespace

std::string id_for(std::string_view text) {
    return std::to_string(hash_of(std::vector<unsigned char>(text.begin(), text.end())));
}

void Ledger::add(std::unique_ptr<Attempt> state) {
    if (state->old_rules.saves_lack_attempt_id)
        challenges_with_old_saves_.insert(state->challenge_id);
    const auto [entry, is_new] = index_by_id_.try_emplace(unique_id_for(*state), attempts_.size());
    if (!is_new) {
        std::unique_ptr<Attempt>& stored = attempts_[entry->second];
        state->try_number = stored->try_number;
        state->history_index = stored->history_index;
        if (is_later_state(*state, *stored)) stored = std::move(state);
        return;
    }
    state->try_number = try_number_for(*state);
    for (const std::string& id : state->revealed_ids()) {
        if (id.empty()) continue;
        Tries& tries = tries_by_challenge_[id];
        ++tries.count;
        tries.latest_index = attempts_.size();
    }
    if (const auto& group = state->old_rules.try_group; group && !group->empty())
        tries_by_challenge_[*group] = {.count = state->try_number,
                                       .latest_index = attempts_.size()};
    attempts_.push_back(std::move(state));
}

int Ledger::try_number_for(const Attempt& attempt) const {
    const auto& group = attempt.old_rules.try_group;
    int number = attempt.old_rules.lowest_try_number;
    const std::vector<std::string> ids = group ? std::vector{*group} : attempt.revealed_ids();
    for (const std::string& id : ids) {
        if (const auto found = tries_by_challenge_.find(id); found != tries_by_challenge_.end())
            number = std::max(number, found->second.count + 1);
    }
    return number;
}

std::string Ledger::unique_id_for(const Attempt& state) const {
    for (std::string id = state.id;; id += '+') {
        const Attempt* stored = with_id(id);
        if (stored == nullptr || !are_different_endings(*stored, state)) return id;
    }
}

const Attempt* Ledger::with_id(const std::string& id) const {
    const auto found = index_by_id_.find(id);
    return found == index_by_id_.end() ? nullptr : attempts_[found->second].get();
}

const Attempt* Ledger::latest_attempt_at(const std::string& challenge_id) const {
    const auto found = tries_by_challenge_.find(challenge_id);
    return found == tries_by_challenge_.end() ? nullptr
                                              : attempts_[found->second.latest_index].get();
}

const Attempt* Ledger::find_up_to_date(const Attempt& state) const {
    const Attempt* stored = with_id(unique_id_for(state));
    return stored == nullptr || is_later_state(state, *stored) ? nullptr : stored;
}

}  // namespace arcade
