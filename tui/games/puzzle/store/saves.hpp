// Reads and writes board files, and finds the named saves. A named save is a board file in the
// saves folder, which the player refers to by name instead of by path.
#pragma once

#include "logic/puzzle/setup.hpp"
#include "tui/storage/folders.hpp"

namespace arcade::puzzle {

/// The result of loading a board file: the game, and any warnings about the file.
struct LoadedPuzzle {
    /// The board, and any moves that have been played on it.
    Save save;
    /// Warnings for the user, such as that the file gave no target and one was chosen. It is empty
    /// if there are none.
    std::string remarks;
    /// True if the board file's `format` line gives version 3 or later. Every game that this
    /// release saves has such a line.
    bool is_format_3_or_later = false;
};

/// Loads a board file. Each setting comes from `overrides` if set there, or else from the file, or
/// else from `defaults`. `random` makes any random choices. A game that was saved after play began
/// uses only the file's settings.
///
/// Throws FileError if the file is unreadable or invalid. Throws UsageError if the target in
/// `overrides` is out of range for the board's size.
LoadedPuzzle load_puzzle(const Path& path, const Settings& defaults = {},
                         const Overrides& overrides = {}, Random random = Random(0));
/// Loads a board file. Returns nullopt if the file is unreadable or invalid.
std::optional<Save> try_to_load(const Path& path);
/// Writes a game to a board file, replacing any file at that path. Throws FileError on failure.
void save_puzzle(const Path& path, const Save& save);

/// Returns the folder for the puzzle games that players save under a name of their choice, normally
/// ~/.local/share/finch-arcade/saves.
Path saves_folder();
/// Returns the files in the saves folder, newest first. Leaves out subfolders and hidden files.
std::vector<Path> list_saves();
/// Returns the path in the saves folder for a save with this name, adding ".puzzle" if needed.
/// Control characters, and white space around the name, are removed. Throws FileError if the name
/// is blank, contains a slash or starts with a dot.
Path save_path(std::string_view name);

}  // namespace arcade::puzzle
