// A puzzle with its consequences: it is autosaved, the Finch reacts, and its ending is recorded.
#pragma once

#include "logic/puzzle/game.hpp"
#include "tui/games/puzzle/options.hpp"
#include "tui/games/puzzle/store/autosave.hpp"
#include "tui/games/puzzle/store/progress.hpp"
#include "tui/session/session.hpp"

namespace arcade::puzzle {

/// What the command line asks for, if not a new deal: a level, a day, or a file with the typed
/// flags over it. Throws FileError and UsageError.
std::optional<Save> typed_start(Session& session, const PuzzleOptions& options);

/// The player's game that is waiting to be continued, if this run keeps autosaves.
std::optional<Save> find_unfinished(const Session& session);

class PuzzleInPlay {
public:
    /// Starts with `save` if there is one, else with a new board.
    PuzzleInPlay(Session& session, const PuzzleOptions& options, const std::optional<Save>& save);

    void deal();
    /// A level, a day, or a game to continue.
    void start(Save save);
    /// Throws FileError, and leaves the game as it was.
    void load(const Path& path);
    void save(const Path& path);
    Events handle(const Command& command);

    /// Of the last deal, if there has been one.
    std::optional<std::uint64_t> seed() const { return seed_; }
    std::optional<int> level() const { return level_; }
    /// Empty, unless this is a lesson.
    std::string coaching() const { return level_ ? puzzle::coaching(*level_) : ""; }
    /// What the ending is worth on a level.
    int stars() const { return stars_for(game_->position().outcome(), game_->helped()); }
    /// If the difficulty alone set the moves and the target.
    std::optional<Difficulty> difficulty() const { return difficulty_; }
    /// For a daily puzzle that is over. It gives away no move.
    std::string line_to_share() const;
    bool unaided() const { return unaided_; }
    const Game& game() const { return *game_; }
    /// "medium, seed 7", or a file's title.
    const std::string& label() const { return label_; }
    /// What to offer as the name of a save.
    const std::string& save_name() const { return name_; }
    /// About this puzzle's target, when it is out of reach.
    const std::optional<std::string>& warning() const { return warning_; }
    /// Whether there are moves since the last save or load, or its file has gone.
    bool unsaved() const;
    /// Whether they would be lost if the program ended now.
    bool at_risk() const { return unsaved() && !is_autosaved(); }
    bool is_autosaved() const { return autosave_ && autosave_->holds(game_->played()); }
    /// Forgets the autosave of a game that the player has finished or given up.
    void drop_autosave();

    /// For the next deal.
    Settings settings;
    std::optional<std::uint64_t> wanted_seed;

private:
    void begin(const Save& save, bool target_is_given);
    void autosave();
    void record();

    Session& session_;
    const bool unaided_;
    std::optional<std::uint64_t> seed_;
    std::optional<Game> game_;
    std::optional<int> level_;
    std::optional<Date> date_;
    std::optional<Difficulty> difficulty_;
    int streak_ = 0;  ///< Of daily puzzles, as of the last ending.
    std::string label_;
    std::string name_;
    std::optional<std::string> warning_;
    Path saved_at_;
    Line named_save_;                   ///< What had been played at the last save or load.
    std::optional<Autosave> autosave_;  ///< None, if this run keeps no history.
};

}  // namespace arcade::puzzle
