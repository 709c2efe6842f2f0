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

History::History(std::vector<Path> files, const std::vector<ScoringRules>& scorings)
    : files_(std::move(files)), scorings_(&scorings) {
    rewind_readers();
}

void History::rewind_readers() {
    readers_.assign(files_.size(), {.parser = RecordParser(*scorings_)});
}

void History::catch_up() {
    try {
        while (!add_new_records()) {  // A file has been cleared.
            rewind_readers();
            ledger_ = {};
        }
    } catch (const FileError&) {
        // Reading a record twice is harmless, but missing one is not.
        rewind_readers();
        throw;
    }
}

bool History::add_new_records() {
    std::vector<AttemptList> states(files_.size());
    std::vector<const AttemptList*> lists;
    for (std::size_t file = 0; file < files_.size(); ++file) {
        const auto collect = [&](std::string_view record) {
            if (auto state = readers_[file].parser.parse(record))
                states[file].push_back(std::move(state));
        };
        if (!read_new_records(files_[file], readers_[file].bookmark, collect)) return false;
        lists.push_back(&states[file]);
    }
    for (const auto& [file, index] : merge_order(lists)) {
        states[file][index]->history_index = file;
        ledger_.add(std::move(states[file][index]));
    }
    return true;
}

long long History::record_count() const {
    long long count = 0;
    for (const FileReader& reader : readers_) count += reader.parser.record_count();
    return count;
}

long long History::unreadable_record_count() const {
    long long count = 0;
    for (const FileReader& reader : readers_) count += reader.parser.unreadable_count();
    return count;
}

}  // namespace arcade
