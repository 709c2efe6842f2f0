// Keyboard, which turns the bytes that the terminal sends into keys, clicks and pasted text.
// Special keys and mouse events arrive as escape sequences: runs of bytes that start with Esc.
//
// ncurses decodes most keys. This class decodes the sequences that ncurses does not know, and
// ignores any that neither knows. It also decodes the mouse, because ncurses has three problems:
//
// - If a report arrives in two pieces, ncurses treats its digits as typed keys.
// - Under tmux, ncurses cannot report a click beyond column 223.
// - ncurses returns a burst of clicks in an order that depends on its version.
#pragma once

#include <deque>
#include <string>

#include "robot/clock.hpp"
#include "tui/curses/input.hpp"

namespace arcade::curses {

/// Reads input events from the terminal's keyboard and mouse. Construct a Terminal first, because
/// it starts ncurses.
class Keyboard {
public:
    /// Sets up ncurses to read without blocking, and teaches it the escape sequences that its
    /// terminal description may lack.
    Keyboard();

    /// Returns the next input event, or nullopt if no complete one has arrived. Waits no longer
    /// than ncurses's short delay after an Esc. An unfinished escape sequence is kept for a later
    /// call.
    ///
    /// `now` is the current time. It is used to notice a long pause, which ends a paste.
    std::optional<Input> next(Time now);

private:
    /// Which part of a paste is being read, if any. Only the first line of a paste is used.
    enum class PasteState { none, first_line, later_line };

    /// Reads one piece of input: a character, a special key, or one byte of an escape sequence.
    /// Queues an event once a whole key press or mouse action has arrived. Returns false if there
    /// is nothing to read.
    ///
    /// `pause` is the time since the previous input. A long pause means that any paste is over, and
    /// that an earlier Esc was a press of the Esc key.
    bool read_next_code(Duration pause);
    /// Handles a character that ncurses read. It may be a key, pasted text, or the start of an
    /// escape sequence. `pause` is the time since the previous input, which tells a typed Esc from
    /// the start of a sequence.
    void handle_character(char32_t character, Duration pause);
    /// Translates an ncurses key code, such as KEY_UP, and adds the key to the input queue. Drops
    /// unknown codes, keys pressed with Alt, and keys inside pasted text. Two special codes are not
    /// keys: they tell this object that a paste has begun or ended.
    void handle_special_key(int code);
    /// Adds `byte` to the unfinished escape sequence, and decodes the sequence once it is complete.
    /// A byte that cannot belong to the sequence cancels the sequence, and is put back to be read
    /// as a key.
    ///
    /// `pause` is the time since the previous input. If over 2 seconds pass right after "Esc [",
    /// only "<" (the start of a mouse report) can continue the sequence.
    void handle_sequence_byte(int byte, Duration pause);
    /// Queues an event for next() to return. During a paste, the event is dropped instead, so that
    /// pasted text cannot act as key presses or clicks. Pasted characters are queued separately.
    void enqueue(const Input& input);
    /// Queues an Esc key press for each Esc character that was held back in case it was the start
    /// of an escape sequence.
    void enqueue_pending_escapes();

    /// The events that have been decoded, but that next() has not returned yet.
    std::deque<Input> queue_;
    /// How many Esc characters are being held back, until the input after them shows whether they
    /// were presses of the Esc key or the start of an escape sequence.
    int pending_escapes_ = 0;
    /// True if the last character read was Esc. A [ that follows within `longest_pause_in_start`
    /// then starts an escape sequence, and is not treated as typing.
    bool last_was_escape_ = false;
    /// The bytes so far of an unfinished escape sequence that starts with Esc [, or empty.
    std::string partial_sequence_;
    /// Says whether pasted text is being read and, if so, whether its first line has ended.
    PasteState paste_state_ = PasteState::none;
    /// When input was last read from the terminal.
    Time last_input_time_;
};

}  // namespace arcade::curses
