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

/// The start of the name of every temporary file that write_file() makes.
constexpr std::string_view temp_file_prefix = ".finch-arcade-";
/// The age at which a temporary file counts as abandoned. This is far longer than a save takes, and
/// more than the clocks of two machines are likely to differ.
constexpr std::chrono::hours temp_file_lifetime(24);

/// Throws a FileError with the message "cannot ACTION PATH: CAUSE".
[[noreturn]] void throw_with_cause(std::string_view action, const Path& path,
                                   const std::string& cause) {
    throw FileError("cannot " + std::string(action) + ' ' + printable_path(path) + ": " + cause);
}

/// Throws FileError if the path contains a NUL byte, which would silently cut the name short.
void check_file_name(std::string_view action, const Path& path) {
    if (path.native().find('\0') != std::string::npos)
        throw_with_cause(action, path, "it is not a file name");
}

/// Waits for more data from a pipe, such as `<(command)`. Returns false if none comes in time. The
/// wait is short because signals are blocked, so Ctrl-C could not end it.
bool becomes_readable(int descriptor) {
    constexpr int timeout_ms = 1000;
    pollfd request{.fd = descriptor, .events = POLLIN};
    return poll(&request, 1, timeout_ms) > 0;
}

/// Returns the folder that contains the path, which is "." for a bare file name.
Path folder_of(const Path& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
}

/// Gives a newly created file to the owner of `example`. Does nothing unless run as root.
void copy_owner(const Path& path, const Path& example) {
    struct stat info {};
    if (geteuid() != 0 || stat(example.c_str(), &info) != 0) return;
    // This fails on a file system without owners, where it is not needed.
    std::ignore = lchown(path.c_str(), info.st_uid, info.st_gid);
}

/// Returns a path for a new temporary file in the folder. The name is random, because machines that
/// share a folder can have the same process ids. mkostemp() is not used, because its files are
/// private whatever the umask says.
Path new_temp_path_in(const Path& folder) {
    std::uint64_t number = 0;
    if (getrandom(&number, sizeof number, 0) < 0) throw_file_error("write in", folder);
    return folder / (std::string(temp_file_prefix) + std::to_string(number) + ".tmp");
}

/// Returns true if this process has the file open.
bool is_in_use(const Path& path) {
    const auto is_that_file = [&](const std::string& descriptor) {
        return is_same_file(std::stoi(descriptor), path);
    };
    return std::ranges::any_of(list_folder("/proc/self/fd"), is_that_file);
}

/// Formats a size in whole megabytes, or in whole kilobytes if it is less than a megabyte.
std::string byte_size_text(std::size_t bytes) {
    constexpr std::size_t kilobyte = 1024;
    constexpr std::size_t megabyte = 1024 * kilobyte;
    if (bytes >= megabyte) return std::to_string(bytes / megabyte) + " MB";
    return std::to_string(bytes / kilobyte) + " KB";
}

}  // namespace

std::string printable_path(const Path& path) {
    constexpr std::size_t max_length = 200;
    return printable(path.native(), max_length);
}

bool means_no_file(int error) {
    return error == ENOENT || error == ENOTDIR;
}

bool file_exists(const Path& path) {
    std::error_code error;
    const bool found = std::filesystem::exists(path, error);
    if (error) throw_with_cause("read", path, error.message());
    return found;
}

std::vector<std::string> list_folder(const Path& folder) {
    std::vector<std::string> names;
    try {
        for (const auto& entry : std::filesystem::directory_iterator(folder))
            names.push_back(entry.path().filename());
    } catch (const std::filesystem::filesystem_error& error) {
        if (!means_no_file(error.code().value()))
            throw_with_cause("read", folder, error.code().message());
    }
    std::ranges::sort(names);
    return names;
}

void delete_file(const Path& path) {
    std::error_code error;
    std::filesystem::remove(path, error);
    if (error) throw_with_cause("delete", path, error.message());
}

void sort_newest_first(std::vector<Path>& files) {
    // Each time is read once, because another process may change a file during the sort.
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
    if (mkdir(path.c_str(), 0700) == 0) return copy_owner(path, folder_of(path));
    if (errno != EEXIST) throw_file_error("create", path);  // Another process may have made it.
}

