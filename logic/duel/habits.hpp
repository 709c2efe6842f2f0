// What a player of rock, paper, scissors does more often than chance would explain.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "logic/duel/sign.hpp"

namespace arcade::duel {

class Habits {
public:
    void add(Sign user, Sign finch);

    /// "After a loss you switched to paper 8 times out of 9.", if the counts show any habit.
    std::optional<std::string> clearest() const;

    struct Signs {
        Sign user;
        Sign finch;
    };
    /// How often the user played each sign.
    using Counts = std::array<std::int64_t, 3>;
    /// The same, by the user's sign and then the Finch's in the round before.
    using CountsAfter = std::array<std::array<Counts, 3>, 3>;

private:
    Counts played_{};
    CountsAfter played_after_{};
    std::optional<Signs> last_;
};

}  // namespace arcade::duel
