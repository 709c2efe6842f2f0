// Finds the folders in which the program keeps its files. They follow the XDG Base Directory
// Specification, the Linux convention behind ~/.config and ~/.local/share.
#pragma once

#include "tui/storage/files.hpp"

namespace arcade {

constexpr const char* config_file_name = "config.toml";

/// The user's standard base directories, each of which holds one kind of file.
enum class XdgBase {
    config,  ///< Settings, usually in ~/.config.
    data,    ///< Histories and saved games, usually in ~/.local/share.
    state,   ///< Logs, usually in ~/.local/state.
};

/// Returns this program's folder inside the user's config, data or state directory, as chosen by
/// `base`. An example is ~/.config/finch-arcade. The folder may not exist yet.
Path app_folder(XdgBase base);

/// Returns the folders that may hold a system-wide config, the most important first. There is one
/// in each directory of $XDG_CONFIG_DIRS, which defaults to /etc/xdg.
std::vector<Path> system_config_folders();

/// Converts text that the user typed to a path. Removes one pair of matching quotes around the
/// text, and then expands a leading "~/" to the home folder.
Path typed_path(std::string_view text);

}  // namespace arcade
