#include "tui/storage/history.hpp"

#include <ctime>
#include <fstream>

#include <fcntl.h>
#include <nlohmann/json.hpp>
#include <sys/file.h>

#include "logic/unicode.hpp"
#include "tui/errors.hpp"
#include "tui/storage/file_descriptor.hpp"

namespace arcade {
namespace {

constexpr int format_version = 1;
constexpr std::size_t max_line_bytes = 4096;
/// No game scores this much, and no file that fits on a disk overflows a sum of such numbers.
constexpr std::uint64_t max_count = 1'000'000'000;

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
            if (key == "game") record.game = value;
            if (key == "kind") record.kind = printable(value.get_ref<const std::string&>(), 40);
        } else if (key != "time") {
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

/// Opens the history for changing. The lock goes when the file is closed.
int open_locked(const Path& path) {
    make_folder(path.parent_path());
    const int file = open(path.c_str(), O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
    if (file < 0) fail("write", path);
    flock(file, LOCK_EX);  // Appending alone is not atomic on a networked home folder.
    return file;
}

bool has_id(const Path& path, const std::string& id) {
    const std::string field = R"("id":")" + id + R"("})";  // With the brace, the line is not torn.
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        if (line.ends_with(field)) return true;
    }
    return false;
}

bool ends_mid_line(int file) {
    char last = '\n';
    const off_t size = lseek(file, 0, SEEK_END);
    return size > 0 && pread(file, &last, 1, size - 1) == 1 && last != '\n';
}

}  // namespace

Path history_path() {
    return folder(Home::data) / "history.jsonl";
}

void append_history(const Path& path, const Record& record) {
    nlohmann::ordered_json object{{"v", format_version},
                                  {"time", std::time(nullptr)},
                                  {"game", record.game},
                                  {"kind", record.kind}};
    for (const auto& [name, count] : record.counts) object[name] = count;
    if (record.score) object["score"] = *record.score;
    if (!record.id.empty()) object["id"] = record.id;

    const FileDescriptor file(open_locked(path));
    if (!record.id.empty() && has_id(path, record.id)) return;
    const std::string line = (ends_mid_line(file.get()) ? "\n" : "") + object.dump() + '\n';
    if (!write_all(file.get(), line)) fail("write", path);
}

void clear_history(const Path& path) {
    if (!file_exists(path)) return;
    const FileDescriptor file(open_locked(path));
    if (ftruncate(file.get(), 0) != 0) fail("clear", path);
}

long long read_history(std::istream& lines, const RecordReader& reader) {
    long long unreadable = 0;
    for (std::string line; std::getline(lines, line);) {
        if (line.empty()) continue;
        const auto record = line.size() <= max_line_bytes ? parse_record(line) : std::nullopt;
        if (record) {
            reader(*record);
        } else {
            ++unreadable;
        }
    }
    return unreadable;
}

long long load_history(const Path& path, const RecordReader& reader) {
    if (!file_exists(path)) return 0;
    std::error_code ignored;
    if (!is_regular_file(path, ignored)) throw FileError(shown(path) + " is not an ordinary file");
    std::ifstream file(path);
    if (!file) fail("read", path);
    return read_history(file, reader);
}

}  // namespace arcade
