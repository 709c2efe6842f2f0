#include "tui/stats/search.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include <sys/stat.h>

#include "logic/base/text.hpp"
#include "tui/errors.hpp"
#include "tui/storage/ledger/players.hpp"

namespace arcade {
namespace {

/// Returns true if the name is one of the standard folders between a home folder and its histories.
bool is_standard_data_folder(std::string_view name) {
    return name == ".local" || name == "share" || name == "finch-arcade" || name == "players";
}

/// Returns true if a file or folder with this name could be named after a pupil. That rules out the
/// names that every user has.
bool could_name_a_pupil(std::string_view name) {
    constexpr std::array generic_names{"", "history", "Desktop", "Documents", "Downloads"};
    return !is_standard_data_folder(name) && std::ranges::count(generic_names, name) == 0;
}

/// Walks through trees of folders, and collects the .jsonl files in them.
class HistorySearch {
public:
    explicit HistorySearch(std::vector<std::string>& problems) : problems_(problems) {}

    /// Searches `top` and everything under it, and adds the files to `found`.
    void look_under(const Path& top) {
        // The first hint is the last part of the path that could be a name, or else the whole path.
        owner_hints_ = {printable_path(top)};
        std::error_code ignored;  // With no working folder, the name as typed will do.
        for (const Path& part : absolute(top, ignored).lexically_normal().relative_path()) {
            if (could_name_a_pupil(part.native())) owner_hints_ = {printable_path(part)};
        }
        path_ = top;
        if (path_.size() > 1 && path_.ends_with('/')) path_.pop_back();
        visit(top.filename(), Location::top);
    }

    std::vector<PossibleHistory> found;

private:
    /// Where a path is: named by the teacher, or found outside or inside a home folder.
    enum class Location { top, outside_home, inside_home };

    /// Examines `path_`, whose last part is `name`. Collects it if it is a .jsonl file, and
    /// searches it if it is a folder.
    void visit(const std::string& name, Location location) {
        // A home has private folders of all kinds, and links to anywhere. So inside a home, links
        // are followed and errors are reported only where a history is expected.
        const bool is_expected = location != Location::inside_home ||
                                 is_standard_data_folder(name) ||
                                 path_.find("/finch-arcade/") != std::string::npos;
        const bool is_top = location == Location::top;
        try {
            struct stat info {};
            const int result =
                is_expected ? stat(path_.c_str(), &info) : lstat(path_.c_str(), &info);
            if (result != 0) {
                const bool leads_nowhere = means_no_file(errno) || errno == ELOOP;
                if (is_top || !leads_nowhere) throw_file_error("read", path_);
            } else if (name.ends_with(".jsonl")) {
                found.push_back({.file = path_,
                                 .owner_hints = owner_hints_,
                                 .is_in_expected_location = is_expected});
            } else if (S_ISDIR(info.st_mode)) {
                // Each folder is searched only once, because links can form a cycle.
                const bool is_new =
                    visited_.insert({.device = info.st_dev, .inode = info.st_ino}).second;
                if (is_new) visit_entries(location);
            } else if (is_top) {
                throw FileError(printable_path(path_) + " is not a folder");
            }
        } catch (const FileError& error) {
            if (is_expected) problems_.push_back(owner_hints_.back() + ": " + error.what());
        }
    }

    /// Visits each entry of the folder `path_`. Throws FileError if the folder cannot be listed.
    void visit_entries(Location folder_location) {
        const std::vector<std::string> entries = list_folder(path_);
        const bool is_a_home =
            std::ranges::count(entries, ".local") + std::ranges::count(entries, ".profile") > 0;
        const Location entry_location = is_a_home || folder_location == Location::inside_home
                                            ? Location::inside_home
                                            : Location::outside_home;
        const std::size_t folder_path_length = path_.size();
        for (const std::string& entry : entries) {
            const std::string name =
                entry.ends_with(".jsonl") ? Path(entry).stem().native() : entry;
            const bool is_hint = could_name_a_pupil(name) && !is_conflict_copy(entry);
            path_ += '/' + entry;
            if (is_hint) owner_hints_.push_back(printable_path(name));
            visit(entry, entry_location);
            if (is_hint) owner_hints_.pop_back();
            path_.resize(folder_path_length);
        }
    }

    /// Identifies a folder, whichever path leads to it.
    struct FolderId {
        dev_t device;
        ino_t inode;
        auto operator<=>(const FolderId&) const = default;
    };

    std::vector<std::string>& problems_;
    std::set<FolderId> visited_;
    // The path that is being visited, and its hints. Both grow and shrink as the search goes,
    // because a copy for each folder would be slow.
    std::string path_;
    OwnerHints owner_hints_;
};

/// Returns, for each path, how many of its first hints it takes to tell it from all the others.
std::vector<std::size_t> distinguishing_depths(const std::vector<OwnerHints>& paths) {
    const std::set<OwnerHints> sorted(paths.begin(), paths.end());
    std::vector<std::size_t> depths;
    for (const OwnerHints& hints : paths) {
        // In sorted order, the path that shares the longest prefix with this one is next to it.
        const auto shared_prefix = [&](const OwnerHints& other) -> std::size_t {
            return std::ranges::mismatch(hints, other).in1 - hints.begin();
        };
        const auto position = sorted.find(hints);
        const std::size_t with_previous =
            position == sorted.begin() ? 0 : shared_prefix(*std::prev(position));
        const std::size_t with_next =
            std::next(position) == sorted.end() ? 0 : shared_prefix(*std::next(position));
        depths.push_back(std::min(std::max(with_previous, with_next) + 1, hints.size()));
    }
    return depths;
}

/// Returns the most common depth. On a tie, returns the larger one.
std::size_t most_common_depth(const std::vector<std::size_t>& depths) {
    std::map<std::size_t, int, std::greater<>> counts;
    for (const std::size_t depth : depths) ++counts[depth];
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })
        ->first;
}

}  // namespace

std::vector<PossibleHistory> search_for_histories(const std::vector<Path>& folders,
                                                  std::vector<std::string>& problems) {
    HistorySearch search(problems);
    for (const Path& top : folders) search.look_under(top);
    return search.found;
}

std::vector<std::string> choose_owner_names(const std::vector<OwnerHints>& paths) {
    if (paths.empty()) return {};
    if (paths.size() == 1) {  // Any of the folders could be the pupil's, so join them all.
        const OwnerHints& only = paths.front();
        return {join({only.begin() + (only.size() > 1 ? 1 : 0), only.end()}, "/")};
    }
    // Each name is taken from at least the most common depth. Otherwise, the only pupil in class 7b
    // would be called "7b".
    std::vector<std::size_t> depths = distinguishing_depths(paths);
    const std::size_t common_depth = most_common_depth(depths);
    std::map<std::string, int> name_counts;
    for (std::size_t index = 0; index < paths.size(); ++index) {
        depths[index] = std::clamp(common_depth, depths[index], paths[index].size());
        ++name_counts[paths[index][depths[index] - 1]];
    }
    std::vector<std::string> names;
    for (std::size_t index = 0; index < paths.size(); ++index) {
        // A name that several paths share gets the folders above it too, as in "7a/amy".
        const auto last = paths[index].begin() + depths[index] - 1;
        const auto first = paths[index].begin() + (depths[index] > 2 ? 1 : 0);
        names.push_back(name_counts[*last] == 1 ? *last : join({first, last + 1}, "/"));
    }
    return names;
}

}  // namespace arcade
