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
    /// Starts a session, which is one run of the program. `scorings` holds each game's rules for
    /// adding up scores, and `mode` says which Finch to use. The clock and the robot log must
    /// outlive the session.
    Session(Options options, std::vector<ScoringRules> scorings, FinchMode mode, Clock& clock,
            RobotLog& robot_log);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    /// Makes a last try at writing any history records that could not be written earlier. Call
    /// finish_storing() first to find out whether that works.
    ~Session();

    /// Returns the settings that apply to every command, such as --finch and --seed.
    const Options& options() const { return options_; }
    /// Returns the time on a clock that never goes backward, for animations and deadlines.
    Time now() const { return clock_.now(); }
    /// Returns the date and time, as seconds since 1970.
    std::time_t wall_clock() const { return clock_.calendar_time(); }
    /// Returns today's date in the local time zone.
    Date today() const { return local_date(wall_clock()); }
    /// Returns the one object that manages both the real robot and the simulated one.
    Robots& robots() { return robots_; }
    /// Returns the object through which games control the robot, whether it is real or simulated.
    robot::Finch& finch() { return robots_.finch(); }
    /// Returns the log of the commands sent to the robot, which --robot-log asks for.
    RobotLog& robot_log() { return robot_log_; }

    /// Returns the sequence of random seeds for the game with this name, such as "duel". Each game
    /// has its own sequence, so playing one game does not change the seeds that another one gets.
    Seeds& seeds(std::string_view game);
    /// Resets the random seed of `game` to the one in that game's section of a config file. A menu
    /// calls this each time it opens the game, so everyone in a contest gets the same challenge.
    /// Does nothing if that section sets no seed, or if another setting such as --seed overrides
    /// it.
    void rewind_contest_seeds(const std::string& game);

    /// Returns the current player's name, or an empty string if they have not given one.
    const std::string& player() const { return options_.player; }
    /// Makes `name` the current player. If a seed was given with --seed or in a config file, each
    /// game's sequence of seeds restarts from it. Every player therefore gets the same games.
    void set_player(const std::string& name);
    /// Returns the names of everyone who has played under a name on this computer account. A player
    /// whose history is empty, as it is after their scores are cleared, is left out. Returns an
    /// empty list if this run keeps no history.
    std::vector<std::string> named_players() const;
    /// Returns true if no flag or config file says who is playing, but players have already played
    /// under a name on this computer account. The user may be one of them, and have forgotten to
    /// give their name.
    bool may_be_a_named_player() const {
        return !options_.player_is_given && !named_players().empty();
    }
    /// Returns the number of games played without a name, so that the caller can offer to add them
    /// to the current player's history. Returns 0 in these cases:
    /// - The current player has no name.
    /// - Any player on this computer account has already played under a name.
    /// - The history cannot be read.
    std::size_t count_games_to_offer();
    /// Gives the current player all the games that were played with no name, by merging the unnamed
    /// player into the current one. Throws FileError on failure.
    void claim_unnamed_games();
    /// Returns the current player's name and the folders that hold their history and unfinished
    /// games. The folders are looked up on disk when first needed, which may show a warning.
    const Player& player_folders() { return current_player_data().player; }

    /// Calls `change`, which reads or writes the history or an autosave, and returns true if it
    /// succeeds. If it throws FileError, returns false and shows a warning, at most once a run. If
    /// this run keeps no history, returns false without calling `change`.
    bool try_to_store(const std::function<void()>& change);
    /// Adds the current state of `attempt` to the player's history, and updates the attempt's id,
    /// revision, time and try number. Returns true if the record reached the disk.
    ///
    /// If the write fails, warns the user and tries again later. If this run keeps no history, the
    /// attempt is kept only in memory.
    bool record(Attempt& attempt);
    /// Tries once more, for every player, to write the history records that could not be written
    /// earlier, and discards any that fail again. Returns a message that says how many games were
    /// lost and why, or nullopt if none were.
    std::optional<std::string> finish_storing();
    /// Returns the current player's ledger: the latest state of every game that they have played or
    /// started. First reads any new records from their history files, and warns if that fails. If
    /// this run keeps no history, the ledger has only this run's games.
    const Ledger& ledger();
    /// Returns each game's rules for reading its history records and adding up its scores.
    const std::vector<ScoringRules>& scorings() const { return scorings_; }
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

    /// The callback that shows a warning to the user. By default it prints to standard error. The
    /// user interface may replace it.
    std::function<void(const std::string&)> warn;

private:
    /// Everything that the session keeps in memory about one player.
    struct PlayerData {
        /// The player's name, and the folders that hold their history and unfinished games.
        Player player;
        /// The games that this player has played, as read from their history files and added during
        /// this run.
        History history;
        /// History records that are still to be written to disk, one on each line.
        std::string pending_records;
        /// The IDs of the games whose history records are still to be written to disk. They are
        /// kept so that an error message can say how many games were lost.
        std::set<std::string> pending_attempts;
        /// Whatever the games want to remember about this player until the program ends, with one
        /// object of each type. Session::player_state() creates and returns these objects.
        std::map<std::type_index, std::any> game_states;
    };

    /// Returns what the session keeps in memory about the player with this name, such as their
    /// history. Names that differ only in case or spacing mean the same player.
    ///
    /// The first call for a player finds their folders on disk. If that search has a problem and a
    /// history is being kept, warns the user that scores may be missing.
    PlayerData& player_data(const std::string& name);
    /// Returns the data that the session keeps in memory for the current player, such as their
    /// history. The first call for a player looks for their folders on disk, and may show a warning
    /// if one cannot be read.
    PlayerData& current_player_data() { return player_data(player()); }
    /// Appends to the player's history file any records that have not been written yet. Throws
    /// FileError, and keeps the records in memory, if the write fails.
    static void write_pending_records(PlayerData& data);
    /// Appends `attempt` to the history file of the player in `data`, and returns true on success.
    /// On failure, keeps the attempt in `data` so that the next write can try again.
    ///
    /// Failing to save a finished attempt always shows a warning. For an unfinished attempt, a
    /// warning appears at most once per run of the program.
    bool store_record(PlayerData& data, const Attempt& attempt);
    /// Shows a warning about a failure to read or write the history or an autosave. Does nothing if
    /// any such warning has already been shown during this run.
    void warn_once(const std::string& message);

    /// The settings that apply to every command, such as --finch and --seed. Its `player` field
    /// changes when another player takes over.
    Options options_;
    /// Each game's rules for reading its history records and adding up its scores.
    std::vector<ScoringRules> scorings_;
    /// The clock that supplies the current time and date. The session does not own it.
    Clock& clock_;
    /// A seed that is picked at random once per run. Each game's sequence of seeds starts from it,
    /// unless the user chose a seed for that game.
    const std::uint64_t fallback_seed_;
    std::map<std::string, Seeds> seeds_;  ///< Each game's sequence of seeds, by the game's name.
    /// The data of each player who has been looked up during this run. The key is the player's
    /// name, in the standard form that normalised_name() returns.
    std::map<std::string, PlayerData> players_;
    /// True once the user has been warned, during this run, that their history or autosaves cannot
    /// be read or written.
    bool has_warned_ = false;
    /// The log of the commands sent to the robot, which --robot-log asks for. The session does not
    /// own it.
    RobotLog& robot_log_;
    /// The one object that manages both the real robot and the simulated one.
    Robots robots_;
};

/// Prints a warning or an error to standard error, as "finch-arcade: message".
void print_diagnostic(const std::string& message);

}  // namespace arcade
