#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "logic/puzzle/file/board_file.hpp"
#include "logic/puzzle/file/decode.hpp"
#include "logic/puzzle/file/heading.hpp"
#include "logic/puzzle/file/syntax.hpp"
#include "logic/puzzle/file/title.hpp"
#include "logic/text.hpp"
#include "logic/unicode.hpp"

namespace arcade::puzzle {
namespace file {
namespace {

void refuse_if(const Objection& objection, int line) {
    if (objection) throw BadFile(line, *objection);
}

std::optional<Operation> parse_operation(char32_t sign) {
    if (sign == 'x' || sign == 'X' || sign == U'×') return Operation::multiply;
    if (sign == U'÷') return Operation::divide;
    if (sign == U'−' || sign == U'–') return Operation::subtract;
    for (const Operation operation : all_operations) {
        if (sign == static_cast<char32_t>(symbol(operation))) return operation;
    }
    return {};
}

Objection check_row(std::string_view text) {
    const auto row = cells(text);
    for (const std::string_view cell : row) {
        if (cell.empty()) return "this row has an empty cell, where a digit should be";
        // Digits may run together only if the whole row does: "12 3" could be two cells or three.
        if (!std::ranges::all_of(cell, is_digit) || (cell.size() > 1 && row.size() > 1)) {
            return "this row has " + quote(cell) + ", where each cell is one digit from 0 to 9";
        }
    }
    return {};
}

/// Takes a file a line at a time. What depends on two keys waits for finish(), since they may
/// come in any order.
class Reader {
public:
    void read_line(std::string_view line);
    BoardFile finish();

private:
    [[noreturn]] void refuse(const std::string& cause) const { throw BadFile(line_, cause); }
    bool in_heading() const { return key_lines_.empty() && last_row_line_ == 0; }

    void read_other(std::string_view line, std::string_view text, const std::string& not_a_row);
    void read_heading(std::string_view line, std::string_view text);
    void read_key(Key key, std::string_view line, std::string_view value);
    void read_row(std::string_view text);
    void check_format(std::string_view value) const;
    void check_played() const;

    int to_number(std::string_view value) const;
    bool to_flag(std::string_view value) const;
    std::vector<Operation> to_operations(std::string_view value) const;
    Line to_cells(std::string_view value) const;

