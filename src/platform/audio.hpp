#pragma once

#include <SDL_events.h>
#include <SDL_mixer.h>

#include <map>
#include <string>
#include <vector>

#include "platform/loop_mixer.hpp"
#include "platform/non_copyable.hpp"
#include "platform/sdl.hpp"

namespace foothold {

/// Plays sound files. One that cannot be read is silent. With no sound device, it waits for one.
class Audio : NonCopyable {
public:
    using Sounds = std::map<std::string, std::filesystem::path, std::less<>>;
    /// This has a gain for the name of each sound.
    using Loops = std::map<std::string, StereoGain, std::less<>>;

    Audio();
    ~Audio();

    /// Follows sound devices as they come and go.
    void on_event(const SDL_Event& event);
    /// Each from 0 to 1.
    void set_volumes(double music, double effects);
    /// Says which file each effect's name stands for.
    void use_sounds(const Sounds& sounds);
    /// `semitones` raises the pitch of an effect, unless that is a long one.
    void play(std::string_view effect, StereoGain gain = {}, double semitones = 0);
    /// Loops these effects and no others. They fade out soon after the last call.
    void hold_loops(const Loops& loops);
    /// Loops it. If it is playing already, it carries on.
    void play_music(const std::filesystem::path& tune);
    /// After files have been saved: reads them again.
    void refresh();

private:
    struct Effect {
        SdlHandle<Mix_Chunk, Mix_FreeChunk> sound;
        int channel = 0;
        /// The sound at the pitch at which it was last played. The chunk points into the bytes.
        std::vector<Uint8> retuned_bytes{};
        SdlHandle<Mix_Chunk, Mix_FreeChunk> retuned{};
    };

    void open();
    void close();
    /// Loads it on first use. Null if it cannot be played.
    Effect* find_effect(std::string_view name);
    void forget_effects();

    bool open_ = false;
    int effects_volume_ = MIX_MAX_VOLUME;
    int music_volume_ = MIX_MAX_VOLUME;
    Sounds sounds_;
    std::map<std::filesystem::path, Effect> effects_;
    LoopMixer loops_;
    /// It plays from memory, because on Windows a file that is open cannot be saved over.
    std::string music_bytes_;
    SdlHandle<Mix_Music, Mix_FreeMusic> music_;
    std::filesystem::path music_file_;
    std::filesystem::file_time_type music_time_;
};

/// Why the file cannot be played, or nothing. It asks the reader that would play it, as an effect or as music.
std::string fault_in_sound(const std::filesystem::path& file, bool is_effect);

}  // namespace foothold
