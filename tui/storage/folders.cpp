#include "tui/storage/folders.hpp"

#include <cstdlib>

#include <pwd.h>
#include <unistd.h>

#include "logic/base/text.hpp"

namespace arcade {
namespace {

/// Returns the user's home folder, from $HOME or else from the system's list of users.
Path home_folder() {
    const char* home = std::getenv("HOME");
    if (home != nullptr && *home != '\0') return home;
    const passwd* user = getpwuid(getuid());
    return user != nullptr ? user->pw_dir : "/nonexistent";
}

/// Returns the program's folder inside the directory that an environment variable names. If the
/// variable is not set, uses `fallback`, which is relative to the home folder.
Path xdg_folder(const char* variable, const char* fallback) {
    const char* value = std::getenv(variable);
    // The XDG rules say to ignore a relative path.
    const bool is_absolute = value != nullptr && *value == '/';
    const Path base = is_absolute ? Path(value) : home_folder() / fallback;
    return base / "finch-arcade";
}

}  // namespace

Path app_folder(XdgBase base) {
    switch (base) {
        case XdgBase::config: return xdg_folder("XDG_CONFIG_HOME", ".config");
        case XdgBase::data: return xdg_folder("XDG_DATA_HOME", ".local/share");
        case XdgBase::state: break;
    }
    return xdg_folder("XDG_STATE_HOME", ".local/state");
}

std::vector<Path> system_config_folders() {
    const char* value = std::getenv("XDG_CONFIG_DIRS");
    const char* bases = value != nullptr && *value != '\0' ? value : "/etc/xdg";
    std::vector<Path> folders;
    for (const std::string_view base : split(bases, ":")) {
        if (base.starts_with('/')) folders.push_back(Path(base) / "finch-arcade");
    }
    return folders;
}

Path typed_path(std::string_view text) {
    const bool quoted = text.size() > 2 && text.front() == text.back() &&
                        (text.front() == '"' || text.front() == '\'');
    if (quoted) text = text.substr(1, text.size() - 2);
    return text.starts_with("~/") ? home_folder() / text.substr(2) : Path(text);
}

}  // namespace arcade
