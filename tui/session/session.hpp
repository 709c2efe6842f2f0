// What every game and both front ends share for one run: the options, the Finch, the seeds, and
// the history.
#pragma once

#include <set>

#include "tui/session/robots.hpp"
#include "tui/storage/history.hpp"
#include "tui/storage/players.hpp"

namespace arcade {

class Session {
public:
    Session(Options options, FinchMode mode, Clock& clock, RobotLog& robot_log);

    const Options& options() const { return options_; }
    Time now() const { return clock_.now(); }
    Robots& robots() { return robots_; }
    robot::Finch& finch() { return robots_.finch(); }
    RobotLog& robot_log() { return robot_log_; }

    /// --seed, or one from chance.
    std::uint64_t first_seed() const { return first_seed_; }
    /// Each game has a run of seeds of its own, which starts at the first. With --seed, a game gets
    /// the same one again until it is used, so that a look at a game does not change its deal.
    std::uint64_t seed_for(const std::string& game);
    void use_seed(const std::string& game, std::uint64_t seed);

    /// The ids of the games that this player has played on, in this run.
    std::set<std::string>& tried() { return tried_[player()]; }

    /// Empty for the unnamed player.
    const std::string& player() const { return options_.player; }
    /// The seeds start again, so that everyone gets the same deals.
    void set_player(const std::string& name);
    /// Where the player's history and autosaves are.
    Path data_folder() const { return player_folder(player()); }
    Path history_path() const { return history_in(data_folder()); }

    /// Makes a change to the history or an autosave, if this run keeps them. Only the first
    /// failure gives a warning.
    void try_to_store(const std::function<void()>& change);
    void record(Record record);
    /// Feeds the player's history to a new Progress of this kind. A failure only gives a warning.
    template <typename Kind>
    Kind load_progress() {
        Kind progress;
        read_records([&](const Record& record) { progress.add(record); });
        return progress;
    }

    /// Prints to standard error, unless a front end has a better place.
    std::function<void(const std::string&)> warn;

private:
    void read_records(const RecordReader& reader);

    Options options_;
    Clock& clock_;
    const std::uint64_t first_seed_;
    std::map<std::string, std::uint64_t> next_seeds_;
    std::map<std::string, std::set<std::string>> tried_;  ///< By player.
    bool warned_ = false;
    RobotLog& robot_log_;
    Robots robots_;
};

/// Prints "finch-arcade: message" to standard error.
void complain(const std::string& message);

}  // namespace arcade
