#include "tui/storage/ledger/ledger.hpp"

#include <algorithm>

#include "logic/base/random.hpp"

namespace arcade {
namespace {

bool are_different_endings(const Attempt& one, const Attempt& other) {
    return one.has_ended() && other.has_ended() &&
           (one.time != other.time || one.standing() != other.standing());
}

bool is_later_state(const Attempt& state, const Attempt& known) {
    return std::pair(state.has_ended(), state.revision) >
           std::pair(known.has_ended(), known.revision);
}

}  // namespace

std::string id_for(std::string_view text) {
    return std::to_string(hash_of(std::vector<unsigned char>(text.begin(), text.end())));
}

void Ledger::add(std::unique_ptr<Attempt> state) {
    const auto [entry, is_new] = places_.try_emplace(entry_for(*state), attempts_.size());
    if (!is_new) {
        std::unique_ptr<Attempt>& known = attempts_[entry->second];
        state->try_number = known->try_number;
        if (is_later_state(*state, *known)) known = std::move(state);
        return;
    }
    state->try_number = number_for(*state);
    for (const std::string& id : state->revealed_ids()) {
        if (!id.empty()) seen_[id] = {seen_[id].times + 1, attempts_.size()};
    }
    if (const auto& group = state->exceptions.try_group; group && !group->empty())
        seen_[*group] = {state->try_number, attempts_.size()};
    attempts_.push_back(std::move(state));
}

int Ledger::number_for(const Attempt& attempt) const {
    const auto& group = attempt.exceptions.try_group;
    int number = attempt.exceptions.lowest_try_number;
    for (const std::string& id : group ? std::vector{*group} : attempt.revealed_ids()) {
        if (const auto seen = seen_.find(id); seen != seen_.end())
            number = std::max(number, seen->second.times + 1);
    }
    return number;
}

/// Its key, with a + for each other ending that has that key.
std::string Ledger::entry_for(const Attempt& state) const {
    for (std::string entry = state.key;; entry += '+') {
        const Attempt* known = with_key(entry);
        if (known == nullptr || !are_different_endings(*known, state)) return entry;
    }
}

const Attempt* Ledger::with_key(const std::string& key) const {
    const auto place = places_.find(key);
    return place == places_.end() ? nullptr : attempts_[place->second].get();
}

const Attempt* Ledger::latest_at(const std::string& thing) const {
    const auto seen = seen_.find(thing);
    return seen == seen_.end() ? nullptr : attempts_[seen->second.latest].get();
}

const Attempt* Ledger::find(const Attempt& state) const {
    const Attempt* known = with_key(entry_for(state));
    return known == nullptr || is_later_state(state, *known) ? nullptr : known;
}

}  // namespace arcade
