// The seeds for one game's deals during one run of the program.
#pragma once

#include <cstdint>
#include <optional>

namespace arcade {

/// A sequence of seeds, in which each seed determines the next. Two people who start from the same
/// first seed therefore get the same games in the same order.
class Seeds {
public:
    /// Starts the sequence at `chosen`, which comes from --seed or a config file. If the user chose
    /// no seed, starts at `by_chance`.
    Seeds(std::optional<std::uint64_t> chosen, std::uint64_t by_chance)
        : first_(chosen.value_or(by_chance)), next_(first_), is_chosen_(chosen.has_value()) {}

    /// Returns a random seed that is short enough to read from the screen and type again.
    static std::uint64_t random_seed();
    /// Returns the seed that comes after this one in every sequence.
    static std::uint64_t after(std::uint64_t seed);

    /// Returns the seed that the sequence started from.
    std::uint64_t first() const { return first_; }
    /// Returns true if the user chose the first seed.
    bool is_chosen() const { return is_chosen_; }

    /// Returns the seed for a new game. If the user chose the first seed, the sequence moves on
    /// only when mark_played() is called, so opening a game and leaving it does not change the
    /// deal.
    std::uint64_t deal();
    /// Records that the game with this seed has been played. The next deal follows from that seed.
    void mark_played(std::uint64_t seed) { next_ = after(seed); }
    /// Goes back to the first seed, if the user chose it. Otherwise does nothing.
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
