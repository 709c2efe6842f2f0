// Makes the Excel workbook for `finch-arcade stats --xlsx`. No other file uses libxlsxwriter.

#include <sys/mman.h>
#include <xlsxwriter.h>

#include "logic/base/text.hpp"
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

/// The styles of the cells. The workbook owns them.
struct Formats {
    explicit Formats(lxw_workbook* book)
        : heading(workbook_add_format(book)),
          remark(workbook_add_format(book)),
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
        format_set_align(score, LXW_ALIGN_CENTER);
        format_set_num_format(time, "yyyy-mm-dd hh:mm");
    }

    lxw_format* heading;
    lxw_format* remark;
    lxw_format* score;
    lxw_format* time;
};

/// Fills a sheet from left to right and from the top down, and keeps each column wide enough.
class SheetWriter {
public:
    SheetWriter(lxw_workbook* book, const char* name) : sheet_(workbook_add_worksheet(book, name)) {
        if (sheet_ == nullptr) check_written(LXW_ERROR_CREATING_TMPFILE);
    }

    /// Writes text in the next cell. It stays text, even if it looks like a number, a date or a
    /// formula. Pass a format only for a heading or a remark.
    void text(const std::string& words, lxw_format* format = nullptr) {
        check_written(worksheet_write_string(sheet_, row_, column(), words.c_str(), format));
        const int width = width_of(words);
        // A heading is wrapped, and shares its cell with the filter's button.
        next_column(format == nullptr ? width
                                      : std::min(width, heading_width) + filter_button_width);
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

    /// Makes the current row tall enough for wrapped text of this length. Call it before writing
    /// the cells of the row.
    void make_room_for(int longest_text) {
        const int lines = 1 + longest_text / (heading_width - 2);
        worksheet_set_row(sheet_, row_, lines * LXW_DEF_ROW_HEIGHT, nullptr);
    }

    void end_row() {
        ++row_;
        column_ = 0;
    }

    /// Sets the column widths, the filter and the page layout. The names, and the rows down to
    /// `heading_row`, stay in view when the sheet scrolls. Rows are counted from 0.
    void finish(lxw_row_t heading_row) {
        const auto last_column = static_cast<lxw_col_t>(widths_.size() - 1);
        for (lxw_col_t index = 0; index <= last_column; ++index)
            worksheet_set_column(sheet_, index, index, widths_[index] + column_padding, nullptr);
        worksheet_freeze_panes(sheet_, heading_row + 1, 1);
        worksheet_autofilter(sheet_, heading_row, 0, row_ - 1, last_column);
        worksheet_set_landscape(sheet_);
        constexpr int max_columns_on_a_page = 12;
        if (last_column < max_columns_on_a_page) worksheet_fit_to_pages(sheet_, 1, 0);
    }

private:
    // These widths are in characters.
    static constexpr int heading_width = 18;  ///< A longer heading is wrapped.
    static constexpr int filter_button_width = 3;
    static constexpr int number_width = 6;
    static constexpr int time_width = 16;
    static constexpr int column_padding = 2;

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

/// Fills the Marks sheet, which has a row for each pupil, and a score and a note for each contest.
void write_marks(SheetWriter sheet, const Report& report, const Formats& formats) {
    const std::vector<Contest> contests = report.contests();
    std::vector<std::string> remarks{"", ""};
    std::vector<std::string> headings{"Pupil", "Folder"};
    for (const Contest& contest : contests) {
        remarks.insert(remarks.end(),
                       {contest.scoring->title + ", by " + contest.score_legend(), ""});
        headings.insert(headings.end(), {contest.label, "Note"});
    }
    if (!report.problems().empty()) remarks[0] = "Missing: " + join(report.problems(), "; ");
    if (contests.empty()) remarks[1] = "No two pupils have attempted the same thing.";
    write_wrapped_row(sheet, remarks, formats.remark);
    write_wrapped_row(sheet, headings, formats.heading);
    for (const Pupil* pupil : report.pupils()) {
        sheet.text(pupil->display_name());
        sheet.text(pupil->folder);
        for (const Contest& contest : contests) {
            const auto [score, note, attempt] = mark_for(contest, *pupil);
            sheet.number(score, formats.score);
            sheet.text(note);
        }
        sheet.end_row();
    }
    constexpr lxw_row_t heading_row = 1;  // The remarks are above it.
    sheet.finish(heading_row);
}

/// Fills the Attempts sheet, which has the same rows and columns as the CSV.
void write_attempts(SheetWriter sheet, const Report& report, const Formats& formats) {
    for (const char* heading : attempt_headings) sheet.text(heading, formats.heading);
    sheet.end_row();
    for (const auto& [pupil, attempt, is_shared] : report.rows()) {
        const auto [outcome, score, is_comparable] = attempt->standing();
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
    check_written(workbook_close(book.release()));
    return read_file(path, SIZE_MAX);
}

}  // namespace arcade
