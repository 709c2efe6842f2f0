#include "tui/session/session.hpp"

#include <random>
#include <utility>

#include "logic/random.hpp"
#include "tui/errors.hpp"

namespace arcade {
namespace {

/// Seeds are shown on screen, so those that we choose are short enough to type.
constexpr std::uint64_t seed_limit = 1'000'000'000;

}  // namespace

Session::Session(Options options, FinchMode mode, Clock& clock, RobotLog& robot_log)
    : warn(complain),
      options_(std::move(options)),
      clock_(clock),
      first_seed_(options_.seed ? *options_.seed : std::random_device()() % seed_limit),
      robot_log_(robot_log),
      robots_(mode, options_, clock, robot_log_) {}

std::uint64_t Session::seed_for(const std::string& game) {
    const std::uint64_t seed = next_seeds_.emplace(game, first_seed_).first->second;
    if (!options_.seed) use_seed(game, seed);
    return seed;
}

void Session::use_seed(const std::string& game, std::uint64_t seed) {
    next_seeds_[game] = Random(~seed).next() % seed_limit;
}

void Session::set_player(const std::string& name) {
    options_.player = name;
    if (options_.seed) next_seeds_.clear();
}

void Session::try_to_store(const std::function<void()>& change) {
    if (options_.no_history) return;
    try {
        change();
    } catch (const FileError& error) {
        if (!std::exchange(warned_, true)) {
            warn(std::string("Scores and autosaves are not being kept: ") + error.what());
        }
    }
}

void Session::record(Record record) {
    if (!player().empty()) record.notes["player"] = player();
    try_to_store([&] { append_history(history_path(), record); });
}

void Session::read_records(const RecordReader& reader) {
    try {
        load_history(history_path(), reader);
    } catch (const FileError& error) {
        if (!std::exchange(warned_, true))
            warn(std::string("Your progress is unknown: ") + error.what());
    }
}

void complain(const std::string& message) {
    write_all(STDERR_FILENO, "finch-arcade: " + message + '\n');
}

}  // namespace arcade
