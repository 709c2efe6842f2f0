#include "tui/storage/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <cstdint>
#include <cstdlib>
#include <cstring>

#include <fcntl.h>
#include <poll.h>
#include <sys/random.h>
#include <sys/stat.h>

#include "logic/base/unicode.hpp"
#include "robot/file_descriptor.hpp"
#include "tui/errors.hpp"

namespace arcade {
namespace {

constexpr std::string_view draft_prefix = ".finch-arcade-";
/// Far longer than a save takes, and than the clocks of two machines are likely to differ.
constexpr std::chrono::hours draft_lifetime(24);

[[noreturn]] void refuse(std::string_view doing, const Path& path, const std::string& cause) {
    throw FileError("cannot " + std::string(doing) + ' ' + shown(path) + ": " + cause);
}

/// A NUL would silently cut the name short.
void check_name(std::string_view doing, const Path& path) {
    if (path.native().find('\0') != std::string::npos) refuse(doing, path, "it is not a file name");
}

/// Waits 1 s at most for more from a pipe, as from `<(command)`. Signals are blocked meanwhile.
bool becomes_readable(int descriptor) {
    pollfd wanted{descriptor, POLLIN, 0};
    return poll(&wanted, 1, 1000) > 0;
}

Path folder_of(const Path& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
}

/// If we are root, gives a file that we have just made to the owner of `example`.
void hand_over(const Path& path, const Path& example) {
    struct stat about {};
    if (geteuid() != 0 || stat(example.c_str(), &about) != 0) return;
    // This fails on a file system without owners, where it is not needed.
    std::ignore = lchown(path.c_str(), about.st_uid, about.st_gid);
}

/// The name is random, because machines that share a folder can have the same process ids.
/// mkostemp() is not used, as its files are private whatever the umask says.
Path new_draft_in(const Path& folder) {
    std::uint64_t number = 0;
    if (getrandom(&number, sizeof number, 0) < 0) fail("write in", folder);
    return folder / (std::string(draft_prefix) + std::to_string(number) + ".tmp");
}

/// Whether this process has the file open.
bool is_in_use(const Path& path) {
    const auto is_that_file = [&](const std::string& descriptor) {
        return is_same_file(std::stoi(descriptor), path);
    };
    return std::ranges::any_of(list_folder("/proc/self/fd"), is_that_file);
}

}  // namespace

std::string shown(const Path& path) {
    return printable(path.native(), 200);
}

bool means_no_file(int error) {
    return error == ENOENT || error == ENOTDIR;
}

bool file_exists(const Path& path) {
    std::error_code error;
    const bool found = std::filesystem::exists(path, error);
    if (error) refuse("read", path, error.message());
    return found;
}

std::vector<std::string> list_folder(const Path& folder) {
    std::vector<std::string> names;
    try {
        for (const auto& entry : std::filesystem::directory_iterator(folder))
            names.push_back(entry.path().filename());
    } catch (const std::filesystem::filesystem_error& error) {
        if (!means_no_file(error.code().value())) refuse("read", folder, error.code().message());
    }
    std::ranges::sort(names);
    return names;
}

void delete_file(const Path& path) {
    std::error_code error;
    std::filesystem::remove(path, error);
    if (error) refuse("delete", path, error.message());
}

void sort_newest_first(std::vector<Path>& files) {
    // Each time is read once, as another copy may change a file while they are being sorted.
    std::vector<std::pair<std::filesystem::file_time_type, Path>> dated;
    dated.reserve(files.size());
    std::error_code ignored;
    for (const Path& file : files) dated.emplace_back(last_write_time(file, ignored), file);
    std::ranges::sort(dated, std::greater());
    std::ranges::transform(dated, files.begin(), [](const auto& file) { return file.second; });
}

void make_folder(const Path& path) {
    if (file_exists(path)) return;
    make_folder(folder_of(path));
    if (mkdir(path.c_str(), 0700) == 0) return hand_over(path, folder_of(path));
    if (errno != EEXIST) fail("create", path);  // Another copy may have just made it.
}

bool create_file(const Path& path) {
    const FileDescriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!file.is_open() && errno != EEXIST) fail("write", path);
    if (file.is_open()) hand_over(path, folder_of(path));
    return file.is_open();
}

int open_or_create(const Path& path, int flags) {
    check_name("write", path);
    create_file(path);
    // O_CREAT is for a link to a file that is not there yet.
    const int descriptor = open(path.c_str(), flags | O_CREAT | O_NOCTTY | O_CLOEXEC, 0666);
    if (descriptor < 0) fail("write", path);
    return descriptor;
}

bool is_same_file(int descriptor, const Path& path) {
    struct stat opened {};
    struct stat named {};
    return fstat(descriptor, &opened) == 0 && stat(path.c_str(), &named) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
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

std::optional<std::string> read_file_if_any(const Path& path, std::size_t max_bytes) {
    if (!file_exists(path)) return {};
    return read_file(path, max_bytes);
}

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor, bytes.data(), bytes.size());
        if (count < 0) return false;
        bytes.remove_prefix(count);
    }
    return true;
}

bool sync_file(int descriptor) {
    return fsync(descriptor) == 0 || errno == EINVAL;  // A pipe or a device cannot be synced.
}

void write_file(const Path& path, std::string_view bytes) {
    check_name("write", path);
    struct stat old {};
    const bool replacing = stat(path.c_str(), &old) == 0;
    if (!replacing && errno != ENOENT) fail("write", path);
    if (replacing && !S_ISREG(old.st_mode)) refuse("write", path, "it is not an ordinary file");
    if (replacing && is_in_use(path))
        refuse("write", path, "it is in use for input, output or a log");
    if (replacing && access(path.c_str(), W_OK) != 0) fail("write", path);

    // Write a draft in the file's own folder, following any link, and rename it over the file.
    std::error_code error;
    const Path real = replacing ? canonical(path, error) : path;
    if (error) refuse("write", path, error.message());
    const Path draft = new_draft_in(folder_of(real));
    FileDescriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!file.is_open()) fail("write", path);
    hand_over(draft, replacing ? real : folder_of(real));
    if (replacing) fchmod(file.get(), old.st_mode & 0777);
    if (write_all(file.get(), bytes) && sync_file(file.get()) && file.close() &&
        rename(draft.c_str(), real.c_str()) == 0) {
        return;
    }
    const std::string cause = std::strerror(errno);
    unlink(draft.c_str());
    refuse("write", path, cause);
}

void remove_stale_drafts(const Path& folder) {
    for (const std::string& name : list_folder(folder)) {
        if (!name.starts_with(draft_prefix) || !name.ends_with(".tmp")) continue;
        const Path draft = folder / name;
        std::error_code error;  // A draft that cannot be examined or removed is left for next time.
        const auto written = last_write_time(draft, error);
        const bool is_stale =
            written < std::filesystem::file_time_type::clock::now() - draft_lifetime;
        if (!error && is_stale) std::filesystem::remove(draft, error);
    }
}

}  // namespace arcade
