#pragma once

#include <SDL_events.h>
#include <SDL_mixer.h>

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "platform/sdl.hpp"

namespace foothold {

/// Plays the files of assets/sounds and assets/music by name. With no sound device, it waits for one.
class Audio {
public:
    Audio();
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    Audio(Audio&&) = delete;
    Audio& operator=(Audio&&) = delete;

    /// Follows sound devices as they come and go.
    void on_event(const SDL_Event& event);
    /// Each from 0 to 1.
    void set_volumes(double music, double effects);
    void play(std::string_view effect);
    /// Loops it. If it is playing already, it carries on.
    void play_music(std::string_view name);

private:
    struct Effect {
        SdlHandle<Mix_Chunk, Mix_FreeChunk> sound;
        int channel = 0;
    };

    void open();
    void close();

    bool open_ = false;
    int effects_volume_ = MIX_MAX_VOLUME;
    int music_volume_ = MIX_MAX_VOLUME;
    std::map<std::string, Effect, std::less<>> effects_;
    SdlHandle<Mix_Music, Mix_FreeMusic> music_;
    std::string music_name_;
};

}  // namespace foothold
