// Where our files live, by the XDG rules.
#pragma once

#include "tui/storage/files.hpp"

namespace arcade {

constexpr const char* config_file_name = "config.toml";

enum class Home { config, data, state };

/// Our folder under that XDG base directory. It may not exist yet.
Path folder(Home home);

/// Our folder under each of $XDG_CONFIG_DIRS, the most important first.
std::vector<Path> system_config_folders();

/// A path that someone typed into the game, where no shell has expanded "~/".
Path typed_path(std::string_view text);

}  // namespace arcade
