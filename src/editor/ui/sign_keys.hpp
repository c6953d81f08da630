#pragma once

#include <SDL_events.h>

#include <cstdint>
#include <optional>

#include "platform/non_copyable.hpp"

namespace foothold::editor {

/// Reads the shortcuts that are signs, such as `[` and `+`, on any keyboard layout.
///
/// Many layouts need Shift or AltGr for them, and then only the typed text tells which sign a key gave. Text input is
/// on only while such keys are down, because it would let an input method take the letters that pick tools.
class SignKeys : NonCopyable {
public:
    SignKeys();
    ~SignKeys();

    /// Who the keyboard belongs to.
    enum class Focus : std::uint8_t { level, text_field, other_screen };
    /// Once a frame, after its events.
    void update(Focus focus);

    /// The character that an event gives, once for each press.
    std::optional<char> sign_of(const SDL_Event& event);

private:
    /// SDL calls it as each event arrives, which is in time for the text of the same key.
    static int SDLCALL watch(void* self, SDL_Event* event);

    Focus focus_ = Focus::level;
    bool started_text_input_ = false;
    /// Whether the last press was not understood by its key alone.
    bool awaits_text_ = false;
};

}  // namespace foothold::editor
