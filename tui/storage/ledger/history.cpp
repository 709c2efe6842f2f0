#include "tui/storage/ledger/history.hpp"

#include <algorithm>

#include "tui/errors.hpp"

namespace arcade {

std::vector<std::pair<std::size_t, std::size_t>> interleave(
    const std::vector<const std::vector<std::unique_ptr<Attempt>>*>& lists) {
    std::vector<std::pair<std::time_t, std::pair<std::size_t, std::size_t>>> timed;
    for (std::size_t list = 0; list < lists.size(); ++list) {
        std::time_t latest = 0;
        for (std::size_t place = 0; place < lists[list]->size(); ++place) {
            latest = std::max(latest, (*lists[list])[place]->time);
            timed.emplace_back(latest, std::pair(list, place));
        }
    }
    if (lists.size() > 1) std::ranges::sort(timed);
    std::vector<std::pair<std::size_t, std::size_t>> order;
    order.reserve(timed.size());
    for (const auto& [time, where] : timed) order.push_back(where);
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
    std::vector<std::vector<std::unique_ptr<Attempt>>> states(files_.size());
    std::vector<const std::vector<std::unique_ptr<Attempt>>*> lists;
    for (std::size_t file = 0; file < files_.size(); ++file) {
        const auto take = [&](std::string_view line) {
            if (auto state = readers_[file].parser.parse(line))
                states[file].push_back(std::move(state));
        };
        if (!read_lines(files_[file], readers_[file].bookmark, take)) return false;
        lists.push_back(&states[file]);
    }
    for (const auto& [file, place] : interleave(lists)) ledger_.add(std::move(states[file][place]));
    return true;
}

void History::add(std::string_view line) {
    if (auto state = LineParser(*scorings_).parse(line)) ledger_.add(std::move(state));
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
