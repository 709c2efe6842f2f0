#include "tui/curses/terminal/input.hpp"

#include <bit>

#include "logic/text.hpp"
#include "logic/unicode.hpp"

namespace arcade::curses {
namespace {

/// A terminal sends a key's bytes together, so an Esc with nothing soon after it is the Esc key.
constexpr Duration sequence_gap = 20ms;
constexpr Duration paste_gap = 500ms;
constexpr std::size_t longest_sequence = 32;

/// How many bytes the first key takes up. More than there are means that it is not all here.
std::size_t length_of_first(std::string_view bytes) {
    if (bytes.front() != '\x1b') {
        const std::size_t length =
            std::max(std::countl_one(static_cast<unsigned char>(bytes.front())), 1);
        for (std::size_t at = 1; at < std::min(length, bytes.size()); ++at) {
            if ((bytes[at] & 0xc0) != 0x80) return at;
        }
        return length;
    }
    if (bytes.size() == 1) return 2;
    if (bytes[1] == 'O') return 3;
    if (bytes[1] != '[') return 1;
    if (bytes.starts_with("\x1b[M")) return 6;  // A click in the older encoding.
    if (bytes.starts_with("\x1b[[")) return 4;  // A function key on the Linux console.
    std::size_t last = 2;
    while (last < std::min(bytes.size(), longest_sequence) && bytes[last] < '@' &&
           bytes[last] >= ' ') {
        ++last;
    }
    return last + 1;
}

/// `column` and `row` count from 1.
std::optional<Input> mouse(int button, int column, int row) {
    constexpr int wheel = 64;
    if (button == wheel || button == wheel + 1) return button == wheel ? key::up : key::down;
    if (button == 0) return Point{column - 1, row - 1};
    return {};
}

std::optional<Input> decode_sequence(std::string_view bytes) {
    const auto fields = split(bytes.substr(2, bytes.size() - 3), "<;");
    const auto field = [&](std::size_t at) {
        return at < fields.size() ? parse_int(fields[at]).value_or(0) : 0;
    };
    if (bytes.starts_with("\x1b[[")) return {};
    if (bytes.starts_with("\x1b[M") && bytes.size() == 6) {
        const auto byte = [&](int at) { return static_cast<unsigned char>(bytes[at]) - 32; };
        return mouse(byte(3), byte(4), byte(5));
    }
    switch (bytes.back()) {
        case 'A': return key::up;
        case 'B': return key::down;
        case 'C': return key::right;
        case 'D': return key::left;
        case 'H': return key::home;
        case 'F': return key::end;
        case 'M': return bytes[1] == 'O' ? key::enter : mouse(field(0), field(1), field(2));
        case '~':
            if (field(0) == 1 || field(0) == 7) return key::home;
            if (field(0) == 4 || field(0) == 8) return key::end;
            if (field(0) == 3) return key::del;
            return {};
        default: return {};
    }
}

}  // namespace

std::optional<Point> direction(Key pressed) {
    if (pressed == key::left || pressed == 'h') return Point{-1, 0};
    if (pressed == key::down || pressed == 'j') return Point{0, 1};
    if (pressed == key::up || pressed == 'k') return Point{0, -1};
    if (pressed == key::right || pressed == 'l') return Point{1, 0};
    return {};
}

void InputDecoder::feed(std::string_view bytes, Time now) {
    bytes_ += bytes;
    fed_at_ = now;
}

std::optional<Input> InputDecoder::next(Time now) {
    const bool waited = due() && now >= *due();
    while (!bytes_.empty()) {
        const std::size_t length = length_of_first(bytes_);
        if (length > bytes_.size() && !waited) return {};
        const std::string first = bytes_.substr(0, length);
        bytes_.erase(0, length);
        if (const auto input = decode(first)) return input;
    }
    if (waited) pasting_ = false;  // A paste whose end is lost must not take the keyboard with it.
    return {};
}

Deadline InputDecoder::due() const {
    if (pasting_) return fed_at_ + paste_gap;
    if (!bytes_.empty()) return fed_at_ + sequence_gap;
    return {};
}

std::optional<Input> InputDecoder::decode(std::string_view bytes) {
    if (bytes == "\x1b[200~" || bytes == "\x1b[201~") {
        pasting_ = bytes == "\x1b[200~";
        past_first_line_ = false;
        return {};
    }
    if (bytes.size() > 1 && bytes.front() == '\x1b') {
        return pasting_ || bytes.size() == 2 ? std::nullopt : decode_sequence(bytes);
    }
    const char32_t character = from_utf8(bytes).front();
    if (pasting_) {
        past_first_line_ = past_first_line_ || character == '\r' || character == '\n';
        if (past_first_line_) return {};
        return Pasted{character};
    }
    if (character == '\n') return key::enter;
    return character == '\b' ? key::backspace : character;
}

}  // namespace arcade::curses
