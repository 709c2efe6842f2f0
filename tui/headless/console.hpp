// The input and output of headless play, which has no screens. The program prints text, or one JSON
// event a line under --json, and reads one answer from each line of input.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "tui/headless/narration.hpp"
#include "tui/session/event_loop.hpp"
#include "tui/storage/line_reader.hpp"

namespace arcade::headless {

/// A JSON value whose fields are printed in the order in which they were added.
using Json = nlohmann::ordered_json;

/// Prints the output and asks the questions of a headless command (one that uses plain lines, not
/// screens). Callers supply their output both as text and as JSON, and the console prints the form
/// that the user chose. Output is buffered until the program has to wait, for speed.
class Console {
public:
    /// Creates a console that reads the file descriptor `input`, and writes to `output`. The
    /// session and the loop must outlive it.
    Console(Session& session, EventLoop& loop, int input = STDIN_FILENO,
            int output = STDOUT_FILENO);
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    /// Returns the current run of the program, which supplies the options, the player and the
    /// robot.
    Session& session() { return session_; }
    /// Returns the event loop, in which the console waits for input, the robot and signals.
    EventLoop& loop() { return loop_; }
    /// Returns true if the console prints JSON events, and false if it prints text.
    bool json() const { return json_; }
    /// Makes the console print text instead of JSON. For example, `stats --csv` calls this so that
    /// it prints CSV even if a config file asks for JSON.
    void use_text() { json_ = false; }
    /// Returns true if a person is typing the answers: the input is a terminal, in text mode.
    bool interactive() const { return !echoes_input_ && !json(); }

    /// Makes the help and the descriptions of the robot use the exact words of release 2.0, until
    /// end_game(). A game calls this if users' scripts depend on its text.
    void keep_released_wording() { wording_ = Wording::released; }
    /// Resets the console after a game, so that the menu can use it. Waits for the Finch to finish
    /// performing, and restores the usual wording and narration. If the player typed `quit`,
    /// forgets that, so that ask() works again.
    void end_game();
    /// Returns true if ask() can get no more answers, because the player has typed `quit` or the
    /// input has ended.
    bool has_stopped() const { return has_quit_ || has_input_ended_; }

    /// Prints a newline if the last line has none yet, as after a prompt that got no answer.
    void end_line();
    /// Prints the text on a line of its own. Does nothing in JSON mode.
    void say(std::string_view text);
    /// Prints the event as one line of JSON. Does nothing in text mode.
    void emit(const Json& event);
    /// Prints `text` in text mode, or `event` in JSON mode.
    void report(std::string_view text, const Json& event);
    /// Tells the player why their input was rejected. Prints the message in text mode, or an
    /// "error" event in JSON mode. It does not throw, so the caller can ask again.
    void refuse(const std::string& message);
    /// Tells the player about a problem that does not stop the command. Prints the message in text
    /// mode, or a "warning" event in JSON mode.
    void warn(const std::string& message);

    /// Turns on narration (describing in words what the Finch does) in text mode, and turns it off
    /// in JSON mode. If the user chose --narrate or --no-narrate, that choice applies instead.
    void narrate_by_default();
    /// Turns narration (describing in words what the Finch does) on if text is going to a terminal.
    /// The settings --narrate and --no-narrate override this default.
    void narrate_by_default_on_terminal();
    /// Sets what to call the robot in the lines that describe its actions. For example, a duel uses
    /// the opponent's name in place of "the Finch". end_game() restores the usual name.
    void set_narrated_name(const std::string& name) { narrated_name_ = name; }
    /// Waits for the Finch to finish its lights, notes and moves, and then describes them in words,
    /// with any change in the robot's state. Returns at once if these descriptions (narration) are
    /// off.
    void narrate();
    /// Returns true if the console describes in words what the Finch does.
    bool is_narrating() const { return narrates_; }
    /// Waits for the Finch to finish its current sequence of lights, notes and movements. When
    /// narration is on, this also prints any change in the robot's state, and describes what the
    /// robot just did.
    void wait_for_routine();

    /// A question for ask() to put to the player.
    struct Question {
        /// What is being asked, such as "confirm". It is the "ask" field of the JSON prompt event.
        std::string kind;
        std::string prompt;  ///< The text that is printed in front of the player's answer.
        std::string help;    ///< The text that `help` prints, which says what can be typed.
        /// The random seed to report in the JSON prompt event. If nullopt, the event reports the
        /// first seed of this run of the program.
        std::optional<std::uint64_t> seed;
        /// An optional callback that adds the game's own fields to the JSON prompt event.
        std::function<void(Json&)> add_fields;
        /// An optional callback that runs before each prompt, for example to show a hand of cards.
        std::function<void()> before_prompt;
    };
    /// Prompts the player, and returns their next non-blank line, with the spaces at each end
    /// removed. Returns nullopt at the end of the input, or once they have typed `quit` or `q`. The
    /// console itself handles `help` and commands such as `finch tilt`, and then asks again. It
    /// also refuses a line that is too long, and asks again.
    std::optional<std::string> ask(const Question& question);
    /// Asks a yes-or-no question. Returns true only if the answer begins with y or Y.
    bool confirm(const std::string& question);

