#include "tui/stats/search.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include <sys/stat.h>

#include "logic/base/text.hpp"
#include "tui/errors.hpp"

namespace arcade {
namespace {

/// Whether it is on the way from any home to its history.
bool is_on_the_way(std::string_view name) {
    return name == ".local" || name == "share" || name == "finch-arcade" || name == "players";
}

bool could_name_a_pupil(std::string_view name) {
    constexpr std::array anyones{"", "history", "Desktop", "Documents", "Downloads"};
    return !is_on_the_way(name) && std::ranges::count(anyones, name) == 0;
}

class Search {
public:
    explicit Search(std::vector<std::string>& problems) : problems_(problems) {}

    void look_under(const Path& top) {
        trail_ = {shown(top)};
        std::error_code ignored;  // With no working folder, the name as typed will do.
        for (const Path& part : absolute(top, ignored).lexically_normal().relative_path()) {
            if (could_name_a_pupil(part.native())) trail_ = {shown(part)};
        }
        path_ = top;
        if (path_.size() > 1 && path_.ends_with('/')) path_.pop_back();
        visit(top.filename(), false, true);
    }

    std::vector<FoundHistory> found;

private:
    /// A home has private folders of all kinds, and links to anywhere. Only the usual ones matter.
    void visit(const std::string& name, bool is_in_a_home, bool is_top = false) {
        const bool matters = !is_in_a_home || is_on_the_way(name) ||
                             path_.find("/finch-arcade/") != std::string::npos;
        try {
            struct stat about {};
            if ((matters ? stat : lstat)(path_.c_str(), &about) != 0) {
                if (is_top || (!means_no_file(errno) && errno != ELOOP)) fail("read", path_);
            } else if (name.ends_with(".jsonl")) {
                found.push_back({path_, trail_, matters});
            } else if (S_ISDIR(about.st_mode) &&
                       visited_.emplace(about.st_dev, about.st_ino).second) {
                look_inside(is_in_a_home);  // Each is looked in once, as links may go in a circle.
            } else if (is_top && !S_ISDIR(about.st_mode)) {
                throw FileError(shown(path_) + " is not a folder");
            }
        } catch (const FileError& error) {
            if (matters) problems_.push_back(trail_.back() + ": " + error.what());
        }
    }

    void look_inside(bool is_in_a_home) {
        const std::vector<std::string> entries = list_folder(path_);
        const bool is_a_home =
            std::ranges::count(entries, ".local") + std::ranges::count(entries, ".profile") > 0;
        const std::size_t length = path_.size();
        for (const std::string& entry : entries) {
            const std::string name =
                entry.ends_with(".jsonl") ? Path(entry).stem().native() : entry;
            const bool is_telling = could_name_a_pupil(name);
            path_ += '/' + entry;
            if (is_telling) trail_.push_back(shown(name));
            visit(entry, is_in_a_home || is_a_home);
            if (is_telling) trail_.pop_back();
            path_.resize(length);
        }
    }

    std::vector<std::string>& problems_;
    std::set<std::pair<dev_t, ino_t>> visited_;
    // Both grow and shrink as the search goes, since a copy for each folder would be slow.
    std::string path_;
    Trail trail_;
};

/// For each trail, how many of its first folders it takes to tell it from all the rest.
std::vector<std::size_t> telling_depths(const std::vector<Trail>& trails) {
    const std::set<Trail> sorted(trails.begin(), trails.end());
    std::vector<std::size_t> depths;
    for (const Trail& trail : trails) {
        // The trail that has most in common with it is next to it in order.
        const auto in_common = [&](const Trail& other) -> std::size_t {
            return std::ranges::mismatch(trail, other).in1 - trail.begin();
        };
        const auto own = sorted.find(trail);
        const std::size_t before = own == sorted.begin() ? 0 : in_common(*std::prev(own));
        const std::size_t after = std::next(own) == sorted.end() ? 0 : in_common(*std::next(own));
        depths.push_back(std::min(std::max(before, after) + 1, trail.size()));
    }
    return depths;
}

/// The most common. A tie goes to the deeper.
std::size_t usual_depth(const std::vector<std::size_t>& depths) {
    std::map<std::size_t, int, std::greater<>> times;
    for (const std::size_t depth : depths) ++times[depth];
    return std::ranges::max_element(times, {}, [](const auto& one) { return one.second; })->first;
}

}  // namespace

std::vector<FoundHistory> search_for_histories(const std::vector<Path>& folders,
                                               std::vector<std::string>& problems) {
    Search search(problems);
    for (const Path& top : folders) search.look_under(top);
    return search.found;
}

std::vector<std::string> names_for(const std::vector<Trail>& trails) {
    if (trails.empty()) return {};
    if (trails.size() == 1) {  // Nothing says which folder is the pupil's, so all are named.
        const Trail& only = trails.front();
        return {join({only.begin() + (only.size() > 1 ? 1 : 0), only.end()}, "/")};
    }
    // The only pupil of class 7b is named at the depth where most are, and not for the class.
    std::vector<std::size_t> depths = telling_depths(trails);
    const std::size_t usual = usual_depth(depths);
    std::map<std::string, int> owners;
    for (std::size_t at = 0; at < trails.size(); ++at) {
        depths[at] = std::clamp(usual, depths[at], trails[at].size());
        ++owners[trails[at][depths[at] - 1]];
    }
    std::vector<std::string> names;
    for (std::size_t at = 0; at < trails.size(); ++at) {
        const auto last = trails[at].begin() + depths[at] - 1;
        const auto first = trails[at].begin() + (depths[at] > 2 ? 1 : 0);
        names.push_back(owners[*last] == 1 ? *last : join({first, last + 1}, "/"));
    }
    return names;
}

}  // namespace arcade
