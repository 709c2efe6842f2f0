// Makes the Excel workbook for `finch-arcade stats --xlsx`. No other file uses libxlsxwriter.

#include <fcntl.h>
#include <sys/mman.h>
#include <xlsxwriter.h>

#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "logic/base/width.hpp"
#include "robot/file_descriptor.hpp"
#include "tui/errors.hpp"
#include "tui/stats/stats.hpp"

namespace arcade {
namespace {

/// Throws FileError if a call to libxlsxwriter returned an error.
void check_written(lxw_error error) {
    if (error == LXW_ERROR_WORKSHEET_INDEX_OUT_OF_RANGE)
        throw FileError("that is more than a spreadsheet can hold. Leave some out with --since");
    if (error != LXW_NO_ERROR)
        throw FileError(std::string("cannot make the workbook: ") + lxw_strerror(error));
}

/// Throws the FileError that says that the library's temporary files cannot be written.
[[noreturn]] void throw_no_temporary_room() {
    throw FileError(
        "cannot make the workbook: the temporary folder is full, or cannot be written. "
        "Free some space, or set TMPDIR to another folder");
}

/// Throws FileError unless the temporary folder has room to finish the workbook.
///
/// libxlsxwriter keeps each sheet's rows in a temporary file, and copies each into another when the
/// workbook is closed. It ignores errors while writing those files, so a full folder would give a
/// corrupt workbook. This function checks the files written so far, and tests for room to copy
/// them.
void check_temporary_room(lxw_workbook* book) {
    off_t largest_sheet = 0;
    const lxw_worksheet* sheet = nullptr;
    LXW_FOREACH_WORKSHEET(sheet, book) {
        FILE* rows = sheet->optimize_tmpfile;
        if (std::fflush(rows) != 0 || std::ferror(rows) != 0) throw_no_temporary_room();
        largest_sheet = std::max(largest_sheet, ftello(rows));
    }
    // The margin covers each sheet's last row, which is not written yet, and the smaller parts.
    constexpr off_t margin = off_t{256} * 1024;
    FILE* trial = lxw_tmpfile(nullptr);
    if (trial == nullptr) throw_no_temporary_room();
    const int error = posix_fallocate(fileno(trial), 0, 2 * largest_sheet + margin);
    std::fclose(trial);
    if (error != 0) throw_no_temporary_room();
}

/// Returns true if the text starts with something like "_x0041_". A spreadsheet reads that as the
/// character with that hexadecimal number.
bool starts_with_escape(std::u32string_view text) {
    constexpr std::u32string_view prefix = U"_x";
    constexpr std::size_t digit_count = 4;
    if (!text.starts_with(prefix)) return false;
    const std::size_t end = text.find_first_not_of(U"0123456789abcdefABCDEF", prefix.size());
    return end == prefix.size() + digit_count && text[end] == U'_';
}

/// Returns the text in a form that a cell can hold, and that a spreadsheet shows as it was typed.
std::string cell_text(std::string_view text) {
    // Excel allows 32,767 characters in a cell, and escaping can double the length.
    constexpr std::size_t max_length = 8000;
    const std::u32string characters = from_utf8(printable(text, max_length));
    std::u32string safe;
    for (std::u32string_view rest = characters; !rest.empty(); rest.remove_prefix(1)) {
        const bool is_forbidden_in_xml = rest.front() == U'\xfffe' || rest.front() == U'\xffff';
        if (is_forbidden_in_xml) {
            safe += replacement_character;
        } else if (starts_with_escape(rest)) {
            safe += U"_x005F_";  // This is the escape for an underscore.
        } else {
            safe += rest.front();
        }
    }
    return to_utf8(safe);
}

/// Returns a pupil's folder in a form that fits a narrow column. For example,
/// "/home/ann/.local/share/finch-arcade" becomes "/home/ann".
std::string short_folder(std::string folder) {
    for (const std::string_view usual_end : {"/.local/share/finch-arcade", "/finch-arcade"}) {
        if (folder.ends_with(usual_end)) folder.resize(folder.size() - usual_end.size());
    }
    // The end of a path is the part that tells pupils apart, so a long one loses its start.
    constexpr std::size_t max_length = 16;
    const std::u32string characters = from_utf8(folder);
    if (characters.size() <= max_length) return folder;
    return "..." + to_utf8(characters.substr(characters.size() - max_length));
}

/// The styles of the cells. The workbook owns them.
struct Formats {
    explicit Formats(lxw_workbook* book)
        : heading(workbook_add_format(book)),
          remark(workbook_add_format(book)),
          paragraph(workbook_add_format(book)),
          score(workbook_add_format(book)),
          time(workbook_add_format(book)) {
        constexpr lxw_color_t pale_blue = 0xdde8f3;
        format_set_bold(heading);
        format_set_text_wrap(heading);
        format_set_align(heading, LXW_ALIGN_VERTICAL_TOP);
        format_set_bg_color(heading, pale_blue);
        format_set_italic(remark);
        format_set_text_wrap(remark);
        format_set_align(remark, LXW_ALIGN_VERTICAL_TOP);
        format_set_text_wrap(paragraph);
        format_set_align(paragraph, LXW_ALIGN_VERTICAL_TOP);
        format_set_align(score, LXW_ALIGN_CENTER);
        format_set_num_format(time, "yyyy-mm-dd hh:mm");
    }