    BoardFile file_{.grid = {.size = {0, 0}}};
    int line_ = 0;
    int last_row_line_ = 0;
    int labelled_columns_ = 0;
    bool rows_ended_ = false;
    std::map<Key, int> key_lines_;
};

void Reader::read_line(std::string_view line) {
    ++line_;
    const std::string text = bare(line);
    if (text.empty() || text == "sep=") return;  // Excel's note of the separator: "sep=;".
    const Setting setting(text);
    const auto key = parse_key(setting.word);
    if (key && (!in_heading() || means_key(setting, *key))) {
        read_key(*key, line, setting.value);
    } else if (const Objection not_a_row = check_row(text)) {
        read_other(line, text, *not_a_row);
    } else {
        read_row(text);
    }
}

/// A line that is neither a key nor a row is a heading or a mistake.
void Reader::read_other(std::string_view line, std::string_view text,
                        const std::string& not_a_row) {
    const std::string advice = in_heading() ? R"( (if this is a title, put "title:" first))" : "";
    const Setting setting(text);
    if (const auto key = intended_key(setting)) {
        refuse("unknown key " + quote(setting.word) + ": did you mean " + quote(name(*key)) + '?' +
               advice);
    }
    if (const auto unknown = name_set_to_number(text)) {
        refuse("unknown key " + quote(*unknown) + advice);
    }
    if (lower(setting.word) == "difficulty" && setting.is_explicit()) {
        refuse(R"(unknown key "difficulty": give a target and moves, or use --difficulty)" +
               advice);
    }
    if (resembles_row(text) || (!in_heading() && is_digit(text.front()))) {
        refuse(not_a_row + advice);
    }
    if (!in_heading()) refuse("unknown key " + quote(setting.word));
    read_heading(line, text);
}

void Reader::read_heading(std::string_view line, std::string_view text) {
    const bool is_underline = text.find_first_not_of("-=_*~ ") == std::string_view::npos;
    if (const int count = column_letters(text)) {
        labelled_columns_ = count;
    } else if (file_.title.empty() && !is_underline) {
        file_.title = title_from_heading(line);
    }
}

void Reader::read_key(Key key, std::string_view line, std::string_view value) {
    if (const auto [first, is_new] = key_lines_.emplace(key, line_); !is_new) {
        refuse("the key " + quote(name(key)) + " is repeated from line " +
               std::to_string(first->second));
    }
    rows_ended_ = last_row_line_ != 0;
    switch (key) {
        case Key::format: check_format(value); break;
        case Key::title: file_.title = title_from_setting(line); break;
        case Key::target: file_.target = to_number(value); break;
        case Key::moves: file_.moves = to_number(value); break;
        case Key::operations: file_.operations = to_operations(value); break;
        case Key::played: file_.played = to_cells(value); break;
        case Key::plan: file_.plan = to_cells(value); break;
        case Key::helped: file_.helped = to_flag(value); break;
        case Key::grid:
            if (!value.empty()) read_row(value);
            break;
    }
}

void Reader::read_row(std::string_view text) {
    if (rows_ended_) {
        refuse("rows are in two places: the grid ended on line " + std::to_string(last_row_line_));
    }
    refuse_if(check_row(text), line_);
    std::vector<Digit> row;
    for (const char character : text) {
        if (is_digit(character)) row.push_back(character - '0');
    }
    const int width = static_cast<int>(row.size());
    Size& size = file_.grid.size;
    if (size.rows > 0 && width != size.columns) {
        refuse("this row has " + counted(width, "digit") + ", where the row above has " +
               std::to_string(size.columns));
    }
    if (labelled_columns_ > 0 && width == labelled_columns_ + 1) {
        refuse("this row has one digit more than there are column letters: leave out row numbers");
    }
    size = {size.rows + 1, width};
    if (size.cells() > 1) refuse_if(check_size(size), line_);  // One cell may yet get a second.
    file_.grid.digits.insert(file_.grid.digits.end(), row.begin(), row.end());
    last_row_line_ = line_;
}

int Reader::to_number(std::string_view value) const {
    const auto number = parse_int(value);
    if (!number) refuse("expected a whole number, not " + quote(value));
    return *number;
}

bool Reader::to_flag(std::string_view value) const {
    const std::string word = lower(value);
    if (word != "yes" && word != "no") refuse("expected yes or no, not " + quote(value));
    return word == "yes";
}

std::vector<Operation> Reader::to_operations(std::string_view value) const {
    if (value.empty()) refuse("no operations are listed: use + - * /, or leave the line out");
    std::vector<Operation> operations;
    for (const std::string_view word : cells(value)) {
        if (word.empty()) refuse("there is an empty cell among the operations");
        for (const char32_t sign : from_utf8(word)) {
            const auto operation = parse_operation(sign);
            if (!operation) refuse(quote(word) + " is not an operation: use + - * /");
            operations.push_back(*operation);
        }
    }
    return operations;
}

Line Reader::to_cells(std::string_view value) const {
    Line line;
    for (const std::string_view word : split(value, separators)) {
        const auto cell = parse_cell(word);
        if (!cell) refuse(quote(word) + " is not a cell, such as a1");
        line.push_back(*cell);
    }
    return line;
}

void Reader::check_format(std::string_view value) const {
    const std::string text = lower(value);
    const auto words = split(text, separators);
    const auto version = words.empty() ? std::nullopt : parse_int(words.back());
    if (!version || *version < 1 ||
        !std::ranges::equal(std::span(words).first(words.size() - 1), split(format_name))) {
        refuse("unknown format " + quote(value) + ": expected " + quote(current_format()));
    }
    if (*version > format_version) {
        refuse("this file has a newer format, " + printable(words.back(), 9) +
               ": it needs a newer finch-arcade");
    }
}

/// Where a move may go does not depend on its operation, so any will do.
void Reader::check_played() const {
    const std::size_t moves = file_.moves ? *file_.moves : file_.played.size();
    Position position({.grid = file_.grid, .operations = std::vector(moves, Operation::add)});
    for (const Cell cell : file_.played) {
        if (const Objection objection = position.check_pick(cell)) {
            throw BadFile(file_.played_line, name(cell) + " cannot be played: " + *objection);
        }
        position.pick(cell);
    }
}

BoardFile Reader::finish() {
    if (last_row_line_ == 0) throw BadFile(0, "there is no board here: it needs rows of digits");
    const Size size = file_.grid.size;
    refuse_if(check_size(size), last_row_line_);
    if (file_.target) refuse_if(check_target(*file_.target, size), key_lines_[Key::target]);
    if (file_.moves) refuse_if(check_moves(*file_.moves), key_lines_[Key::moves]);
    file_.played_line = key_lines_[Key::played];
    check_played();
    return std::move(file_);
}

}  // namespace
}  // namespace file

BoardFile read_board_file(std::string_view bytes) {
    const std::string text = file::decode(bytes);
    file::Reader reader;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        reader.read_line(std::string_view(text).substr(start, end - start));
        start = end + 1;
    }
    return reader.finish();
}

}  // namespace arcade::puzzle
