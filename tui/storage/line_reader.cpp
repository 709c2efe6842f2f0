#include "tui/storage/line_reader.hpp"

#include <utility>

#include "logic/base/text.hpp"

namespace arcade::headless {

void LineReader::feed(std::string_view bytes) {
    ended_ = bytes.empty();
    bytes_ = ended_ ? "\n" : bytes;  // The last line needs no newline.
    at_ = 0;
}

std::optional<Line> LineReader::next() {
    while (at_ < bytes_.size()) {
        const char byte = bytes_[at_++];
        const bool blank = byte == ' ' || byte == '\t';
        if (byte == '\n' || byte == '\r') {
            Line line = std::exchange(line_, {});
            line.text = std::string(trim(line.text));
            if (!line.text.empty()) return line;
        } else if (line_.text.size() == max_line_bytes) {
            line_.too_long = line_.too_long || !blank;
        } else if (!blank || !line_.text.empty()) {
            line_.text += byte;
            if (line_.text == "\xef\xbb\xbf") line_.text.clear();  // A byte-order mark.
        }
    }
    return {};
}

}  // namespace arcade::headless
