#include <algorithm>
#include <map>
#include <sstream>

#include "logic/puzzle/file/board_file.hpp"
#include "logic/puzzle/file/decode.hpp"
#include "logic/puzzle/file/heading.hpp"
#include "logic/puzzle/file/messages.hpp"
#include "logic/puzzle/file/syntax.hpp"
#include "logic/puzzle/file/title.hpp"
#include "logic/text.hpp"
#include "logic/unicode.hpp"

namespace arcade::puzzle {
namespace {

using namespace file;

std::optional<Operation> parse_operation(char32_t sign) {
    if (sign == 'x' || sign == 'X' || sign == U'×') return Operation::multiply;
    if (sign == U'÷') return Operation::divide;
    if (sign == U'−' || sign == U'–') return Operation::subtract;
    for (const Operation operation : all_operations) {
        if (sign == static_cast<char32_t>(symbol(operation))) return operation;
    }
    return {};
}

/// Why the text is not a row of digits, or nothing if it is one.
std::optional<std::string> row_error(std::string_view text) {
    const auto row = split_cells(text);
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
    void read_line(std::string_view line) {
        ++line_;
        const std::string text = strip_line(line);
        if (text.empty() || text == "sep=") return;  // Excel's note of the separator: "sep=;".
        const Setting setting(text);
        const auto key = parse_key(setting.word);
        if (key && (!in_heading() || sets_key(setting, *key))) {
            read_key(*key, setting, line);
        } else if (!row_error(text)) {
            read_row(text);
        } else {
            refuse_unless_heading(text);
            read_heading(text, line);
        }
    }

    BoardFile finish() {
        if (last_row_line_ == 0)
            throw BadFile(0, "there is no board here: it needs rows of digits");
        const Size size = file_.grid.size;
        if (!is_valid_size(size)) throw BadFile(last_row_line_, size_rule());
        if (file_.target && !is_valid_target(*file_.target, size)) {
            throw BadFile(key_lines_[Key::target], target_rule(size));
        }
        if (file_.moves && !is_valid_moves(*file_.moves)) {
            throw BadFile(key_lines_[Key::moves], moves_rule());
        }
        file_.played_line = key_lines_[Key::played];
        check_played();
        return file_;
    }

private:
    [[noreturn]] void refuse(const std::string& cause) const { throw BadFile(line_, cause); }
    bool in_heading() const { return key_lines_.empty() && last_row_line_ == 0; }

    /// For a line that is neither a key nor a row.
    void refuse_unless_heading(std::string_view text) const {
        const Setting setting(text);
        const std::string unknown = "unknown key " + quote(setting.word);
        const std::string advice =
            in_heading() ? R"( (if this is a title, put "title:" first))" : "";
        if (const auto key = misspelt_key(setting)) {
            refuse(unknown + ": did you mean " + quote(*key) + '?' + advice);
        }
        if (sets_word_to_number(setting)) refuse(unknown + advice);
        if (is_mostly_digits(text)) refuse(*row_error(text) + advice);
        if (!in_heading()) refuse(is_digit(text.front()) ? *row_error(text) : unknown);
    }

    void read_heading(std::string_view text, std::string_view line) {
        const bool is_underline = text.find_first_not_of("-=_*~ ") == std::string_view::npos;
        if (const int count = count_column_letters(text); count > 0) {
            labelled_columns_ = count;
        } else if (file_.title.empty() && !is_underline) {
            file_.title = title_from_heading(line);
        }
    }

    void read_key(Key key, const Setting& setting, std::string_view line) {
        if (key_lines_.contains(key)) {
            refuse("the key " + quote(lower(setting.word)) + " is repeated from line " +
                   std::to_string(key_lines_[key]));
        }
        key_lines_[key] = line_;
        rows_ended_ = last_row_line_ != 0;
        switch (key) {
            case Key::format: check_format(setting.value); break;
            case Key::title: file_.title = title_from_setting(line); break;
            case Key::target: file_.target = to_number(setting.value); break;
            case Key::moves: file_.moves = to_number(setting.value); break;
            case Key::operations: file_.operations = to_operations(setting.value); break;
            case Key::played: file_.played = to_cells(setting.value); break;
            case Key::plan: file_.plan = to_cells(setting.value); break;
            case Key::helped: file_.helped = to_flag(setting.value); break;
            case Key::grid:
                if (!setting.value.empty()) read_row(setting.value);
                break;
        }
    }

    void read_row(std::string_view text) {
        if (rows_ended_) {
            refuse("rows are in two places: the grid ended on line " +
                   std::to_string(last_row_line_));
        }
        if (const auto error = row_error(text)) refuse(*error);
        const int width = static_cast<int>(std::ranges::count_if(text, is_digit));
        Size& size = file_.grid.size;
        if (size.rows > 0 && width != size.columns) {
            refuse("this row has " + counted(width, "digit") + ", where the row above has " +
                   std::to_string(size.columns));
        }
        if (labelled_columns_ > 0 && width == labelled_columns_ + 1) {
            refuse(
                "this row has one digit more than there are column letters: leave out row numbers");
        }
        size = {size.rows + 1, width};
        // A single cell is too few, but more rows may follow.
        if (size.cells() > 1 && !is_valid_size(size)) refuse(size_rule());
        for (const char character : text) {
            if (is_digit(character)) file_.grid.digits.push_back(character - '0');
        }
        last_row_line_ = line_;
    }

    int to_number(std::string_view value) const {
        const auto number = parse_int(value);
        if (!number) refuse("expected a whole number, not " + quote(value));
        return *number;
    }

    bool to_flag(std::string_view value) const {
        const std::string word = lower(value);
        if (word != "yes" && word != "no") refuse("expected yes or no, not " + quote(value));
        return word == "yes";
    }

    std::vector<Operation> to_operations(std::string_view value) const {
        if (value.empty()) refuse("no operations are listed: use + - * /, or leave the line out");
        std::vector<Operation> operations;
        for (const std::string_view word : split_cells(value)) {
            if (word.empty()) refuse("there is an empty cell among the operations");
            for (const char32_t sign : from_utf8(word)) {
                const auto operation = parse_operation(sign);
                if (!operation) refuse(quote(word) + " is not an operation: use + - * /");
                operations.push_back(*operation);
            }
        }
        return operations;
    }

    Line to_cells(std::string_view value) const {
        Line line;
        for (const std::string_view word : split(value, separators)) {
            const auto cell = parse_cell(word);
            if (!cell) refuse(quote(word) + " is not a cell, such as a1");
            line.push_back(*cell);
        }
        return line;
    }

    void check_format(std::string_view value) const {
        const std::string text = lower(value);
        const std::size_t last_word = text.find_last_of(separators) + 1;
        const std::string format = text.substr(0, last_word);
        const std::string version = text.substr(last_word);
        const int number = parse_int(version).value_or(0);
        if (split(format, separators) != split(format_name) || number < 1) {
            refuse("unknown format " + quote(value) + ": expected " +
                   quote(std::string(format_name) + ' ' + std::to_string(format_version)));
        }
        if (number > format_version) {
            refuse("this file has a newer format, " + printable(version, 9) +
                   ": it needs a newer finch-arcade");
        }
    }

    void check_played() const {
        // Where a move may go does not depend on its operation, so any will do.
        const std::size_t moves = file_.moves ? *file_.moves : file_.played.size();
        Position position({.grid = file_.grid, .operations = std::vector(moves, Operation::add)});
        for (const Cell cell : file_.played) {
            if (!position.can_pick(cell)) {
                throw BadFile(file_.played_line,
                              name(cell) + " cannot be played: " + why_not(position, cell));
            }
            position.pick(cell);
        }
    }

    BoardFile file_{.grid = {.size = {0, 0}}};
    int line_ = 0;
    int last_row_line_ = 0;
    int labelled_columns_ = 0;
    bool rows_ended_ = false;
    std::map<Key, int> key_lines_;  ///< The line on which each key was set.
};

}  // namespace

BoardFile read_board_file(std::string_view bytes) {
    std::istringstream text(decode(bytes));
    Reader reader;
    for (std::string line; std::getline(text, line);) reader.read_line(line);
    return reader.finish();
}

}  // namespace arcade::puzzle
