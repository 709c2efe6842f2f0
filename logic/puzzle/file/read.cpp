#include <algorithm>
#include <map>

#include "logic/base/decode.hpp"
#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "logic/puzzle/file/board_file.hpp"
#include "logic/puzzle/file/heading.hpp"
#include "logic/puzzle/file/messages.hpp"
#include "logic/puzzle/file/syntax.hpp"
#include "logic/puzzle/file/title.hpp"

namespace arcade::puzzle {
namespace {

using namespace file;

/// Advice that is added to the error message for a line that may have been meant as a title.
constexpr const char* title_advice = R"( (if this is a title, put "title:" first))";

/// Returns a message that says why the text is not a row of digits, or nullopt if it is a valid
/// row.
std::optional<std::string> row_error(std::string_view text) {
    const auto row = split_cells(text);
    for (const std::string_view cell : row) {
        if (cell.empty()) return "this row has an empty cell, where a digit should be";
        // Digits may run together only if the whole row does: "12 3" could be two cells or three.
        if (!std::ranges::all_of(cell, is_digit) || (cell.size() > 1 && row.size() > 1)) {
            return "this row has " + quote(cell) + ", where each cell is one digit from 0 to 9";
        }
    }
    return std::nullopt;
}

/// Parses a board file one line at a time, and throws BadFile at the first error. Keys may come in
/// any order, so the checks that involve more than one key wait until finish().
class Reader {
public:
    /// Parses one line, which may be a setting, a row of digits or part of the heading. `number` is
    /// its line number, counted from 1.
    void read_line(int number, std::string_view line) {
        line_number_ = number;
        const std::string text = strip_line(line);
        const bool is_markdown_fence = text.starts_with("```") || text.starts_with("~~~");
        const bool is_excel_header = text == "sep=";  // This is "sep=;" after stripping.
        if (text.empty() || is_markdown_fence || is_excel_header) return;
        if (const auto sentence = parse_informal_setting(text)) {
            read_sentence(*sentence);
            return;
        }
        const SplitLine setting(text);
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

    /// Runs the checks that need the whole file, and returns its contents.
    BoardFile finish() {
        const Size size = file_.grid.size;
        if (size.rows == 0) throw BadFile("there is no board here: it needs rows of digits");
        if (!is_valid_size(size)) throw BadFile(last_row_line_number_, size_rule());
        if (file_.target && !is_valid_target(*file_.target, size)) {
            throw BadFile(target_line_number_, target_rule(size));
        }
        file_.played_line_number = key_line_numbers_[Key::played];
        // In a file that is double-spaced throughout, a gap does not suggest a second board.
        if (!has_adjacent_rows_) file_.gap_line_number = 0;
        check_played();
        return file_;
    }

private:
    /// Throws BadFile for the line that is being read.
    [[noreturn]] void refuse(const std::string& cause) const { throw BadFile(line_number_, cause); }

    /// Returns true if no key and no row of digits has been read yet.
    bool in_heading() const { return key_line_numbers_.empty() && last_row_line_number_ == 0; }

    /// Checks a line that is neither a key nor a valid row. Throws BadFile if the line looks like a
    /// mistyped setting or row, or if it comes too late to be part of the heading.
    void refuse_unless_heading(std::string_view text, const SplitLine& setting) const {
        const std::string advice = in_heading() ? title_advice : "";
        if (const auto error = setting_error(setting)) refuse(*error + advice);
        const bool is_row = is_mostly_digits(text) || (!in_heading() && is_digit(text.front()));
        if (is_row) refuse(*row_error(text) + advice);
        if (!in_heading())
            refuse("unknown key " + quote(setting.word) +
                   ": if this line is a note, put # before it");
    }

    /// Reads a line of the heading, and takes the title from the first suitable one. `text` is
    /// `line` after strip_line().
    void read_heading(std::string_view text, std::string_view line) {
        const bool is_underline = remove_characters(text, "-=_*~ ").empty();
        if (is_underline) return;
        if (file_.title.empty() && count_column_letters(text) == 0)
            file_.title = title_from_heading(line);
        column_label_count_ = std::max(column_label_count_, count_column_letters(text));
        last_heading_text_ = text;
        heading_line_number_ = line_number_;
    }

    /// Compares the heading with the grid's first row, which has `width` digits. Throws BadFile if
    /// the rows seem to be numbered, or if the heading's last line seems to be a mistyped row.
    void check_heading_above(int width) const {
        if (column_label_count_ > 0 && width == column_label_count_ + 1) {
            refuse("this row is one digit longer than the column letters: leave out row numbers");
        }
        const auto cells = split_cells(last_heading_text_);
        if (!in_heading() || !contains_any(last_heading_text_, cell_separators) ||
            std::ssize(cells) != width)
            return;
        if (std::ranges::any_of(cells, is_one_digit))
            throw BadFile(heading_line_number_, *row_error(last_heading_text_) + title_advice);
    }

    /// Stores the value from a line that sets `key`. Throws BadFile if the key is repeated, or if
    /// the value is invalid.
    void read_key(Key key, const SplitLine& setting, std::string_view line) {
        if (key_line_numbers_.contains(key)) {
            refuse("the key " + quote(lower(setting.word)) + " is repeated from line " +
                   std::to_string(key_line_numbers_[key]));
        }
        key_line_numbers_[key] = line_number_;
        constexpr std::size_t max_attempt_length = 40;
        switch (key) {
            case Key::format: file_.version = parse_format(setting.value); break;
            case Key::title: file_.title = title_from_setting(line); break;
            case Key::target:
            case Key::moves: set_number(key, parse_number(setting.value)); break;
            case Key::operations: file_.operations = parse_operations(setting.value); break;
            case Key::played: file_.played = parse_picks(setting.value); break;
            case Key::plan: file_.best_continuation = parse_picks(setting.value); break;
            case Key::helped: file_.helped = parse_yes_or_no(setting.value); break;
            case Key::attempt:
                file_.attempt_id = printable(setting.value, max_attempt_length);
                break;
            case Key::given: file_.given_pick_count = parse_number(setting.value); break;
            case Key::unaided: file_.unaided = parse_yes_or_no(setting.value); break;
            case Key::grid:
                if (!setting.value.empty()) read_row(setting.value);
                break;
        }
    }

    /// Stores the value from a sentence such as "Target is 62". The sentence might only be a
    /// heading, so an ordinary key anywhere in the file overrides it.
    void read_sentence(InformalSetting sentence) {
        if (!key_line_numbers_.contains(sentence.key)) set_number(sentence.key, sentence.value);
    }

    /// Stores the number of moves or the target. The target's range depends on the size of the
    /// board, so it is checked later, in finish().
    void set_number(Key key, int number) {
        if (key == Key::moves) {
            if (!is_valid_moves(number)) refuse(moves_rule());
            file_.moves = number;
        } else {
            file_.target = number;
            target_line_number_ = line_number_;
        }
    }

    /// Adds a row of digits to the grid. Throws BadFile if the row is invalid, or does not fit the
    /// rows above it.
    void read_row(std::string_view text) {
        const auto is_below_rows = [&](const auto& entry) {
            const auto& [key, key_line_number] = entry;
            return key_line_number > last_row_line_number_;
        };
        if (last_row_line_number_ > 0 && std::ranges::any_of(key_line_numbers_, is_below_rows)) {
            refuse("rows are in two places: the grid ended on line " +
                   std::to_string(last_row_line_number_));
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
        size = {.rows = size.rows + 1, .columns = width};
        // A single cell is too few, but more rows may follow.
        if (size.cells() > 1 && !is_valid_size(size)) refuse(size_rule());
        for (const char digit : digits) file_.grid.digits.push_back(digit - '0');
        if (size.rows > 1 && line_number_ == last_row_line_number_ + 1) {
            has_adjacent_rows_ = true;
        } else if (size.rows > 1 && file_.gap_line_number == 0) {
            file_.gap_line_number = last_row_line_number_ + 1;
        }
        last_row_line_number_ = line_number_;
    }

    /// Parses a whole number. Throws BadFile if the value is anything else.
    int parse_number(std::string_view value) const {
        const auto number = parse_int(value);
        if (!number) refuse("expected a whole number, not " + quote(value));
        return *number;
    }

    /// Parses "yes" or "no". Throws BadFile if the value is anything else.
    bool parse_yes_or_no(std::string_view value) const {
        const std::string word = lower(value);
        if (word != "yes" && word != "no") refuse("expected yes or no, not " + quote(value));
        return word == "yes";
    }

    /// Parses a list of operation signs. Throws BadFile if the list is empty or invalid.
    std::vector<Operation> parse_operations(std::string_view value) const {
        if (value.empty()) refuse("no operations are listed: use + - * /, or leave the line out");
        std::vector<Operation> operations;
        for (const std::string_view word : split_cells(value)) {
            if (word.empty()) refuse("there is an empty cell among the operations");
            for (const char32_t sign : from_utf8(remove_characters(word, separators))) {
                const auto operation = parse_operation(sign);
                if (!operation) refuse(quote(word) + " is not an operation: use + - * /");
                operations.push_back(*operation);
            }
        }
        return operations;
    }

    /// Parses a list of cell names. Throws BadFile if a word is not the name of a cell.
    Picks parse_picks(std::string_view value) const {
        Picks picks;
        for (const std::string_view word : split(value, separators)) {
            const auto cell = parse_cell(word);
            if (!cell) refuse(quote(word) + " is not a cell, such as a1");
            picks.push_back(*cell);
        }
        return picks;
    }

    /// Returns the version that a `format` line gives. Throws BadFile unless the value names this
    /// format, in a version that the program can read.
    int parse_format(std::string_view value) const {
        const std::string text = lower(remove_characters(value, separators));
        const std::string start = remove_characters(format_name, separators);
        const std::string version = text.starts_with(start) ? text.substr(start.size()) : "";
        const int number = parse_int(version).value_or(0);
        if (number < 1) {
            refuse("unknown format " + quote(value) + ": expected " +
                   quote(std::string(format_name) + " 1"));
        }
        if (number > format_version) {
            constexpr std::size_t max_version_length = 9;
            refuse("this file has a newer format, " + printable(version, max_version_length) +
                   ": it needs a newer finch-arcade");
        }
        return number;
    }

    /// Replays the picks of the `played` key, and throws BadFile if one of them is illegal.
    void check_played() const {
        // Where a move may go does not depend on its operation, so any will do.
        const std::size_t moves = file_.moves ? *file_.moves : file_.played.size();
        Position position({.grid = file_.grid, .operations = std::vector(moves, Operation::add)});
        for (const Cell cell : file_.played) {
            if (!position.can_pick(cell)) {
                throw BadFile(file_.played_line_number, name(cell) + " cannot be played: " +
                                                            explain_illegal_pick(position, cell));
            }
            position.pick(cell);
        }
    }

    /// The contents that have been read so far.
    BoardFile file_{.grid = {.size = {.rows = 0, .columns = 0}}};
    /// The number of the line that is being read.
    int line_number_ = 0;
    /// The line number of the latest row of digits, or 0 before the first row.
    int last_row_line_number_ = 0;
    /// The number of the line that set the target, or 0 if none has.
    int target_line_number_ = 0;
    /// True if two rows of digits have been found on consecutive lines.
    bool has_adjacent_rows_ = false;
    /// The text of the heading's latest line.
    std::string last_heading_text_;
    /// The line number of the heading's latest line.
    int heading_line_number_ = 0;
    /// How many column letters the heading has in a line such as "a b c", or 0 if it has none.
    int column_label_count_ = 0;
    /// The number of the line on which each key was set.
    std::map<Key, int> key_line_numbers_;
};

/// Returns the text of a board file. Throws BadFile if the file is too large, or is not text.
std::string decode_board(std::string_view bytes) {
    if (bytes.size() > max_file_bytes) throw BadFile("this file is over 1 MB, and no board is");
    try {
        return decode_text(bytes);
    } catch (const DecodeError& error) {
        throw BadFile(error.what() + std::string(": save the board as plain text or CSV"));
    }
}

}  // namespace

BoardFile read_board_file(std::string_view bytes) {
    const std::string text = decode_board(bytes);
    Reader reader;
    int number = 1;
    for (std::string_view rest = text; !rest.empty(); ++number) {
        std::string line(take_line(rest));
        // A quoted cell may contain line breaks. They become spaces, but still count as lines.
        const auto breaks = std::ranges::count(line, '\n');
        std::ranges::replace(line, '\n', ' ');
        reader.read_line(number, line);
        number += static_cast<int>(breaks);
    }
    return reader.finish();
}

}  // namespace arcade::puzzle
