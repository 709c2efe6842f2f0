// A puzzle with its consequences: it is autosaved, the Finch reacts, and each attempt is recorded.
#pragma once

#include "logic/puzzle/game.hpp"
#include "tui/games/puzzle/opening.hpp"
#include "tui/games/puzzle/store/autosave.hpp"
#include "tui/games/puzzle/store/progress.hpp"

namespace arcade::puzzle {

class PuzzleInPlay {
public:
    PuzzleInPlay(Session& session, const PuzzleOptions& options, const Opening& opening);

    /// The one way in. If the player left this board at this very position, that attempt goes on.
    /// Otherwise the first move or hint will begin their next.
    void open(const Opening& opening);
    /// Opens a new board, by `settings` and `wanted_seed`.
    void deal();
    void deal_practice();
    /// Opens a file. Throws FileError, and leaves the game as it was.
    void load(const Path& path);
    void save(const Path& path);
    Events handle(const Command& command);

    const Game& game() const { return *game_; }
    const PuzzleAttempt& attempt() const { return attempt_; }
    const Origin& origin() const { return attempt_.origin; }
    /// Of the last deal, if there has been one.
    std::optional<std::uint64_t> seed() const { return seed_; }
    bool unaided() const { return unaided_; }
    /// Copying the best line would earn stars, so a level shows it only once it has been solved.
    bool may_see_best_line() const {
        return !unaided_ && (!origin().level || progress().stars().has_solved(*origin().level));
    }
    /// For a daily puzzle that is over: the day's result, which a later try does not change.
    const std::string& line_to_share() const { return line_to_share_; }
    /// What to offer as the name of a save.
    const std::string& save_name() const { return name_; }
    /// About this puzzle's target, when it is out of reach.
    const std::optional<std::string>& warning() const { return warning_; }

    /// Whether there are moves since the last save or load, or its file has gone.
    bool unsaved() const;
    /// Whether they would be lost if the program ended now.
    bool at_risk() const { return unsaved() && !is_autosaved(); }
    bool is_autosaved() const { return autosaved() && autosaved()->played == game_->played(); }
    /// Forgets the autosave of a game that the player has finished or given up.
    void drop_autosave();

    /// For the next deal.
    Settings settings;
    std::optional<std::uint64_t> wanted_seed;

private:
    const PuzzleProgress& progress() const { return session_.progress<PuzzleProgress>(); }
    std::optional<Save> autosaved() const { return autosave_ ? autosave_->kept() : std::nullopt; }
    std::uint64_t next_seed();
    PuzzleAttempt attempt_for(const Save& save, const Origin& origin) const;
    bool was_left_at(const std::string& board, const Line& played) const;
    /// Brings the attempt, the history and the autosave up to date with the game.
    void keep_track();
    void take_ending();
    void find_line_to_share();
    Save titled_save() const;

    Session& session_;
    const bool unaided_;
    std::optional<std::uint64_t> seed_;
    std::optional<Game> game_;
    PuzzleAttempt attempt_;
    std::string line_to_share_;
    std::string name_;
    std::optional<std::string> warning_;
    Path save_file_;
    Line picks_when_saved_;             ///< What had been played at the last save or load.
    std::optional<Autosave> autosave_;  ///< None, if this run keeps no history.
};

}  // namespace arcade::puzzle
