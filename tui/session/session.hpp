// What every game and both front ends share for one run: the options, the Finch,
// the seeds, and the history.
#pragma once

#include <any>
#include <typeindex>

#include "tui/session/robots.hpp"
#include "tui/session/seeds.hpp"
#include "tui/storage/ledger/history.hpp"
#include "tui/storage/ledger/players.hpp"

namespace arcade {

class Session {
public:
    Session(Options options, std::vector<Scoring> scorings, FinchMode mode, Clock& clock,
            RobotLog& robot_log);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    /// Tries once more to store any lines that could not be.
    ~Session();

    const Options& options() const { return options_; }
    Time now() const { return clock_.now(); }
    /// Returns the date and time, as seconds since 1970.
    std::time_t wall_clock() const { return clock_.calendar_time(); }
    Date today() const { return local_date(wall_clock()); }
    Robots& robots() { return robots_; }
    robot::Finch& finch() { return robots_.finch(); }
    RobotLog& robot_log() { return robot_log_; }

    /// Returns the seeds of the game with this name, such as "duel". Each game has a sequence of
    /// its own, so playing one game does not change what another one deals.
    Seeds& seeds(std::string_view game);

    /// Empty for the unnamed player.
    const std::string& player() const { return options_.player; }
    /// The seeds start again, so that everyone gets the same deals.
    void set_player(const std::string& name);
    /// Everyone on this login who has a name. None, if this run keeps no history.
    std::vector<std::string> named_players() const;
    /// Whether nothing says who is playing, though some people here have names.
    bool may_be_a_named_player() const {
        return !options_.player_is_given && !named_players().empty();
    }
    std::size_t count_unnamed_games();
    /// Gives them to the present player. Throws FileError.
    void claim_unnamed_games();
    /// Where the player's history and unfinished games are.
    const Player& own_files() { return own().player; }

    /// Makes a change to the history or an autosave, if this run keeps them. Only the first
    /// failure gives a warning. Returns whether it was made.
    bool try_to_store(const std::function<void()>& change);
    /// Puts this state of an attempt on record, and gives it its key, revision, time and number.
    /// Returns whether it reached the disk. If not, it counts for this run, and is tried again.
    bool record(Attempt& attempt);
    /// The player's attempts. With no history, only those of this run. A failure gives a warning.
    const Ledger& ledger();
    const std::vector<Scoring>& scorings() const { return scorings_; }
    /// Throws FileError.
    void clear_scores();
    /// Returns an object in which a game can remember something about the current player until the
    /// program ends. There is one object of each type for each player, created on first use.
    template <typename State>
    State& player_state() {
        std::any& state = own().game_states[typeid(State)];
        if (!state.has_value()) state = State();
        return std::any_cast<State&>(state);
    }

    /// Prints to standard error, unless a front end has a better place.
    std::function<void(const std::string&)> warn;

private:
    /// What is known of one player.
    struct Known {
        Player player;
        History history;
        std::string unstored_lines;
        std::map<std::type_index, std::any> game_states;  ///< See player_state().
    };
    Known& known_of(const std::string& name);
    Known& own() { return known_of(player()); }
    bool store_lines(Known& known);
    void warn_once(const std::string& message);

    Options options_;
    std::vector<Scoring> scorings_;
    Clock& clock_;
    const std::uint64_t chance_seed_;
    std::map<std::string, Seeds> seeds_;  ///< By the name of the game.
    std::map<std::string, Known> known_;  ///< By player_key().
    bool warned_ = false;
    RobotLog& robot_log_;
    Robots robots_;
};

/// Prints "finch-arcade: message" to standard error.
void complain(const std::string& message);

}  // namespace arcade
