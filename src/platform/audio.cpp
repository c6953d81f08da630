#include "platform/audio.hpp"

#include <SDL.h>

#include <utility>

#include "platform/files.hpp"
#include "platform/operating_system.hpp"

namespace foothold {
namespace {

constexpr int sample_rate = 44'100;
constexpr int buffer_samples = 512;
constexpr int music_fade_ms = 600;
/// An effect is unpacked whole, and that must not hold up the game.
constexpr std::uintmax_t most_effect_bytes = 4'000'000;

/// Empty if it cannot be read.
std::string bytes_of_tune(const std::filesystem::path& file) {
    try {
        return read_file(file);
    } catch (const FileError&) {
        return {};
    }
}

bool open_mixer() { return Mix_OpenAudio(sample_rate, MIX_DEFAULT_FORMAT, 2, buffer_samples) == 0; }

}  // namespace

Audio::Audio() {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) open();
}

Audio::~Audio() {
    close();
    Mix_Quit();
}

void Audio::open() {
    open_ = open_mixer();
    if (!open_) return;
    Mix_VolumeMusic(music_volume_);
    play_music(std::exchange(music_file_, {}));
}

void Audio::close() {
    if (!std::exchange(open_, false)) return;
    Mix_HaltMusic();
    music_.reset();
    effects_.clear();
    Mix_CloseAudio();
}

void Audio::on_event(const SDL_Event& event) {
    const bool removed = event.type == SDL_AUDIODEVICEREMOVED;
    if ((event.type != SDL_AUDIODEVICEADDED && !removed) || event.adevice.iscapture != 0) return;
    // A removed device has an id only if it was open, and then it stays silent for good.
    if (removed && event.adevice.which != 0) close();
    // Windows takes seconds to fail where there is no device at all.
    if (!open_ && (!removed || SDL_GetNumAudioDevices(0) != 0)) open();
}

void Audio::set_volumes(double music, double effects) {
    // Loudness is heard on a curve, so equal steps of the setting should not be equal steps of amplitude.
    music_volume_ = static_cast<int>(MIX_MAX_VOLUME * music * music);
    effects_volume_ = static_cast<int>(MIX_MAX_VOLUME * effects * effects);
    if (open_) Mix_VolumeMusic(music_volume_);
}

void Audio::use_sounds(const Sounds& sounds) {
    if (sounds != sounds_) sounds_ = sounds;
}

void Audio::play(std::string_view effect) {
    const auto named = sounds_.find(effect);
    if (!open_ || named == sounds_.end()) return;
    const std::filesystem::path& file = named->second;
    auto found = effects_.find(file);
    if (found == effects_.end()) {
        // A channel each: an effect restarts rather than piling up on itself, and never cuts another off.
        const int channel = static_cast<int>(effects_.size());
        Mix_AllocateChannels(channel + 1);
        found = effects_.emplace(file, Effect{{Mix_LoadWAV_RW(open_for_sdl(file), 1), {}}, channel}).first;
    }
    Mix_Volume(found->second.channel, effects_volume_);
    if (found->second.sound) Mix_PlayChannel(found->second.channel, found->second.sound.get(), 0);
}

void Audio::play_music(const std::filesystem::path& tune) {
    if (tune == music_file_) return;
    music_file_ = tune;
    music_time_ = write_time(tune);
    if (!open_) return;
    Mix_HaltMusic();
    music_.reset();
    music_bytes_ = bytes_of_tune(tune);
    music_.reset(Mix_LoadMUS_RW(SDL_RWFromConstMem(music_bytes_.data(), static_cast<int>(music_bytes_.size())), 1));
    if (music_) Mix_FadeInMusic(music_.get(), -1, music_fade_ms);
}

void Audio::refresh() {
    effects_.clear();
    if (write_time(music_file_) != music_time_) play_music(std::exchange(music_file_, {}));
}

std::string fault_in_sound(const std::filesystem::path& file, bool is_effect) {
    std::error_code error;
    if (is_effect && std::filesystem::file_size(file, error) > most_effect_bytes && !error)
        return "it is past the limit of 4 MB for a sound effect";
    // The mixer reads nothing without a device. With no game running, one that plays to nowhere will do.
    const bool is_alone = SDL_WasInit(SDL_INIT_AUDIO) == 0;
    if (is_alone) {
        const char* const wanted = SDL_GetHint("SDL_AUDIODRIVER");
        const std::string before = wanted != nullptr ? wanted : "";
        SDL_SetHintWithPriority("SDL_AUDIODRIVER", "dummy", SDL_HINT_OVERRIDE);
        open_mixer();
        SDL_SetHintWithPriority("SDL_AUDIODRIVER", before.c_str(), SDL_HINT_OVERRIDE);
    }
    const bool is_faulty = Mix_QuerySpec(nullptr, nullptr, nullptr) != 0 &&
                           !SdlHandle<Mix_Music, Mix_FreeMusic>(Mix_LoadMUS_RW(open_for_sdl(file), 1));
    if (is_alone) {
        Mix_CloseAudio();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    return is_faulty ? "it cannot be played; save it as WAV or Ogg Vorbis" : "";
}

}  // namespace foothold
