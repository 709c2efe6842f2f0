#include "tui/storage/folders.hpp"

#include <cstdlib>

#include <pwd.h>
#include <unistd.h>

#include "logic/base/text.hpp"

namespace arcade {
namespace {

Path home_folder() {
    const char* home = std::getenv("HOME");
    if (home != nullptr && *home != '\0') return home;
    const passwd* user = getpwuid(getuid());
    return user != nullptr ? user->pw_dir : "/nonexistent";
}

Path xdg_folder(const char* variable, const char* usual) {
    const char* set = std::getenv(variable);
    // The XDG rules say to ignore a relative path.
    return (set != nullptr && *set == '/' ? Path(set) : home_folder() / usual) / "finch-arcade";
}

}  // namespace

Path folder(Home home) {
    switch (home) {
        case Home::config: return xdg_folder("XDG_CONFIG_HOME", ".config");
        case Home::data: return xdg_folder("XDG_DATA_HOME", ".local/share");
        case Home::state: break;
    }
    return xdg_folder("XDG_STATE_HOME", ".local/state");
}

std::vector<Path> system_config_folders() {
    const char* set = std::getenv("XDG_CONFIG_DIRS");
    std::vector<Path> folders;
    for (const std::string_view base :
         split(set != nullptr && *set != '\0' ? set : "/etc/xdg", ":")) {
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
