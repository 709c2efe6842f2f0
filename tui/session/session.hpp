// The state that every game and both front ends share for one run of the program.
#pragma once

#include <any>
#include <set>
#include <typeindex>

#include "tui/session/robots.hpp"
#include "tui/session/seeds.hpp"
#include "tui/storage/ledger/history.hpp"
#include "tui/storage/ledger/players.hpp"

namespace arcade {

/// One run of the program. It holds the options, the Finch, the seeds, and the current player with
/// their history. Someone who plays without giving a name is called the unnamed player.
class Session {
public:
    /// Starts a session. `scorings` has one entry for each game. The clock and the robot log must
    /// outlive the session.
    Session(Options options, std::vector<Scoring> scorings, FinchMode mode, Clock& clock,
            RobotLog& robot_log);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    /// Makes a last try at writing any history records that could not be written earlier. Call
    /// finish_storing() first to find out whether that works.
    ~Session();

    const Options& options() const { return options_; }
    /// Returns the time on a clock that never goes backward, for animations and deadlines.
    Time now() const { return clock_.now(); }
    /// Returns the date and time, as seconds since 1970.
    std::time_t wall_clock() const { return clock_.calendar_time(); }
    /// Returns today's date in the local time zone.
    Date today() const { return local_date(wall_clock()); }
    Robots& robots() { return robots_; }
    robot::Finch& finch() { return robots_.finch(); }
    RobotLog& robot_log() { return robot_log_; }

    /// Returns the seeds of the game with this name, such as "duel". Each game has a sequence of
    /// its own, so playing one game does not change what another one deals.
    Seeds& seeds(std::string_view game);

    /// Returns the current player's name, which is empty for the unnamed player.
    const std::string& player() const { return options_.player; }
    /// Switches to another player. Seeds that the user chose start again from the first, so that
    /// every player gets the same games.
    void set_player(const std::string& name);
    /// Returns the names of all the named players on this login. Returns an empty list if this run
    /// keeps no history.
    std::vector<std::string> named_players() const;
    /// Returns true if no flag or config says who is playing, but this login has named players. The
    /// user may then be one of them, who has forgotten to give their name.
    bool may_be_a_named_player() const {
        return !options_.player_is_given && !named_players().empty();
    }
    /// Returns how many attempts are in the unnamed player's history. Returns 0 if this run keeps
    /// no history, or if the history cannot be read.
    std::size_t count_unnamed_games();
    /// Gives the unnamed player's games to the current player. Throws FileError on failure.
    void claim_unnamed_games();
    /// Returns the folders that hold the current player's history and unfinished games.
    const Player& player_folders() { return current_player_data().player; }

    /// Calls `change`, which updates the history or an autosave, and returns true. Returns false if
    /// this run keeps no history, or if `change` throws FileError. Only the first failure in a run
    /// shows a warning.
    bool try_to_store(const std::function<void()>& change);
    /// Adds the attempt's current state to the player's history, and sets the attempt's key,
    /// revision, time and try number. Returns true if the record reached the disk. If the write
    /// fails, the attempt still counts during this run, and the write is tried again later.
    /// Warns about each ended attempt that cannot be written.
    bool record(Attempt& attempt);
    /// Makes a last try at writing every player's pending records, and discards any that still
    /// cannot be written. Returns a message that says what was lost, or nullopt if nothing was.
    std::optional<std::string> finish_storing();
    /// Reads any new records, and returns the current player's attempts. If this run keeps no
    /// history, they are only this run's attempts. Warns if the history cannot be read.
    const Ledger& ledger();
    /// Returns each game's rules for reading and adding up its attempts.
    const std::vector<Scoring>& scorings() const { return scorings_; }
    /// Erases the current player's history. Throws FileError on failure.
    void clear_scores();
    /// Returns an object in which a game can remember something about the current player until the
    /// program ends. There is one object of each type for each player, created on first use.
    template <typename State>
    State& player_state() {
        std::any& state = current_player_data().game_states[typeid(State)];
        if (!state.has_value()) state = State();
        return std::any_cast<State&>(state);
    }

    /// Shows a warning to the user. It prints to standard error, unless a front end replaces it.
    std::function<void(const std::string&)> warn;

private:
    /// Everything that the session keeps in memory about one player.
    struct PlayerData {
        Player player;
        History history;
        /// History records that are still to be written to disk, one on each line.
        std::string pending_records;
        /// The keys of the attempts that those records describe.
        std::set<std::string> pending_attempts;
        /// The objects that Session::player_state() returns, by their type.
        std::map<std::type_index, std::any> game_states;
    };

    /// Returns the data of the player with this name. The first call finds the player's folders.
    PlayerData& player_data(const std::string& name);
    PlayerData& current_player_data() { return player_data(player()); }
    /// Appends the player's pending records, if any, to their history. Throws FileError, and keeps
    /// the records, if the write fails.
    static void write_pending_records(PlayerData& data);
    /// Writes the attempt's record to the player's history, after any pending records. If that
    /// fails, warns the user, leaves the record pending, and returns false.
    bool store_record(PlayerData& data, const Attempt& attempt);
    /// Shows the warning, unless the user has already been warned about storage during this run.
    void warn_once(const std::string& message);

    Options options_;
    std::vector<Scoring> scorings_;  ///< Each game's rules for reading and adding up its attempts.
    Clock& clock_;
    /// A random seed, which is the first seed of any game for which the user chose none.
    const std::uint64_t fallback_seed_;
    std::map<std::string, Seeds> seeds_;  ///< Each game's sequence of seeds, by the game's name.
    /// The players who have been looked up during this run, by player_key() of their names.
    std::map<std::string, PlayerData> players_;
    bool has_warned_ = false;  ///< True once the user has been warned about storage.
    RobotLog& robot_log_;
    Robots robots_;
};

/// Prints a warning or an error to standard error, as "finch-arcade: message".
void print_diagnostic(const std::string& message);

}  // namespace arcade