    lxw_format* heading;
    lxw_format* remark;
    lxw_format* paragraph;
    lxw_format* score;
    lxw_format* time;
};

/// Fills a sheet from left to right and from the top down, and keeps each column wide enough.
class SheetWriter {
public:
    SheetWriter(lxw_workbook* book, const char* name) : sheet_(workbook_add_worksheet(book, name)) {
        if (sheet_ == nullptr) throw_no_temporary_room();
    }

    /// Writes text in the next cell. It stays text, even if it looks like a number, a date or a
    /// formula. Pass a format only for a heading or a remark.
    void text(const std::string& words, lxw_format* format = nullptr) {
        write_string(words, format);
        const int width = std::min(width_of(words), max_text_width);
        // A heading is wrapped, and shares its cell with the filter's button.
        next_column(format == nullptr ? width
                                      : std::min(width, heading_width) + filter_button_width);
    }

    /// Writes a row that has one wide cell of text. `format` must wrap the text.
    void paragraph_row(const std::string& words, lxw_format* format) {
        make_room_for(width_of(words), paragraph_width);
        write_string(words, format);
        next_column(paragraph_width);
        end_row();
    }

    /// Writes a number in the next cell, or leaves the cell blank for nullopt.
    void number(std::optional<long long> value, lxw_format* format = nullptr) {
        if (value)
            check_written(worksheet_write_number(sheet_, row_, column(),
                                                 static_cast<double>(*value), format));
        next_column(number_width);
    }

    /// Writes a date and time in the next cell, in the local time zone.
    void time(std::time_t when, lxw_format* format) {
        std::tm parts{};
        localtime_r(&when, &parts);
        lxw_datetime local{.year = parts.tm_year + 1900,
                           .month = parts.tm_mon + 1,
                           .day = parts.tm_mday,
                           .hour = parts.tm_hour,
                           .min = parts.tm_min,
                           .sec = static_cast<double>(parts.tm_sec)};
        check_written(worksheet_write_datetime(sheet_, row_, column(), &local, format));
        next_column(time_width);
    }

    /// Makes the current row tall enough for text of this length, wrapped in a column of this
    /// width. Call it before writing the cells of the row.
    void make_room_for(int longest_text, int column_width = heading_width) {
        constexpr double max_row_height = 409;  // Excel allows this many points.
        // Lines break between words, so they are not full.
        constexpr double filled_part = 0.85;
        const int lines = 1 + static_cast<int>(longest_text / (column_width * filled_part));
        worksheet_set_row(sheet_, row_, std::min(lines * LXW_DEF_ROW_HEIGHT, max_row_height),
                          nullptr);
    }

    void end_row() {
        ++row_;
        column_ = 0;
    }

