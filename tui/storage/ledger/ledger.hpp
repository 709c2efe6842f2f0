// A ledger is the set of one player's attempts, in memory. The history has a record for each stored
// state of an attempt, and the ledger keeps only the latest state.
#pragma once

#include <memory>
#include <unordered_map>
#include <unordered_set>

#include "tui/storage/ledger/attempt.hpp"

namespace arcade {

/// The in-memory list of one player's attempts at all the games. An attempt can be recorded several
/// times as it goes on, and the ledger keeps only its latest state. Adding the same state twice
/// changes nothing, so two histories can be merged by adding all the records of both.
class Ledger {
public:
    /// Stores `state`, a snapshot of one attempt at a game. Sets `state->try_number`, such as to 2
    /// for the player's second try at the same board.
    ///
    /// If a stored snapshot has the same id as `state`:
    /// - Usually, only the snapshot from later in the game is kept.
    /// - Both are kept if they ended at different times or with different results. For example, a
    ///   player may finish one saved game on two computers.
    void add(std::unique_ptr<Attempt> state);

    /// Returns all the attempts, in the order in which they were first added.
    const std::vector<std::unique_ptr<Attempt>>& attempts() const { return attempts_; }
    /// Returns the attempts at one game, in the order in which they were first added. `GameAttempt`
    /// is that game's type of attempt, such as DuelAttempt.
    template <typename GameAttempt>
    std::vector<const GameAttempt*> all() const {
        std::vector<const GameAttempt*> found;
        for (const auto& attempt : attempts_) {
            if (const auto* derived = as<GameAttempt>(attempt.get())) found.push_back(derived);
        }
        return found;
    }
    /// Casts an attempt to one game's type of attempt, such as DuelAttempt. Returns nullptr if
    /// `attempt` is null, or belongs to another game.
    template <typename GameAttempt>
    static const GameAttempt* as(const Attempt* attempt) {
        const bool is_that_game = attempt != nullptr && attempt->game() == GameAttempt::game_name;
        return is_that_game ? static_cast<const GameAttempt*>(attempt) : nullptr;
    }

    /// Returns the attempt with this id, or nullptr if there is none.
    const Attempt* with_id(const std::string& id) const;
    /// Returns the player's most recently started attempt at a board, a duel or a secret number in
    /// the guessing game. Returns nullptr if there is none. For a board or a duel, pass
    /// Attempt::challenge_id. For a secret number, pass one of the ids from
    /// Attempt::revealed_ids().
    const Attempt* latest_attempt_at(const std::string& challenge_id) const;
    /// Returns true if the player attempted this challenge in an old release, whose saved games did
    /// not say which attempt they belonged to.
    bool may_have_saves_without_id(const std::string& challenge_id) const {
        return challenges_with_old_saves_.contains(challenge_id);
    }
    /// Returns the ledger's copy of the attempt `state`. Returns nullptr if the copy is missing, or
    /// is from an earlier point in the game than `state`.
    const Attempt* find_up_to_date(const Attempt& state) const;

    /// Returns the try number that `attempt` would get if it were added now. That is 1 for the
    /// player's first try at a board, duel or match, 2 for the second, and so on. Guessing matches
    /// that share a secret number count as tries at the same match. `attempt.old_rules` can
    /// override these rules.
    int try_number_for(const Attempt& attempt) const;

private:
    /// How many times the player has tried one challenge, such as a board, and which try was the
    /// latest.
    struct Tries {
        /// How many times the player has tried this board, duel or secret number.
        int count = 0;
        std::size_t latest_index = 0;  ///< The index in attempts_ of the most recent try.
    };

    /// Returns the id under which to store the attempt `state`. This is normally the attempt's own
    /// id.
    ///
    /// One saved game can be finished on two machines, which gives two finished attempts with one
    /// id. If their times or results differ, both are kept. To allow that, this function appends
    /// '+' to the id until it no longer clashes.
    std::string unique_id_for(const Attempt& state) const;

    /// The latest state of each attempt, in the order in which the attempts were first added.
    std::vector<std::unique_ptr<Attempt>> attempts_;
    /// The index in `attempts_` of each attempt, by its unique id.
    std::unordered_map<std::string, std::size_t> index_by_id_;
    /// How many times the player has tried each board, duel or match, and which try was the latest.
    /// The key is the id of that board, duel or match.
    std::unordered_map<std::string, Tries> tries_by_challenge_;
    /// The ids of the challenges, such as puzzle boards, for which the player may have old-style
    /// saved games. These are the challenges that the player tried in an old release of this
    /// program. That release did not write an attempt id in its saves, so they cannot be matched to
    /// the player's history.
    std::unordered_set<std::string> challenges_with_old_saves_;
};

}  // namespace arcade
