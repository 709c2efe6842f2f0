// Saving a puzzle under a name, and opening one from a list or a path.
#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "tui/curses/dialogs.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/errors.hpp"
#include "tui/games/puzzle/screens/cell_view.hpp"
#include "tui/games/puzzle/screens/screens.hpp"
#include "tui/games/puzzle/store/saves.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

/// The board as the game will show it, or as much of it as fits.
View thumbnail(const Context& context, const Position& position) {
    const auto draw = [=](const Canvas& canvas) {
        const Size size = position.grid().size;
        GridLayout layout{{4, 1}, {}, 0};
        for (const GridLayout& roomier : grid_layouts(context)) {
            const Rect last = roomier.cell_area(size.rows, size.columns);
            if (!canvas.size().can_contain({last.x, last.y})) continue;
            layout = roomier;
            break;
        }
        const Size shown{std::min(size.rows, canvas.height()),
                         std::min(size.columns, canvas.width() / layout.pitch.x)};
        const Position digits_alone({.grid = position.grid()});
        draw_cells(canvas, context, layout, digits_alone,
                   {.size = shown, .cursor = position.current()});
    };
    return {SizeRange{.most = {unlimited, unlimited}}, draw};
}

class SaveDialog : public PromptDialog {
public:
    SaveDialog(ScreenStack& screens, PuzzleInPlay& game)
        : PromptDialog(screens, "Save", "Name for this game:", game.save_name()), puzzle_(game) {}

private:
    void submit(const std::string& name) override {
        const Path path = save_path(name);
        confirm_if(file_exists(path), screens(),
                   "There is already a save called " + shown(path.stem()) + '.', "Replace it",
                   [this, path] { save_as(path); });
    }

    void save_as(const Path& path) {
        run_showing_errors([&] {
            make_folder(path.parent_path());
            puzzle_.save(path);
            close();
            screens().notify("Saved as " + shown(path.stem()) + '.');
        });
    }

    PuzzleInPlay& puzzle_;
};

class PathDialog : public PromptDialog {
public:
    PathDialog(ScreenStack& screens, std::function<void(const Path&)> open)
        : PromptDialog(screens, "Open", "Path of the file, such as ~/homework.csv:", ""),
          open_(std::move(open)) {}

private:
    void submit(const std::string& text) override {
        if (trim(text).empty()) throw FileError("type the path of a file");
        open_(typed_path(trim(text)));
        close();
    }

    std::function<void(const Path&)> open_;
};

class OpenDialog : public Dialog {
public:
    OpenDialog(ScreenStack& screens, PuzzleInPlay& game, Action opened)
        : Dialog(screens, "Open"), puzzle_(game), opened_(std::move(opened)) {
        list();
    }

    Shortcuts shortcuts() override {
        Shortcuts all = list_.shortcuts("↑↓");
        all.push_back({'f', "other file", [this] { ask_for_path(); }});
        all.push_back({'d', "delete", [this] { ask_to_delete(); }});
        return all;
    }
    std::string help() const override {
        return "These are your own unfinished games, and then everyone's named saves, with the "
               "selected one's board on the "
               "right. Enter or a click opens it, and d deletes it.\n\n"
               "f opens any other file, such as a puzzle typed in a text editor:\n\n"
               "  target: 20\n  moves: 3\n  3 7 0\n  5 1 8";
    }

    View view(const Context& context) override {
        return max_size(
            {context.size({72, 104, 150}), context.size({20, 28, 40})},
            row({max_width(36, column({list_.spaced_list(context), gap(unlimited)})), space(3),
                 max_width(context.size({33, 64, 100}), preview_view(context))}));
    }

    bool press(Key pressed) override { return list_.press(pressed); }

private:
    View preview_view(const Context& context) const {
        if (!previewed_) return column({paragraph({note_}), gap(), bird(context)});
        const Position position(previewed_->puzzle, previewed_->played);
        return flush_left(
            {gap(),
             label(fmt::format("Target {}, sum {}", position.target(), position.sum()),
                   style::strong),
             label(name(position.grid().size) + ", " + counted(position.moves_left(), "move") +
                       " left",
                   style::dim),
             gap(), thumbnail(context, position)});
    }

    std::string selected_name() const { return list_.current().label; }

    std::string name_of(int place) const {
        const auto game = place < unfinished_count_ ? try_to_load(saves_[place]) : std::nullopt;
        if (!game) return shown(saves_[place].stem());
        return "Unfinished: " +
               (game->puzzle.title.empty() ? name(game->puzzle.grid.size) : game->puzzle.title);
    }

    void list() {
        saves_.clear();
        for (const UnfinishedGame& game : unfinished_games(screens().session()))
            saves_.push_back(game.path);
        unfinished_count_ = static_cast<int>(saves_.size());
        try {
            for (const Path& path : list_saves()) saves_.push_back(path);
        } catch (const FileError& error) {
            screens().notify(capitalised(error.what()));
        }
        std::vector<MenuItem> items;
        items.reserve(saves_.size() + 1);
        for (int at = 0; at < std::ssize(saves_); ++at)
            items.push_back({name_of(at), [this] { open_selected(); }});
        items.push_back({"Other file...", [this] { ask_for_path(); }});
        list_ = Menu(items);
        list_.on_select = [this] { preview(); };
        preview();
    }

    void ask_to_delete() {
        if (list_.selected() == std::ssize(saves_)) return;
        const Path path = saves_[list_.selected()];
        confirm(screens(), "Delete " + selected_name() + '?', "Delete it", [this, path] {
            run_showing_errors([&] {
                if (unlink(path.c_str()) != 0) fail("delete", path);
                list();
            });
        });
    }

    void preview() {
        previewed_.reset();
        note_ = {saves_.empty()
                     ? "There are no saved games yet.\n\nPress Enter to open a file by its path."
                     : "Open a file by its path.",
                 style::dim};
        if (list_.selected() == std::ssize(saves_)) return;
        run_showing_errors([this] {
            previewed_ = load_puzzle(saves_[list_.selected()], {puzzle_.settings.difficulty}).save;
        });
    }

    void run_showing_errors(const Action& action) {
        try {
            action();
        } catch (const FileError& error) {
            previewed_.reset();
            note_ = {error.what(), style::bad};
        }
    }

    void open(const Path& path) {
        puzzle_.load(path);
        close();
        opened_();
    }

    void open_selected() {
        run_showing_errors([this] { open(saves_[list_.selected()]); });
    }

    void ask_for_path() {
        screens().open<PathDialog>([this](const Path& path) { open(path); });
    }

    PuzzleInPlay& puzzle_;
    Action opened_;
    std::vector<Path> saves_;
    int unfinished_count_ = 0;  ///< They come first.
    Menu list_;
    std::optional<Save> previewed_;
    Span note_;  ///< Shown when there is no board to preview.
};

}  // namespace

void ask_to_save(ScreenStack& screens, PuzzleInPlay& game) {
    screens.open<SaveDialog>(game);
}

void ask_to_open(ScreenStack& screens, PuzzleInPlay& game, const Action& opened) {
    const auto list = [&screens, &game, opened] { screens.open<OpenDialog>(game, opened); };
    confirm_if(game.at_risk(), screens, "This game is not saved. Opening another will lose it.",
               "Open another", list);
}

}  // namespace arcade::puzzle
