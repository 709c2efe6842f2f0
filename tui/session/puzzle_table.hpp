// A puzzle with its consequences: it is autosaved, the Finch reacts, and its ending is recorded.
#pragma once

#include "logic/puzzle/game.hpp"
#include "tui/session/session.hpp"

namespace arcade {

/// The file on the command line, if there is one, with the typed flags over it.
/// Throws FileError and UsageError.
std::optional<puzzle::Save> load_typed_file(Session& session);

class PuzzleTable {
public:
    /// Starts with `save` if there is one, else with a new board.
    PuzzleTable(Session& session, const std::optional<puzzle::Save>& save);

    void deal();
    /// Throws FileError, and leaves the game as it was.
    void load(const Path& path);
    void save(const Path& path);
    puzzle::Events handle(const puzzle::Command& command);

    const puzzle::Game& game() const { return *game_; }
    /// "medium, seed 7", or a file's title.
    const std::string& label() const { return label_; }
    /// What to offer as the name of a save.
    const std::string& save_name() const { return name_; }
    /// About this puzzle's target, when it is out of reach.
    const std::optional<std::string>& warning() const { return warning_; }
    /// Whether there are moves since the last save or load, or its file has gone.
    bool unsaved() const;
    /// Whether they would be lost if the program ended now.
    bool at_risk() const { return unsaved() && game_->played() != autosave_.played; }
    /// The file may hold an earlier game instead, or that of another copy of the program.
    bool owns_autosave() const;
    /// Forgets the autosave of a game that the player has finished or given up.
    void drop_autosave();

    /// For the next deal.
    puzzle::Settings settings;

private:
    void begin(const puzzle::Save& save, bool check_target);
    void autosave();
    void record();

    Session& session_;
    std::optional<puzzle::Game> game_;
    std::string label_;
    std::string name_;
    std::string
        set_aside_as_;  ///< Said once, though another copy of the program may keep it coming.
    std::optional<std::string> warning_;
    Path saved_at_;
    puzzle::Line named_save_;  ///< What had been played at the last save or load.
    puzzle::Save autosave_;    ///< As last written, or as it was loaded.
};

}  // namespace arcade
