// One player's attempts. A history is a set of them, so adding a line twice changes nothing, and
// merging two histories is a union.
#pragma once

#include <memory>
#include <unordered_map>

#include "tui/storage/ledger/attempt.hpp"

namespace arcade {

class Ledger {
public:
    /// Of two states with one key, an ending beats an unfinished one, and otherwise the higher
    /// revision wins. Two different endings are two attempts.
    void add(std::unique_ptr<Attempt> state);

    /// In the order of their first lines.
    const std::vector<std::unique_ptr<Attempt>>& attempts() const { return attempts_; }
    /// The same, for one game.
    template <typename Kind>
    std::vector<const Kind*> all() const {
        std::vector<const Kind*> found;
        for (const auto& attempt : attempts_) {
            if (const Kind* own = as<Kind>(attempt.get())) found.push_back(own);
        }
        return found;
    }
    /// Null, if it is null or of another game.
    template <typename Kind>
    static const Kind* as(const Attempt* attempt) {
        const bool is_its_kind = attempt != nullptr && attempt->game() == Kind::game_name;
        return is_its_kind ? static_cast<const Kind*>(attempt) : nullptr;
    }

    // These three give null if there is none.
    const Attempt* with_key(const std::string& key) const;
    const Attempt* latest_at(const std::string& thing) const;
    /// This very attempt, in that state or a later one.
    const Attempt* find(const Attempt& state) const;

    /// The number that it would have, if it were added now as a new attempt.
    int number_for(const Attempt& attempt) const;

private:
    struct Seen {
        int times = 0;
        std::size_t latest = 0;  ///< The place of the last attempt that saw it.
    };

    std::string entry_for(const Attempt& state) const;

    std::vector<std::unique_ptr<Attempt>> attempts_;
    std::unordered_map<std::string, std::size_t> places_;  ///< By entry_for().
    std::unordered_map<std::string, Seen> seen_;           ///< By id.
};

}  // namespace arcade
