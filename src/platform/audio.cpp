#include "platform/audio.hpp"

#include <SDL.h>

#include "platform/folders.hpp"

namespace foothold {
namespace {

constexpr int sample_rate = 44'100;
constexpr int buffer_samples = 512;
constexpr int music_fade_ms = 600;

SDL_RWops* open_sound(std::string_view folder, std::string_view name) {
    const std::u8string file = (assets_folder() / folder / name).concat(".wav").u8string();
    return SDL_RWFromFile(std::string(file.begin(), file.end()).c_str(), "rb");
}

}  // namespace

Audio::Audio()
    : open_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
            Mix_OpenAudio(sample_rate, MIX_DEFAULT_FORMAT, 2, buffer_samples) == 0) {}

Audio::~Audio() {
    if (!open_) return;
    Mix_HaltMusic();
    music_.reset();
    effects_.clear();
    Mix_CloseAudio();
    Mix_Quit();
}

void Audio::set_volumes(double music, double effects) {
    // Loudness is heard on a curve, so equal steps of the setting should not be equal steps of amplitude.
    music_volume_ = static_cast<int>(MIX_MAX_VOLUME * music * music);
    effects_volume_ = static_cast<int>(MIX_MAX_VOLUME * effects * effects);
    if (open_) Mix_VolumeMusic(music_volume_);
}

void Audio::play(std::string_view effect) {
    if (!open_) return;
    auto found = effects_.find(effect);
    if (found == effects_.end()) {
        // A channel each: an effect restarts rather than piling up on itself, and never cuts another off.
        const int channel = static_cast<int>(effects_.size());
        Mix_AllocateChannels(channel + 1);
        found = effects_.emplace(effect, Effect{{Mix_LoadWAV_RW(open_sound("sounds", effect), 1), {}}, channel}).first;
    }
    Mix_Volume(found->second.channel, effects_volume_);
    if (found->second.sound) Mix_PlayChannel(found->second.channel, found->second.sound.get(), 0);
}

void Audio::play_music(std::string_view name) {
    if (!open_ || name == music_name_) return;
    Mix_HaltMusic();
    music_name_ = name;
    music_.reset(Mix_LoadMUS_RW(open_sound("music", name), 1));
    if (music_) Mix_FadeInMusic(music_.get(), -1, music_fade_ms);
}

}  // namespace foothold
