#include "tui/storage/ledger/history.hpp"

#include <algorithm>

#include "tui/errors.hpp"

namespace arcade {

std::vector<ListPosition> merge_order(const std::vector<const AttemptList*>& lists) {
    struct TimedPosition {
        std::time_t time;
        ListPosition position;
        auto operator<=>(const TimedPosition&) const = default;
    };
    std::vector<TimedPosition> timed;
    for (std::size_t list = 0; list < lists.size(); ++list) {
        std::time_t latest = 0;  // The latest time so far never goes back, though the clock may.
        for (std::size_t index = 0; index < lists[list]->size(); ++index) {
            latest = std::max(latest, (*lists[list])[index]->time);
            timed.push_back({.time = latest, .position = {list, index}});
        }
    }
    if (lists.size() > 1) std::ranges::sort(timed);
    std::vector<ListPosition> order(timed.size());
    std::ranges::transform(timed, order.begin(), &TimedPosition::position);
    return order;
}

History::History(std::vector<Path> files, const std::vector<Scoring>& scorings)
    : files_(std::move(files)), scorings_(&scorings) {
    start_again();
}

void History::start_again() {
    readers_.assign(files_.size(), {LineParser(*scorings_)});
}

void History::catch_up() {
    try {
        while (!read_new_lines()) {  // A file has been cleared.
            start_again();
            ledger_ = {};
        }
    } catch (const FileError&) {
        start_again();  // A line that is read twice changes nothing, but one that is missed would.
        throw;
    }
}

bool History::read_new_lines() {
    std::vector<AttemptList> states(files_.size());
    std::vector<const AttemptList*> lists;
    for (std::size_t file = 0; file < files_.size(); ++file) {
        const auto take = [&](std::string_view line) {
            if (auto state = readers_[file].parser.parse(line))
                states[file].push_back(std::move(state));
        };
        if (!read_lines(files_[file], readers_[file].bookmark, take)) return false;
        lists.push_back(&states[file]);
    }
    for (const auto& [file, place] : merge_order(lists))
        ledger_.add(std::move(states[file][place]));
    return true;
}

long long History::line_count() const {
    long long count = 0;
    for (const Reader& reader : readers_) count += reader.parser.lines();
    return count;
}

long long History::unreadable_lines() const {
    long long count = 0;
    for (const Reader& reader : readers_) count += reader.parser.unreadable();
    return count;
}

}  // namespace arcade
