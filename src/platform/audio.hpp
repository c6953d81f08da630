#pragma once

#include <SDL_events.h>
#include <SDL_mixer.h>

#include <map>
#include <string>

#include "platform/sdl.hpp"

namespace foothold {

/// Plays sound files. One that cannot be read is silent. With no sound device, it waits for one.
class Audio {
public:
    using Sounds = std::map<std::string, std::filesystem::path, std::less<>>;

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
    /// Says which file each effect's name stands for.
    void use_sounds(const Sounds& sounds);
    void play(std::string_view effect);
    /// Loops it. If it is playing already, it carries on.
    void play_music(const std::filesystem::path& tune);
    /// After files have been saved: reads them again.
    void refresh();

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
    Sounds sounds_;
    std::map<std::filesystem::path, Effect> effects_;
    /// It plays from memory, because on Windows a file that is open cannot be saved over.
    std::string music_bytes_;
    SdlHandle<Mix_Music, Mix_FreeMusic> music_;
    std::filesystem::path music_file_;
    std::filesystem::file_time_type music_time_;
};

/// Why the file cannot be played, or nothing. It asks the reader that would play it, as an effect or as music.
std::string fault_in_sound(const std::filesystem::path& file, bool is_effect);

}  // namespace foothold
