// A puzzle with its consequences: the Finch reacts, and each attempt is kept.
// Both front ends drive it.
#pragma once

#include "tui/games/puzzle/store/attempt_keeper.hpp"
#include "tui/games/puzzle/store/progress.hpp"

namespace arcade::puzzle {

class PuzzleInPlay {
public:
    PuzzleInPlay(Session& session, const PuzzleOptions& options, const Opening& opening);

    /// The one way in.
    void open(const Opening& opening);
    /// Opens a new board, by `settings` and `wanted_seed`.
    void deal();
    /// Gives up any board for practice that is under way.
    void deal_practice();
    /// Opens a file. Throws FileError, and leaves the game as it was.
    void load(const Path& path);
    void save(const Path& path);
    Events handle(const Command& command);

    const Game& game() const { return *game_; }
    const PuzzleAttempt& attempt() const { return keeper_.attempt(); }
    const Origin& origin() const { return attempt().origin; }
    /// Of the last deal, if there has been one.
    std::optional<std::uint64_t> seed() const { return seed_; }
    bool unaided() const { return unaided_; }
    /// The lessons come before reach is taught, and on their small boards it gives the answer away.
    bool shows_reach() const {
        return !unaided_ && (!origin().level || origin().level > lesson_count);
    }
    /// Copying the best line would earn stars, so a level shows it only once it has been solved.
    bool may_see_best_line() const {
        return !unaided_ && (!origin().level || progress().stars().has_solved(*origin().level));
    }
    /// For a daily puzzle that is over: the day's result, which a later try does not change.
    const std::string& line_to_share() const { return line_to_share_; }
    /// What the ending has earned beyond its stars: a rank, or praise. It may be empty.
    const std::string& reward() const { return reward_; }
    /// What to offer as the name of a save.
    const std::string& save_name() const { return name_; }
    /// About this puzzle's target, when it is out of reach.
    const std::optional<std::string>& warning() const { return warning_; }

    /// Whether there are moves since the last save or load, or its file has gone.
    bool unsaved() const;
    /// Whether they would be lost if the program ended now.
    bool at_risk() const { return unsaved() && !is_autosaved(); }
    bool is_autosaved() const {
        return keeper_.autosaved() && keeper_.autosaved()->played == game_->played();
    }
    void give_up() { keeper_.give_up(); }

    /// For the next deal.
    Settings settings;
    std::optional<std::uint64_t> wanted_seed;

private:
    PuzzleProgress progress() const { return PuzzleProgress(session_.ledger()); }
    std::uint64_t next_seed();
    void find_line_to_share();

    Session& session_;
    const bool unaided_;
    std::optional<std::uint64_t> seed_;
    std::optional<Game> game_;
    AttemptKeeper keeper_;
    std::string line_to_share_;
    std::string reward_;
    std::string name_;
    std::optional<std::string> warning_;
    Path save_file_;
    Picks picks_when_saved_;  ///< What had been played at the last save or load.
};

}  // namespace arcade::puzzle
