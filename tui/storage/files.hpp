// Functions for reading and writing files safely. They throw FileError on failure, unless their
// comment says otherwise.
//
// When root creates a file or folder through them, it is given to the owner of the folder that
// contains it. Otherwise a run under sudo would leave files that the user cannot write.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arcade {

using Path = std::filesystem::path;

/// Returns the path as text that is safe to print on a terminal. A very long path is shortened.
std::string printable_path(const Path& path);

/// Returns true if this errno value proves that a file does not exist. After any other error, such
/// as a network failure, the file may still exist.
bool means_no_file(int error);
/// Returns true if the file or folder exists. Throws FileError if that cannot be found out.
bool file_exists(const Path& path);
/// Returns the sorted names of the files and subfolders in `folder`, or an empty list if there is
/// no such folder. Throws FileError if the folder cannot be read.
std::vector<std::string> list_folder(const Path& folder);

/// Deletes a file. Does nothing if there is no such file. Throws FileError on failure.
void delete_file(const Path& path);

/// Sorts the files by when they were last modified, newest first. Missing files come last.
void sort_newest_first(std::vector<Path>& files);

/// Creates the folder and any missing folders above it, with access for the owner only (0700). Does
/// nothing if the path exists. Throws FileError if a folder cannot be created.
///
/// When the program runs as root, each new folder is given to the owner of its parent folder.
void make_folder(const Path& path);
/// Creates an empty file and returns true. Returns false, and changes nothing, if the file already
/// exists. Throws FileError on any other failure. When the program runs as root, the new file gets
/// the same owner as its folder.
bool create_file(const Path& path);
/// Opens the file, creating it first if necessary. `flags` are those of open(), such as O_WRONLY.
/// Returns a file descriptor, which the caller must close. Throws FileError on failure.
///
/// If the program runs as root, a new file is given the same owner as its folder.
int open_or_create(const Path& path, int flags);

/// Returns true if the open descriptor and the path refer to the same file.
bool is_same_file(int descriptor, const Path& path);

/// Throws a FileError that describes errno. If `action` is "read", for example, the message could
/// be "cannot read a.puzzle: Permission denied".
[[noreturn]] void throw_file_error(std::string_view action, const Path& path);

/// Returns the whole contents of a file or a pipe. Throws FileError if it is missing or unreadable,
/// is a folder or a device (except /dev/null), or is longer than `max_bytes`, or if a pipe stays
/// silent for a second.
std::string read_file(const Path& path, std::size_t max_bytes);
/// Returns the file's contents, or nullopt if there is no such file. Throws FileError if the file
/// cannot be read, or is longer than `max_bytes`.
std::optional<std::string> read_file_if_any(const Path& path, std::size_t max_bytes);

/// Writes all the bytes to the descriptor. Returns false, with errno set, if a write fails.
bool write_all(int descriptor, std::string_view bytes);

/// Waits until earlier writes have reached the disk. Returns false, with errno set, on failure. For
/// a pipe or a device, does nothing and returns true.
bool sync_file(int descriptor);

/// Writes `bytes` as the whole contents of the file, creating or replacing it atomically, so a full
/// disk or a crash leaves the old file intact. Throws FileError on failure, or if this process
/// already has the file open, such as for its log.
void write_file(const Path& path, std::string_view bytes);
/// Deletes the temporary files that write_file() left in this folder when its process was killed.
/// Keeps any that are less than a day old, because another process may still be writing them.
void remove_stale_temp_files(const Path& folder);

}  // namespace arcade
