#include "platform/audio.hpp"

#include <SDL.h>

#include <utility>

#include "platform/files.hpp"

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

Audio::Audio() {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) open();
}

Audio::~Audio() {
    close();
    Mix_Quit();
}

void Audio::open() {
    open_ = Mix_OpenAudio(sample_rate, MIX_DEFAULT_FORMAT, 2, buffer_samples) == 0;
    if (!open_) return;
    Mix_VolumeMusic(music_volume_);
    play_music(std::exchange(music_name_, {}));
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
    if (std::exchange(music_name_, name) == name || !open_) return;
    Mix_HaltMusic();
    music_.reset(Mix_LoadMUS_RW(open_sound("music", name), 1));
    if (music_) Mix_FadeInMusic(music_.get(), -1, music_fade_ms);
}

}  // namespace foothold