    /// Sets the column widths, the filter and the page layout. The names, and the rows down to
    /// `heading_row`, stay in view when the sheet scrolls, and are printed on every page. Rows are
    /// counted from 0.
    void finish(lxw_row_t heading_row) {
        const auto last_column = static_cast<lxw_col_t>(widths_.size() - 1);
        for (lxw_col_t index = 0; index <= last_column; ++index)
            worksheet_set_column(sheet_, index, index, widths_[index] + column_padding, nullptr);
        worksheet_freeze_panes(sheet_, heading_row + 1, last_column > 0 ? 1 : 0);
        worksheet_autofilter(sheet_, heading_row, 0, row_ - 1, last_column);
        worksheet_set_landscape(sheet_);
        worksheet_set_margins(sheet_, side_margin, side_margin, default_margin, default_margin);
        worksheet_gridlines(sheet_, LXW_SHOW_ALL_GRIDLINES);
        worksheet_set_footer(sheet_, "&C&A, page &P of &N");  // &A is the sheet's name.
        worksheet_repeat_rows(sheet_, 0, heading_row);
        worksheet_repeat_columns(sheet_, 0, 0);
    }

    /// Shrinks the printed sheet until all its columns fit across one page.
    void print_one_page_wide() { worksheet_fit_to_pages(sheet_, 1, 0); }

    /// Prints the sheet as many pages wide as it needs. The columns from `first_pair` onward are in
    /// pairs, and a page never ends between the two columns of a pair.
    void print_keeping_pairs_together(std::size_t first_pair) {
        std::vector<lxw_col_t> breaks;
        int used = printed_width(0, first_pair);
        for (std::size_t pair = first_pair; pair < widths_.size(); pair += 2) {
            const int needed = printed_width(pair, 2);
            if (used + needed > page_width && breaks.size() < LXW_BREAKS_MAX) {
                breaks.push_back(static_cast<lxw_col_t>(pair));
                used = printed_width(0, 1);  // The names are repeated on the new page.
            }
            used += needed;
        }
        breaks.push_back(0);  // The library takes 0 as the end of the list.
        check_written(worksheet_set_v_pagebreaks(sheet_, breaks.data()));
        worksheet_set_print_scale(sheet_, print_percent);
    }

private:
    // These widths are in characters.
    static constexpr int heading_width = 14;  ///< A longer heading is wrapped.
    static constexpr int filter_button_width = 3;
    static constexpr int number_width = 6;
    static constexpr int time_width = 16;
    static constexpr int column_padding = 2;
    static constexpr int max_text_width = 60;
    static constexpr int paragraph_width = 110;
    /// This much fits across A4 or Letter paper at `print_percent`, even in the wide font that
    /// LibreOffice uses if Calibri is not installed.
    static constexpr int page_width = 138;

    static constexpr int print_percent = 70;
    static constexpr double side_margin = 0.4;    ///< The margin is in inches.
    static constexpr double default_margin = -1;  ///< The library chooses the margin.

    void write_string(const std::string& words, lxw_format* format) {
        check_written(
            worksheet_write_string(sheet_, row_, column(), cell_text(words).c_str(), format));
    }
    /// Returns the total width of `count` columns, starting at column `first`.
    int printed_width(std::size_t first, std::size_t count) const {
        int total = 0;
        for (std::size_t index = first; index < first + count; ++index)
            total += widths_.at(index) + column_padding;
        return total;
    }

    /// Returns the current column. One that is out of range stays out of range, so writing to it
    /// fails.
    lxw_col_t column() const { return std::min<std::size_t>(column_, LXW_COL_MAX); }
    /// Widens the current column to at least `width` characters, and moves to the next one.
    void next_column(int width) {
        widths_.resize(std::max(widths_.size(), column_ + 1));
        widths_[column_] = std::max(widths_[column_], width);
        ++column_;
    }

