#include "tui/stats/roll.hpp"

#include <algorithm>

#include "logic/base/text.hpp"
#include "tui/errors.hpp"
#include "tui/stats/search.hpp"
#include "tui/storage/folders.hpp"

namespace arcade {
namespace {

/// One name in one data folder. It is a pupil, or a copy of one.
struct Candidate {
    std::string name;
    Path place;  ///< The data folder, or a history that is in none.
    Trail trail;
    std::vector<Path> files;
    bool must_be_ours = false;
    std::optional<History> history;

    const Ledger& ledger() const { return history->ledger(); }
    std::string described() const {
        return name.empty() ? shown(place) : name + " in " + shown(place);
    }
};

/// A named player's history is in players/NUMBER/ of the data folder.
bool is_players_folder(const Path& folder) {
    const std::string name = folder.filename();
    return folder.parent_path().filename() == "players" &&
           name.find_first_not_of("0123456789") == std::string::npos;
}

std::vector<Candidate> find_candidates(const std::vector<Path>& folders,
                                       std::vector<std::string>& problems) {
    std::map<std::pair<Path, std::string>, Candidate> found;
    for (auto& [file, trail, is_in_the_open] : search_for_histories(folders, problems)) {
        try {
            const auto owner = owner_of(file);
            Path place = file.filename() == history_file_name ? file.parent_path() : file;
            if (owner && is_players_folder(place)) {
                place = place.parent_path().parent_path();
                if (trail.size() > 1) trail.pop_back();
            }
            const std::string key = player_key(owner.value_or(""));
            Candidate& one = found[{place, key}];
            if (one.files.empty())
                one = {key.empty() ? "" : *owner,
                       place,
                       trail,
                       {},
                       is_in_the_open && file.filename() == history_file_name};
            one.files.push_back(file);
        } catch (const FileError& error) {
            if (is_in_the_open) problems.push_back(trail.back() + ": " + error.what());
        }
    }
    std::vector<Candidate> all;
    all.reserve(found.size());
    for (auto& [key, one] : found) all.push_back(std::move(one));
    return all;
}

bool holds_all_of(const Ledger& holder, const Ledger& other) {
    // Two clones differ in their latest attempts, so those are tried first.
    const auto is_held = [&](const auto& attempt) { return holder.find(*attempt) != nullptr; };
    return std::all_of(other.attempts().rbegin(), other.attempts().rend(), is_held);
}

/// Of two histories, a copy is the smaller. If they are equal, "amy" beats "Copy of amy".
bool is_fuller(const Candidate& one, const Candidate& other) {
    const auto rank = [](const Candidate& it) {
        return std::tuple(it.ledger().attempts().size(), it.history->line_count(),
                          -std::ssize(it.place.native()));
    };
    return rank(one) > rank(other);
}

/// A history is a copy if just one pupil has all its attempts. If several have, those came with
/// the image that their machines were cloned from.
std::vector<Candidate> without_copies(std::vector<Candidate> all,
                                      std::vector<std::string>& remarks) {
    std::ranges::stable_sort(all, is_fuller);
    std::vector<Candidate> pupils;
    for (Candidate& one : all) {
        const auto could_be_its_original = [&](const Candidate& pupil) {
            return pupil.place != one.place && holds_all_of(pupil.ledger(), one.ledger());
        };
        if (std::ranges::count_if(pupils, could_be_its_original) != 1) {
            pupils.push_back(std::move(one));
            continue;
        }
        remarks.push_back(one.described() + " is a copy of " +
                          std::ranges::find_if(pupils, could_be_its_original)->described() +
                          ", so it counts once.");
    }
    return pupils;
}

/// What to call each data folder. One that has no name of its own goes by its path.
std::map<Path, std::string> name_places(const std::vector<Candidate>& pupils) {
    std::map<Path, Trail> trails_by_place;
    for (const Candidate& pupil : pupils) trails_by_place.emplace(pupil.place, pupil.trail);
    std::vector<Trail> trails;
    trails.reserve(trails_by_place.size());
    for (const auto& [place, trail] : trails_by_place) trails.push_back(trail);
    const std::vector<std::string> names = names_for(trails);
    std::map<std::string, int> times;
    for (const std::string& name : names) ++times[player_key(name)];
    std::map<Path, std::string> by_place;
    for (const auto& [place, trail] : trails_by_place) {
        const std::string& name = names[by_place.size()];
        by_place.emplace(place, times[player_key(name)] == 1 ? name : shown(place));
    }
    return by_place;
}

void add_as_one(Roll& roll, const std::vector<Candidate*>& namesakes) {
    std::vector<Path> files;
    std::vector<std::string> places;
    for (Candidate* one : namesakes) {
        files.insert(files.end(), one->files.begin(), one->files.end());
        places.push_back(shown(one->place));
        one->history.reset();
    }
    const std::string& name = namesakes.front()->name;
    if (auto history = roll.read(name, files))
        roll.pupils.push_back({name, join(places, ", "), std::move(*history)});
}

void add_apart(Roll& roll, const std::vector<Candidate*>& namesakes,
               const std::map<Path, std::string>& place_names) {
    std::vector<std::string> names;
    for (Candidate* one : namesakes) {
        std::string name = one->name;
        if (namesakes.size() > 1) name += " (" + place_names.at(one->place) + ')';
        // A login's unnamed player may be named for a folder that has a player of that name too.
        if (std::ranges::count(names, name) > 0) name += " 2";
        names.push_back(name);
        roll.pupils.push_back({name, shown(one->place), std::move(*one->history)});
    }
    if (names.size() > 1)
        roll.remarks.push_back(listed(names) +
                               " are listed apart. If they are one pupil, add --by-name.");
}

}  // namespace

std::optional<History> Roll::read(const std::string& owner, const std::vector<Path>& files) {
    between_pupils();
    try {
        History history(files, scorings);
        history.catch_up();
        return history;
    } catch (const FileError& error) {
        problems.push_back(owner + ": " + error.what());
        return {};
    }
}

void Roll::add(const Player& player) {
    if (auto history = read(title_for(player.name), player.histories()))
        pupils.push_back({player.name, shown(folder(Home::data)), std::move(*history)});
}

void Roll::collect(const std::vector<Path>& folders, bool by_name) {
    std::vector<Candidate> all = find_candidates(folders, problems);
    for (Candidate& one : all) {
        const std::string& owner = one.name.empty() ? one.trail.back() : one.name;
        one.history = read(owner, one.files);
        if (one.history && one.must_be_ours && one.history->is_wholly_unreadable())
            problems.push_back(owner + ": no line of " + shown(one.files.front()) + " can be read");
    }
    std::erase_if(
        all, [](const Candidate& one) { return !one.history || one.ledger().attempts().empty(); });
    all = without_copies(std::move(all), remarks);

    const std::map<Path, std::string> place_names = name_places(all);
    std::map<std::string, std::vector<Candidate*>> namesakes;
    for (Candidate& one : all) {
        if (one.name.empty()) one.name = place_names.at(one.place);
        namesakes[player_key(one.name)].push_back(&one);
    }
    for (auto& [key, group] : namesakes) {
        std::ranges::sort(group, {}, &Candidate::place);
        if (by_name && group.size() > 1) {
            add_as_one(*this, group);
        } else {
            add_apart(*this, group, place_names);
        }
    }
}

}  // namespace arcade