    /// Writes out all the buffered output. If the destination is not ready, as with a full pipe,
    /// waits until everything has been written.
    void flush() { loop_.flush(output_); }
    /// Writes out the buffered output if it has grown large. Call this during a long output, so
    /// that it is not all held in memory.
    void flush_if_full();

private:
    /// What narration calls the robot, unless a game gives it another name.
    static constexpr const char* usual_narrated_name = "the Finch";

    /// Returns which version of the help and of the robot's descriptions to print. That is normally
    /// the newest. JSON mode always uses the version from release 2.0, and a game can also ask for
    /// that version.
    Wording wording() const { return json() ? Wording::released : wording_; }
    /// Adds text to the output buffer, without adding a newline. Does nothing in JSON mode.
    void print(std::string_view text);
    /// Returns the next line of input, or nullopt at the end of the input. If it has to wait for a
    /// line, it first writes any queued output, such as a prompt. Throws FileError if the input
    /// cannot be read. Throws Interrupted if a signal ends the program during the wait.
    std::optional<InputLine> read_line();
    /// Does the work that is due before each prompt. Writes out the buffered output if the buffer
    /// is full. Waits for the Finch to finish performing. Reports when a robot problem starts or
    /// ends. Throws Interrupted if a signal asks the program to end.
    ///
    /// Piped input may never make the program wait, so this work cannot be left until the program
    /// is idle.
    void do_housekeeping();
    /// Prints a sentence that says whether the Finch is real or simulated. Does nothing if that has
    /// not changed since the player was last told.
    ///
    /// If a real Finch is plugged in and --finch was not set, the sentence is followed by a tip to
    /// use --finch usb. The tip goes to standard error.
    void introduce_finch();
    /// Runs the question's `before_prompt` callback, if it has one. Then prints the question's
    /// prompt in text mode, or a "prompt" event in JSON mode.
    void show_prompt(const Question& question);
    /// Prints the question's help, followed by the commands that work at every prompt.
    void show_help(const Question& question);
    /// Carries out a command such as `finch tilt`, given the word after `finch`. Prints an error if
    /// the word is unknown, or if the Finch is not simulated.
    void run_finch_command(std::string_view argument);

    /// The current run of the program, which supplies the options and the robot.
    Session& session_;
    /// The event loop, in which the console waits for input, the robot and signals.
    EventLoop& loop_;
    const int input_;                      ///< The file descriptor that answers are read from.
    Output output_;                        ///< The buffer for everything that the console prints.
    bool json_ = session_.options().json;  ///< True in JSON mode, and false in text mode.
    /// True if the input is not a terminal. The console then prints each answer after its prompt.
    const bool echoes_input_;
    /// True if the console's output goes to a terminal, and false for a file or a pipe.
    const bool output_is_terminal_;
    bool narrates_;  ///< True if the console describes in words what the Finch does.
    /// The robot's state, such as "ready", when the console last described it to the player. It is
    /// kept so that only changes are described.
    std::string narrated_state_ = "ready";
    /// Which Finch the player was last told is in use: the real one, the simulated one, or none
    /// yet.
    robot::RobotKind introduced_robot_ = robot::RobotKind::none;
    /// What to call the robot in the lines that describe its actions. This is normally "the Finch",
    /// but a duel uses the opponent's name.
    std::string narrated_name_ = usual_narrated_name;
    /// Which wording text mode uses for the help and for descriptions of the robot. A game can
    /// choose the older wording of release 2.0, because users' scripts depend on it. JSON mode
    /// ignores this member.
    Wording wording_ = Wording::current;
    LineReader reader_;         ///< Splits the input into lines.
    bool is_mid_line_ = false;  ///< True if the last line that was printed has no newline yet.
    /// True once the player has typed `quit`. While it is true, ask() returns nullopt, so quitting
    /// at a nested question also ends the outer one. end_game() sets it back to false.
    bool has_quit_ = false;
    bool has_input_ended_ = false;  ///< True once ask() has reached the end of the input.
    /// The earliest time to check for signals again. This limits the checks to one a millisecond.
    Time next_signal_check_;
    /// The robot's problem at the last prompt, or empty if it had none. Only changes are reported.
    std::string last_trouble_;
};

/// Calls `work`, and then `report`. If a signal such as Ctrl-C makes `work` throw Interrupted, this
/// still calls `report`, and then rethrows. Any other exception skips `report`.
void run_then_report(const std::function<void()>& work, const std::function<void()>& report);

}  // namespace arcade::headless