    lxw_worksheet* sheet_;
    lxw_row_t row_ = 0;
    std::size_t column_ = 0;
    std::vector<int> widths_;
};

/// Writes a row of headings or remarks, and makes it tall enough for the longest of them.
void write_wrapped_row(SheetWriter& sheet, const std::vector<std::string>& texts,
                       lxw_format* format) {
    const std::string longest = std::ranges::max(texts, {}, &std::string::size);
    sheet.make_room_for(width_of(longest));
    for (const std::string& text : texts) sheet.text(text, format);
    sheet.end_row();
}

/// Fills the Marks sheet, which has a row for each pupil, and a score and a note for each column.
void write_marks(SheetWriter sheet, const Report& report, const Formats& formats) {
    const std::vector<MarksColumn> columns = report.table_of_marks();
    std::vector<std::string> remarks{"", ""};
    std::vector<std::string> headings{"Pupil", "Folder"};
    const std::size_t first_score_column = headings.size();
    for (const MarksColumn& column : columns) {
        remarks.insert(remarks.end(),
                       {column.scoring->title + " marks show " + column.score_legend(), ""});
        headings.insert(headings.end(), {column.label, "Note"});
    }
    if (const auto count = std::ssize(report.warnings()); count > 0)
        remarks[0] = counted(count, "warning") + ": see the sheet Warnings.";
    if (columns.empty()) remarks[1] = "No two pupils have attempted the same thing.";
    write_wrapped_row(sheet, remarks, formats.remark);
    write_wrapped_row(sheet, headings, formats.heading);
    for (const Pupil* pupil : report.pupils()) {
        sheet.text(pupil->display_name());
        sheet.text(short_folder(pupil->folder));
        for (const MarksColumn& column : columns) {
            const auto [score, note, attempt] = mark_for(column, *pupil);
            sheet.number(score, formats.score);
            sheet.text(note);
        }
        sheet.end_row();
    }
    constexpr lxw_row_t heading_row = 1;  // The remarks are above it.
    sheet.finish(heading_row);
    sheet.print_keeping_pairs_together(first_score_column);
}

/// Fills the Attempts sheet, which has the same rows and columns as the CSV.
void write_attempts(SheetWriter sheet, const Report& report, const Formats& formats) {
    for (const char* heading : attempt_headings) sheet.text(heading, formats.heading);
    sheet.end_row();
    for (const auto& [pupil, attempt, is_shared] : report.rows()) {
        const auto [outcome, score, is_comparable] = attempt->current_result();
        sheet.text(pupil->name);
        sheet.time(attempt->time, formats.time);
        sheet.text(std::string(attempt->game()));
        sheet.text(report.label_of(*attempt));
        sheet.number(attempt->try_number);
        sheet.text(outcome.value_or("left"));
        sheet.number(score);
        sheet.text(yes_or_no(attempt->is_helped()));
        sheet.text(pupil->folder);
        sheet.number(attempt->moves_undone);
        sheet.text(yes_or_no(attempt->was_unaided()));
        sheet.text(yes_or_no(is_shared));
        sheet.end_row();
    }
    constexpr lxw_row_t heading_row = 0;
    sheet.finish(heading_row);
    sheet.print_one_page_wide();
}

/// Fills the Warnings sheet, which has a row for each warning.
void write_warnings(SheetWriter sheet, const Report& report, const Formats& formats) {
    sheet.text("Warning", formats.heading);
    sheet.end_row();
    for (const std::string& warning : report.warnings())
        sheet.paragraph_row(warning, formats.paragraph);
    constexpr lxw_row_t heading_row = 0;
    sheet.finish(heading_row);
    sheet.print_one_page_wide();
}

}  // namespace

std::string make_workbook(const Report& report) {
    // The library can only write to a path. This path names a file in memory, so a failure leaves
    // no half-written file on the disk.
    const FileDescriptor memory(memfd_create("workbook", MFD_CLOEXEC));
    const std::string path = "/proc/self/fd/" + std::to_string(memory.get());
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;  // Each row is written out when the next begins.
    std::unique_ptr<lxw_workbook, decltype(&workbook_close)> book(
        workbook_new_opt(path.c_str(), &options), workbook_close);
    if (!book) check_written(LXW_ERROR_MEMORY_MALLOC_FAILED);
    const Formats formats(book.get());
    write_marks({book.get(), "Marks"}, report, formats);
    write_attempts({book.get(), "Attempts"}, report, formats);
    if (!report.warnings().empty()) write_warnings({book.get(), "Warnings"}, report, formats);
    check_temporary_room(book.get());
    check_written(workbook_close(book.release()));
    return read_file(path, SIZE_MAX);
}

}  // namespace arcade
