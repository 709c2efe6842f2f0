#include "tui/storage/files.hpp"

#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>

#include <fcntl.h>
#include <poll.h>
#include <pwd.h>
#include <sys/stat.h>

#include "logic/unicode.hpp"
#include "tui/errors.hpp"
#include "tui/storage/file_descriptor.hpp"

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

[[noreturn]] void refuse(std::string_view doing, const Path& path, const std::string& cause) {
    throw FileError("cannot " + std::string(doing) + ' ' + shown(path) + ": " + cause);
}

/// A NUL would silently cut the name short.
void check_name(std::string_view doing, const Path& path) {
    if (path.native().find('\0') != std::string::npos) refuse(doing, path, "it is not a file name");
}

/// A pipe, as from `<(command)`, is given a moment for each part. Signals wait meanwhile.
bool becomes_readable(int descriptor) {
    pollfd wanted{descriptor, POLLIN, 0};
    return poll(&wanted, 1, 1000) > 0;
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

std::string shown(const Path& path) {
    return printable(path.native(), 200);
}

Path typed_path(std::string_view text) {
    const bool quoted = text.size() > 2 && text.front() == text.back() &&
                        (text.front() == '"' || text.front() == '\'');
    if (quoted) text = text.substr(1, text.size() - 2);
    return text.starts_with("~/") ? home_folder() / text.substr(2) : Path(text);
}

bool file_exists(const Path& path) {
    return access(path.c_str(), F_OK) == 0;
}

void make_folder(const Path& path) {
    std::error_code error;
    create_directories(path, error);
    if (error) refuse("create", path, error.message());
}

void fail(std::string_view doing, const Path& path) {
    refuse(doing, path, std::strerror(errno));
}

std::string read_file(const Path& path, std::size_t max_bytes) {
    check_name("read", path);
    const FileDescriptor file(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC));
    struct stat about {};
    if (!file.is_open() || fstat(file.get(), &about) != 0) fail("read", path);
    if (S_ISDIR(about.st_mode)) refuse("read", path, "it is a directory");
    if (path == "/dev/null") return {};  // The usual way to ask for no config.
    if (!S_ISREG(about.st_mode) && !S_ISFIFO(about.st_mode)) {
        refuse("read", path, "it is a device, not a file");
    }

    std::string bytes;
    std::array<char, 1 << 16> block{};
    while (bytes.size() <= max_bytes) {
        if (!becomes_readable(file.get())) refuse("read", path, "nothing is coming down the pipe");
        const ssize_t count = read(file.get(), block.data(), block.size());
        if (count < 0) fail("read", path);
        if (count == 0) return bytes;
        bytes.append(block.data(), count);
    }
    const bool megabytes = max_bytes >= 1 << 20;
    refuse("read", path,
           "it is over " + std::to_string(max_bytes >> (megabytes ? 20 : 10)) +
               (megabytes ? " MB" : " KB"));
}

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor, bytes.data(), bytes.size());
        if (count < 0) return false;
        bytes.remove_prefix(count);
    }
    return true;
}

void write_file(const Path& path, std::string_view bytes) {
    check_name("write", path);
    struct stat old {};
    const bool replacing = stat(path.c_str(), &old) == 0;
    if (replacing && !S_ISREG(old.st_mode)) refuse("write", path, "it is not an ordinary file");
    if (replacing && access(path.c_str(), W_OK) != 0) fail("write", path);

    // The new text goes beside the real file, behind any link, and then takes its name in one step.
    std::error_code ignored;
    const Path real = replacing ? canonical(path, ignored) : path;
    const Path draft = real.parent_path() / (".finch-arcade-" + std::to_string(getpid()) + ".tmp");
    unlink(draft.c_str());
    const FileDescriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (replacing) fchmod(file.get(), old.st_mode & 0777);
    if (file.is_open() && write_all(file.get(), bytes) && fsync(file.get()) == 0 &&
        rename(draft.c_str(), real.c_str()) == 0) {
        return;
    }
    const std::string cause = std::strerror(errno);
    unlink(draft.c_str());
    refuse("write", path, cause);
}

}  // namespace arcade
