#include "tui/storage/collect.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "logic/text.hpp"
#include "tui/errors.hpp"
#include "tui/storage/history.hpp"
#include "tui/storage/players.hpp"

namespace arcade {
namespace {

using Names = std::vector<std::string>;

/// On the way from any home to its history, so they tell nobody apart.
constexpr std::array usual_names{".local", "share", "finch-arcade", "players", "history"};

bool is_usual(const std::string& name) {
    return std::ranges::count(usual_names, name) > 0;
}

/// One player's history, and any copies of it.
struct Find {
    std::vector<Path> files;
    Names names;  ///< The folders that it might be named for, the likeliest first.
};

class Search {
public:
    explicit Search(std::vector<std::string>& problems) : problems_(problems) {}

    void look_in(const Path& top) {
        std::error_code ignored;
        top_name_ = shown(canonical(top, ignored).filename());
        look_in(top, {});
    }

    std::vector<Pupil> pupils() {
        for (const Find& find : unnamed_) {
            for (const Path& file : find.files) add(name_for(find), file);
        }
        std::vector<Pupil> all;
        all.reserve(by_key_.size());
        for (const auto& [key, pupil] : by_key_) all.push_back(pupil);
        return all;
    }

private:
    /// `below` are the names of the folders from the top one down to this one.
    void look_in(const Path& place, const Names& below) {
        std::error_code error;
        std::vector<std::filesystem::directory_entry> entries(
            std::filesystem::directory_iterator(place, error), {});
        // A home has private folders of all kinds. Only those that may hold a history are missed.
        const bool may_hold_one = below.size() <= 1 || is_usual(below.back()) ||
                                  place.parent_path().filename() == "players";
        if (error && may_hold_one) {
            complain_of(below, "cannot read " + shown(place) + ": " + error.message());
        }
        std::ranges::sort(entries, {}, [](const auto& entry) { return entry.path(); });
        for (const auto& entry : entries) {
            Names names = below;
            if (entry.path().extension() == ".jsonl") {
                names.push_back(shown(entry.path().stem()));
                take(entry.path(), names);
            } else if (entry.is_directory(error) && (below.empty() || !entry.is_symlink(error))) {
                // Links are followed only at the top. Deeper ones may lead anywhere, or in a
                // circle.
                names.push_back(shown(entry.path().filename()));
                look_in(entry.path(), names);
            }
        }
    }

    void take(const Path& file, Names names) {
        try {
            const auto owner = owner_of(file);
            if (!owner) return;
            if (!player_key(*owner).empty()) return add(*owner, file);
            for (Find& find : unnamed_) {
                if (are_copies(find.files.front(), file)) return find.files.push_back(file);
            }
            std::erase_if(names, is_usual);
            names.push_back(top_name_);
            unnamed_.push_back({{file}, names});
        } catch (const FileError& error) {
            complain_of(names, error.what());
        }
    }

    /// Each attempt has a key of its own, so two histories that share their first are one. Lines
    /// from before version 1.1 have none, and then the shorter must be the start of the longer.
    bool are_copies(const Path& one, const Path& other) {
        const std::vector<std::string>& first = start_of(one);
        const std::vector<std::string>& second = start_of(other);
        const auto [in_first, in_second] = std::ranges::mismatch(first, second);
        return in_first == first.end() || in_second == second.end();
    }

    /// Its lines up to the first that has a key, but no more than are needed to tell pupils apart.
    const std::vector<std::string>& start_of(const Path& file) {
        constexpr std::size_t enough = 100;
        const auto [place, is_new] = starts_.try_emplace(file);
        std::vector<std::string>& lines = place->second;
        if (!is_new) return lines;
        read_lines(file, 0, [&](std::string_view line) {
            const auto record = parse_record(line);
            if (record) lines.push_back(record_text(*record));
            return lines.size() < enough && (!record || record->attempt.empty());
        });
        return lines;
    }

    std::string name_for(const Find& find) const {
        for (const std::string& name : find.names) {
            const auto has_it = [&](const Find& other) {
                return std::ranges::count(other.names, name) > 0;
            };
            if (std::ranges::count_if(unnamed_, has_it) == 1) return name;
        }
        if (find.names.size() == 1) return find.names.front();
        return join({find.names.begin(), find.names.end() - 1}, "/");
    }

    void add(const std::string& name, const Path& file) {
        by_key_.try_emplace(player_key(name), Pupil{name}).first->second.histories.push_back(file);
    }

    void complain_of(const Names& below, const std::string& problem) {
        const auto owner = std::ranges::find_if_not(below, is_usual);
        problems_.push_back((owner == below.end() ? "" : *owner + ": ") + problem);
    }

    std::vector<std::string>& problems_;
    std::string top_name_;
    std::map<std::string, Pupil> by_key_;
    std::vector<Find> unnamed_;
    std::map<Path, std::vector<std::string>> starts_;
};

}  // namespace

std::vector<Pupil> collect_pupils(const std::vector<Path>& folders,
                                  std::vector<std::string>& problems) {
    Search search(problems);
    for (const Path& top : folders) search.look_in(top);
    return search.pupils();
}

}  // namespace arcade