bool create_file(const Path& path) {
    const FileDescriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!file.is_open() && errno != EEXIST) throw_file_error("write", path);
    if (file.is_open()) copy_owner(path, folder_of(path));
    return file.is_open();
}

int open_or_create(const Path& path, int flags) {
    check_file_name("write", path);
    create_file(path);
    // O_CREAT is still needed if the path is a symbolic link to a file that does not exist yet.
    const int descriptor = open(path.c_str(), flags | O_CREAT | O_NOCTTY | O_CLOEXEC, 0666);
    if (descriptor < 0) throw_file_error("write", path);
    return descriptor;
}

bool is_same_file(int descriptor, const Path& path) {
    struct stat opened {};
    struct stat named {};
    return fstat(descriptor, &opened) == 0 && stat(path.c_str(), &named) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

void throw_file_error(std::string_view action, const Path& path) {
    throw_with_cause(action, path, std::strerror(errno));
}

std::string read_file(const Path& path, std::size_t max_bytes) {
    check_file_name("read", path);
    const FileDescriptor file(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC));
    struct stat info {};
    if (!file.is_open() || fstat(file.get(), &info) != 0) throw_file_error("read", path);
    if (S_ISDIR(info.st_mode)) throw_with_cause("read", path, "it is a directory");
    if (path == "/dev/null") return {};  // The usual way to ask for no config.
    if (!S_ISREG(info.st_mode) && !S_ISFIFO(info.st_mode)) {
        throw_with_cause("read", path, "it is a device, not a file");
    }

    std::string bytes;
    std::array<char, 1 << 16> block{};
    while (bytes.size() <= max_bytes) {
        if (!becomes_readable(file.get()))
            throw_with_cause("read", path, "nothing is coming down the pipe");
        const ssize_t count = read(file.get(), block.data(), block.size());
        if (count < 0) throw_file_error("read", path);
        if (count == 0) return bytes;
        bytes.append(block.data(), count);
    }
    throw_with_cause("read", path, "it is over " + byte_size_text(max_bytes));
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
    check_file_name("write", path);
    struct stat old {};
    const bool replacing = stat(path.c_str(), &old) == 0;
    if (!replacing && errno != ENOENT) throw_file_error("write", path);
    if (replacing && !S_ISREG(old.st_mode))
        throw_with_cause("write", path, "it is not an ordinary file");
    if (replacing && is_in_use(path))
        throw_with_cause("write", path, "it is in use for input, output or a log");
    if (replacing && access(path.c_str(), W_OK) != 0) throw_file_error("write", path);

    // Write a temporary file in the same folder as the target, following any link, and rename it
    // over the target. The rename is atomic, so a reader sees either the old file or the new one.
    std::error_code error;
    const Path target = replacing ? canonical(path, error) : path;
    if (error) throw_with_cause("write", path, error.message());
    const Path temp_file = new_temp_path_in(folder_of(target));
    FileDescriptor file(open(temp_file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!file.is_open()) throw_file_error("write", path);
    copy_owner(temp_file, replacing ? target : folder_of(target));
    if (replacing) fchmod(file.get(), old.st_mode & 0777);
    const bool is_written = write_all(file.get(), bytes) && sync_file(file.get()) && file.close();
    if (is_written && rename(temp_file.c_str(), target.c_str()) == 0) return;
    const std::string cause = std::strerror(errno);
    unlink(temp_file.c_str());
    throw_with_cause("write", path, cause);
}

void remove_stale_temp_files(const Path& folder) {
    for (const std::string& name : list_folder(folder)) {
        if (!name.starts_with(temp_file_prefix) || !name.ends_with(".tmp")) continue;
        const Path temp_file = folder / name;
        std::error_code error;  // A file that cannot be examined or removed is left for next time.
        const auto written = last_write_time(temp_file, error);
        const bool is_stale =
            written < std::filesystem::file_time_type::clock::now() - temp_file_lifetime;
        if (!error && is_stale) std::filesystem::remove(temp_file, error);
    }
}

}  // namespace arcade
