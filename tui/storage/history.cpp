#include "tui/storage/history.hpp"

#include <array>
#include <ctime>

#include <fcntl.h>
#include <nlohmann/json.hpp>
#include <sys/file.h>

#include "logic/unicode.hpp"
#include "robot/clock.hpp"
#include "tui/errors.hpp"
#include "tui/storage/file_descriptor.hpp"

namespace arcade {
namespace {

constexpr int format_version = 1;
constexpr std::size_t max_line_bytes = 4096;
/// A larger count marks a damaged line. The limit also keeps the totals from overflowing.
constexpr std::uint64_t max_count = 1'000'000'000;

void take_text(Record& record, const std::string& key, const std::string& text) {
    if (key == "game") {
        record.game = text;
    } else if (key == "kind") {
        record.kind = printable(text, 40);
    } else if (key == "id") {
        record.id = printable(text, 40);
    } else {
        record.notes[key] = printable(text, 100);
    }
}

std::optional<Record> parse_record(std::string_view line) {
    using Json = nlohmann::json;
    const Json object = Json::parse(line, nullptr, false);
    if (!object.is_object()) return {};
    Record record;
    bool known_version = false;
    for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
        if (key == "v") {
            known_version = value == format_version;
        } else if (value.is_string()) {
            take_text(record, key, value);
        } else if (key == "time") {
            if (value.is_number_integer()) record.time = value;
        } else {
            if (!value.is_number_unsigned() || value.get<std::uint64_t>() > max_count) return {};
            if (key == "score") {
                record.score = value.get<long long>();
            } else {
                record.counts[key] = value.get<long long>();
            }
        }
    }
    if (!known_version || record.game.empty()) return {};
    return record;
}

/// Opens the history for changing. Closing the file releases the lock.
int open_locked(const Path& path, Clock& clock) {
    make_folder(path.parent_path());
    const int file = open_or_create(path, O_RDWR | O_APPEND | O_NONBLOCK);
    // The lock makes one step of looking for an id and appending, and on a network folder even
    // appending needs it. Another copy holds it only briefly, so after 0.1 s we write without it.
    const Time give_up = clock.now() + 100ms;
    while (flock(file, LOCK_EX | LOCK_NB) != 0 && clock.now() < give_up)
        clock.sleep_until(clock.now() + 2ms);
    return file;
}

/// In constant memory: only the start of a line that is too long is handed over.
/// False, with errno set, if the file could not be read.
bool read_lines(int file, const std::function<void(std::string_view)>& take) {
    std::array<char, 1 << 16> block{};
    std::string line;
    ssize_t count = 0;
    for (off_t at = 0; (count = pread(file, block.data(), block.size(), at)) > 0; at += count) {
        for (std::string_view rest(block.data(), count); !rest.empty();) {
            const std::size_t end = rest.find('\n');
            line += rest.substr(0, std::min(end, max_line_bytes + 1 - line.size()));
            if (end == std::string_view::npos) break;
            if (!line.empty()) take(line);
            line.clear();
            rest.remove_prefix(end + 1);
        }
    }
    if (count == 0 && !line.empty()) take(line);
    return count == 0;
}

/// Reads through the locked descriptor: on an SMB share, a second one cannot read a locked file.
bool has_id(int file, const std::string& id) {
    const std::string field = R"("id":")" + id + R"("})";  // A half-written line lacks the brace.
    bool found = false;
    read_lines(file, [&](std::string_view line) { found = found || line.ends_with(field); });
    return found;
}

bool ends_mid_line(int file) {
    char last = '\n';
    const off_t size = lseek(file, 0, SEEK_END);
    return size > 0 && pread(file, &last, 1, size - 1) == 1 && last != '\n';
}

}  // namespace

void append_history(const Path& path, const Record& record) {
    RealClock clock;
    append_history(path, record, clock);
}

void append_history(const Path& path, const Record& record, Clock& clock) {
    nlohmann::ordered_json object{{"v", format_version},
                                  {"time", std::time(nullptr)},
                                  {"game", record.game},
                                  {"kind", record.kind}};
    for (const auto& [name, count] : record.counts) object[name] = count;
    if (record.score) object["score"] = *record.score;
    for (const auto& [name, text] : record.notes) object[name] = text;
    if (!record.id.empty()) object["id"] = record.id;

    FileDescriptor file(open_locked(path, clock));
    if (!record.id.empty() && !record.beats_earlier && has_id(file.get(), record.id)) return;
    const std::string line = (ends_mid_line(file.get()) ? "\n" : "") + object.dump() + '\n';
    if (!write_all(file.get(), line) || !sync_file(file.get()) || !file.close())
        fail("write", path);
}

void clear_history(const Path& path) {
    if (!file_exists(path)) return;
    RealClock clock;
    FileDescriptor file(open_locked(path, clock));
    if (ftruncate(file.get(), 0) != 0 || !file.close()) fail("clear", path);
}

long long read_history(int descriptor, const RecordReader& reader) {
    long long unreadable = 0;
    const auto take = [&](std::string_view line) {
        const auto record = line.size() <= max_line_bytes ? parse_record(line) : std::nullopt;
        if (record) {
            reader(*record);
        } else {
            ++unreadable;
        }
    };
    if (!read_lines(descriptor, take)) fail("read", "the history");
    return unreadable;
}

long long load_history(const Path& path, const RecordReader& reader) {
    if (!file_exists(path) && errno != EACCES) return 0;
    const FileDescriptor file(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    if (!file.is_open()) fail("read", path);
    if (!is_regular_file(path)) throw FileError(shown(path) + " is not an ordinary file");
    return read_history(file.get(), reader);
}

}  // namespace arcade
