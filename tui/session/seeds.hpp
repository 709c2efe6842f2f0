// The seeds for one game's deals during one run of the program.
#pragma once

#include <cstdint>
#include <optional>

namespace arcade {

/// A sequence of seeds, in which each seed determines the next. Two people who start from the same
/// first seed therefore get the same games in the same order.
class Seeds {
public:
    /// Starts the sequence at `chosen`, which is the user's seed from --seed or a config file. If
    /// `chosen` is nullopt, starts at `fallback_seed`, which the caller picks at random.
    Seeds(std::optional<std::uint64_t> chosen, std::uint64_t fallback_seed)
        : first_(chosen.value_or(fallback_seed)), next_(first_), is_chosen_(chosen.has_value()) {}

    /// Returns a random seed that is short enough to read from the screen and type again.
    static std::uint64_t random_seed();
    /// Returns the seed that follows `seed` in a sequence of seeds. The result depends only on
    /// `seed`, and is always less than `seed_limit`.
    static std::uint64_t after(std::uint64_t seed);

    /// Returns the seed that the sequence started from.
    std::uint64_t first() const { return first_; }
    /// Returns true if the user gave the first random seed, with --seed or in a config file.
    /// Returns false if the program picked that seed at random.
    bool is_chosen() const { return is_chosen_; }

    /// Returns the random seed for a new game. If the user chose no seed, every call returns a new
    /// one. Otherwise the result stays the same until mark_played() is called, so that opening a
    /// game without playing it uses up no seed.
    std::uint64_t seed_for_new_game();
    /// Records that the game with this seed has been played, so that the next new game gets the
    /// seed that follows it.
    void mark_played(std::uint64_t seed) { next_ = after(seed); }
    /// Restarts the sequence, so that the next new game gets the first seed again. Does nothing if
    /// the first seed was picked at random, and not chosen by the user.
    void rewind();

private:
    /// The seed that the sequence started from.
    std::uint64_t first_;
    /// The seed that the next new game will get.
    std::uint64_t next_;
    /// True if the user chose the first seed, and false if it was picked at random.
    bool is_chosen_;
};

}  // namespace arcade
