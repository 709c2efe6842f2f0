#include "tui/storage/line_reader.hpp"

#include <algorithm>
#include <utility>

#include "logic/base/text.hpp"

namespace arcade {

void LineReader::feed(std::string_view block) {
    ended_ = block.empty();
    block_ = ended_ ? "\n" : block;
    bytes_used_ = 0;
}

std::optional<InputLine> LineReader::next() {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    while (bytes_used_ < block_.size()) {
        std::string_view piece = std::string_view(block_).substr(bytes_used_);
        // Two searches for one byte each are much quicker than one search for either byte.
        piece = piece.substr(0, piece.find('\n'));
        piece = piece.substr(0, piece.find('\r'));
        append(piece);
        bytes_used_ += piece.size();
        if (bytes_used_ == block_.size()) break;  // The line goes on in the next block.
        ++bytes_used_;

        InputLine line = std::exchange(partial_line_, {});
        if (line.text.starts_with(byte_order_mark)) line.text.erase(0, byte_order_mark.size());
        line.text = std::string(trim(line.text));
        if (!line.text.empty()) return line;
    }
    return {};
}

void LineReader::append(std::string_view piece) {
    std::string& text = partial_line_.text;
    if (text.empty()) piece.remove_prefix(std::min(piece.find_first_not_of(" \t"), piece.size()));
    const std::size_t room = max_line_bytes - text.size();
    text += piece.substr(0, room);
    if (piece.size() > room && !trim(piece.substr(room)).empty()) partial_line_.too_long = true;
}

}  // namespace arcade
