#include "tests/support/waiting.hpp"

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>
#include <vector>

namespace arcade::test {
namespace {

std::vector<const WatchedProgram*> watched_programs;

bool have_all_programs_exited() {
    return !watched_programs.empty() &&
           std::ranges::all_of(watched_programs, &WatchedProgram::has_exited);
}

}  // namespace

bool eventually(const std::function<bool()>& condition) {
    using namespace std::chrono_literals;
    using Clock = std::chrono::steady_clock;
    // A program's last output may still be on its way to the screen or a file when it exits.
    constexpr auto wait_after_exit = 2s;

    const Clock::time_point start = Clock::now();
    Clock::time_point limit = start + 60s;
    for (;;) {
        const Clock::time_point now = Clock::now();
        if (condition()) return true;
        if (now > limit) return false;
        if (have_all_programs_exited()) limit = std::min(limit, now + wait_after_exit);
        // Checking less often as the wait goes on leaves the processor to the other tests.
        std::this_thread::sleep_for(std::clamp<Clock::duration>((now - start) / 5, 1ms, 25ms));
    }
}

WatchedProgram::WatchedProgram(std::function<bool()> has_exited)
    : has_exited_(std::move(has_exited)) {
    watched_programs.push_back(this);
}

WatchedProgram::~WatchedProgram() {
    std::erase(watched_programs, this);
}

}  // namespace arcade::test
