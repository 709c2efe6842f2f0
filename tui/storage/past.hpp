// All that one player's history holds: the totals, and each attempt as it was last left.
#pragma once

#include "tui/storage/files.hpp"
#include "tui/storage/scores.hpp"

namespace arcade {

struct PastAttempt : Attempt {
    std::string game;
    std::string id;  ///< The same for everyone who played the same. It may be empty.
    std::time_t time = 0;
};

struct Past {
    Scores scores;
    std::vector<PastAttempt> attempts;  ///< In the order that they began.
    long long unreadable_lines = 0;
};

/// What came before `since` is left out, but still counts toward the numbers of later attempts.
/// Throws FileError.
Past read_past(const std::vector<Path>& histories, const std::vector<Scoring>& scorings,
               std::optional<Date> since = {});

}  // namespace arcade
