#include <algorithm>
#include <map>

#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "logic/puzzle/file/board_file.hpp"
#include "logic/puzzle/file/decode.hpp"
#include "logic/puzzle/file/heading.hpp"
#include "logic/puzzle/file/messages.hpp"
#include "logic/puzzle/file/syntax.hpp"
#include "logic/puzzle/file/title.hpp"

namespace arcade::puzzle {
namespace {

using namespace file;

constexpr const char* title_advice = R"( (if this is a title, put "title:" first))";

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
    void read_line(int number, std::string_view line) {
        line_ = number;
        const std::string text = strip_line(line);
        const bool is_fence = text.starts_with("```") || text.starts_with("~~~");  // Markdown's.
        if (text.empty() || is_fence || text == "sep=") return;  // "sep=;" is Excel's.
        if (const auto said = setting_in_sentence(text))
            return read_sentence(said->first, said->second);
        const Setting setting(text);
        auto key = parse_key(setting.word);
        // Only the program writes these two, so in a heading, "Attempt: one" is just a title.
        if (in_heading() && (key == Key::attempt || key == Key::given)) key.reset();
        if (key && (!in_heading() || sets_key(setting, *key))) {
            read_key(*key, setting, line);
        } else if (!row_error(text)) {
            read_row(text);
        } else {
            refuse_unless_heading(text, setting);
            read_heading(text, line);
        }
    }

    BoardFile finish() {
        const Size size = file_.grid.size;
        if (size.rows == 0) throw BadFile(0, "there is no board here: it needs rows of digits");
        if (!is_valid_size(size)) throw BadFile(last_row_line_, size_rule());
        if (file_.target && !is_valid_target(*file_.target, size)) {
            throw BadFile(target_line_, target_rule(size));
        }
        file_.played_line = key_lines_[Key::played];
        // A file that is double-spaced throughout has gaps, but no blocks.
        if (!has_block_) file_.gap_line = 0;
        check_played();
        return file_;
    }

private:
    [[noreturn]] void refuse(const std::string& cause) const { throw BadFile(line_, cause); }
    bool in_heading() const { return key_lines_.empty() && last_row_line_ == 0; }

    /// For a line that is neither a key nor a row.
    void refuse_unless_heading(std::string_view text, const Setting& setting) const {
        const std::string advice = in_heading() ? title_advice : "";
        if (const auto error = setting_error(setting)) refuse(*error + advice);
        const bool is_row = is_mostly_digits(text) || (!in_heading() && is_digit(text.front()));
        if (is_row) refuse(*row_error(text) + advice);
        if (!in_heading())
            refuse("unknown key " + quote(setting.word) +
                   ": if this line is a note, put # before it");
    }

    void read_heading(std::string_view text, std::string_view line) {
        if (without(text, "-=_*~ ").empty()) return;  // An underline.
        if (file_.title.empty() && count_column_letters(text) == 0)
            file_.title = title_from_heading(line);
        column_labels_ = std::max(column_labels_, count_column_letters(text));
        heading_ = text;
        heading_line_ = line_;
    }

    /// The heading's last line may really belong to the grid that starts under it.
    void check_heading_above(int width) const {
        if (column_labels_ > 0 && width == column_labels_ + 1) {
            refuse("this row is one digit longer than the column letters: leave out row numbers");
        }
        const auto cells = split_cells(heading_);
        if (!in_heading() || !has_any(heading_, "\t,;") || std::ssize(cells) != width) return;
        if (std::ranges::any_of(cells, is_one_digit))
            throw BadFile(heading_line_, *row_error(heading_) + title_advice);
    }

    void read_key(Key key, const Setting& setting, std::string_view line) {
        if (key_lines_.contains(key)) {
            refuse("the key " + quote(lower(setting.word)) + " is repeated from line " +
                   std::to_string(key_lines_[key]));
        }
        key_lines_[key] = line_;
        switch (key) {
            case Key::format: check_format(setting.value); break;
            case Key::title: file_.title = title_from_setting(line); break;
            case Key::target:
            case Key::moves: set_number(key, to_number(setting.value)); break;
            case Key::operations: file_.operations = to_operations(setting.value); break;
            case Key::played: file_.played = to_cells(setting.value); break;
            case Key::plan: file_.plan = to_cells(setting.value); break;
            case Key::helped: file_.helped = to_flag(setting.value); break;
            case Key::attempt: file_.attempt = printable(setting.value, 40); break;
            case Key::given: file_.given = to_number(setting.value); break;
            case Key::grid:
                if (!setting.value.empty()) read_row(setting.value);
                break;
        }
    }

    /// A sentence may be a heading as well, so a key beats it wherever that stands.
    void read_sentence(Key key, int number) {
        if (!key_lines_.contains(key)) set_number(key, number);
    }

    void set_number(Key key, int number) {
        if (key == Key::moves && !is_valid_moves(number)) refuse(moves_rule());
        (key == Key::moves ? file_.moves : file_.target) = number;
        if (key == Key::target) target_line_ = line_;
    }

    void read_row(std::string_view text) {
        const auto is_below_rows = [&](const auto& key) { return key.second > last_row_line_; };
        if (last_row_line_ > 0 && std::ranges::any_of(key_lines_, is_below_rows)) {
            refuse("rows are in two places: the grid ended on line " +
                   std::to_string(last_row_line_));
        }
        if (const auto error = row_error(text)) refuse(*error);
        std::string digits;
        for (const std::string_view cell : split_cells(text)) digits += cell;
        const int width = static_cast<int>(digits.size());
        Size& size = file_.grid.size;
        if (size.rows > 0 && width != size.columns) {
            refuse("this row has " + counted(width, "digit") + ", where the row above has " +
                   std::to_string(size.columns));
        }
        if (size.rows == 0) check_heading_above(width);
        size = {size.rows + 1, width};
        // A single cell is too few, but more rows may follow.
        if (size.cells() > 1 && !is_valid_size(size)) refuse(size_rule());
        for (const char digit : digits) file_.grid.digits.push_back(digit - '0');
        if (size.rows > 1 && line_ == last_row_line_ + 1) {
            has_block_ = true;
        } else if (size.rows > 1 && file_.gap_line == 0) {
            file_.gap_line = last_row_line_ + 1;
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
            for (const char32_t sign : from_utf8(without(word, separators))) {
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
        const std::string text = lower(without(value, separators));
        const std::string start = without(format_name, separators);
        const std::string version = text.starts_with(start) ? text.substr(start.size()) : "";
        const int number = parse_int(version).value_or(0);
        if (number < 1) {
            refuse("unknown format " + quote(value) + ": expected " +
                   quote(std::string(format_name) + " 1"));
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
    int target_line_ = 0;
    bool has_block_ = false;  ///< Of two rows or more with nothing between them.
    std::string heading_;     ///< Its last line.
    int heading_line_ = 0;
    int column_labels_ = 0;         ///< How many a line of the heading has, such as "a b c".
    std::map<Key, int> key_lines_;  ///< The line on which each key was set.
};

}  // namespace

BoardFile read_board_file(std::string_view bytes) {
    const std::string whole = decode(bytes);
    Reader reader;
    int number = 1;
    for (std::string_view rest = whole; !rest.empty(); ++number) {
        std::string line(take_line(rest));
        const auto breaks = std::ranges::count(line, '\n');
        std::ranges::replace(line, '\n', ' ');
        reader.read_line(number, line);
        number += static_cast<int>(breaks);
    }
    return reader.finish();
}

}  // namespace arcade::puzzle
