#include "platform/audio.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <optional>
#include <utility>

#include "platform/files.hpp"
#include "platform/operating_system.hpp"

namespace foothold {
namespace {

constexpr int speakers = 2;
constexpr int buffer_samples = 512;
constexpr int music_fade_ms = 600;
/// An effect is unpacked whole, and that must not hold up the game.
constexpr std::uintmax_t most_effect_bytes = 4'000'000;
constexpr double most_effect_seconds = 300;
/// An effect is resampled each time that it plays, and that must not hold up the game either.
constexpr std::size_t most_retuned_bytes = sizeof(std::int16_t) * speakers * audio_frames_per_second * 3 / 2;

/// Empty if it cannot be read.
std::string bytes_of_tune(const std::filesystem::path& file) {
    try {
        return read_file(file);
    } catch (const FileError&) {
        return {};
    }
}

/// The mixer gets exactly this format, and SDL converts the finished mix for a device that has another.
bool open_mixer() {
    return Mix_OpenAudioDevice(audio_frames_per_second, AUDIO_S16SYS, speakers, buffer_samples, nullptr, 0) == 0;
}

std::span<std::int16_t> samples_in(Uint8* bytes, std::size_t size) {
    return {reinterpret_cast<std::int16_t*>(bytes), size / sizeof(std::int16_t)};
}

void mix_loops(void* loops, Uint8* stream, int size) {
    static_cast<LoopMixer*>(loops)->mix(samples_in(stream, static_cast<std::size_t>(size)));
}

/// A sound is higher if it is taken to have been recorded at a higher rate.
std::vector<Uint8> retune(const Mix_Chunk& sound, double semitones) {
    const int rate = static_cast<int>(audio_frames_per_second * std::exp2(semitones / 12));
    SDL_AudioCVT conversion{};
    SDL_BuildAudioCVT(&conversion, AUDIO_S16SYS, speakers, rate, AUDIO_S16SYS, speakers, audio_frames_per_second);
    std::vector<Uint8> room(sound.alen * static_cast<std::size_t>(conversion.len_mult));
    std::copy_n(sound.abuf, sound.alen, room.begin());
    conversion.buf = room.data();
    conversion.len = static_cast<int>(sound.alen);
    SDL_ConvertAudio(&conversion);
    return {room.begin(), room.begin() + conversion.len_cvt};
}

// Effects and music have different readers, each of which takes files that the other refuses.
SdlHandle<Mix_Chunk, Mix_FreeChunk> load_effect(const std::filesystem::path& file) {
    // If SDL_mixer is asked to close the stream, it forgets to for some files that it cannot read.
    const SdlHandle<SDL_RWops, SDL_RWclose> stream(open_for_sdl(file));
    return SdlHandle<Mix_Chunk, Mix_FreeChunk>(Mix_LoadWAV_RW(stream.get(), 0));
}

/// `bytes` must outlive the music.
SdlHandle<Mix_Music, Mix_FreeMusic> load_music(const std::string& bytes) {
    return SdlHandle<Mix_Music, Mix_FreeMusic>(
        Mix_LoadMUS_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1));
}

/// Sets one of SDL's hints for as long as it lives.
class ScopedHint : NonCopyable {
public:
    ScopedHint(const char* name, const char* value) : name_(name) {
        if (const char* const before = SDL_GetHint(name)) before_ = before;
        SDL_SetHintWithPriority(name, value, SDL_HINT_OVERRIDE);
    }
    ~ScopedHint() { SDL_SetHintWithPriority(name_, before_.c_str(), SDL_HINT_OVERRIDE); }

private:
    const char* name_;
    std::string before_;
};

/// The mixer reads nothing without a device. With no game running, one that plays to nowhere will do.
class SilentDevice : NonCopyable {
public:
    SilentDevice() {
        const ScopedHint driver("SDL_AUDIODRIVER", "dummy");
        // SDL would turn Ctrl+C into an event that no command reads.
        const ScopedHint signals(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        open_mixer();
    }
    ~SilentDevice() {
        Mix_CloseAudio();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
};

/// Opening a device takes far longer than reading a sound, so it stays open until a game starts or ends.
std::optional<SilentDevice>& silent_device() {
    static std::optional<SilentDevice> device;
    return device;
}

/// An export tries sounds on a thread of its own, and the device must not come or go meanwhile.
std::mutex& device_mutex() {
    static std::mutex mutex;
    return mutex;
}

}  // namespace

Audio::Audio() {
    silent_device().reset();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) open();
}

Audio::~Audio() {
    close();
    silent_device().reset();
    Mix_Quit();
}

void Audio::open() {
    const std::scoped_lock lock(device_mutex());
    open_ = open_mixer();
    if (!open_) return;
    Mix_SetPostMix(mix_loops, &loops_);
    Mix_VolumeMusic(music_volume_);
    play_music(std::exchange(music_file_, {}));
}

void Audio::close() {
    if (!std::exchange(open_, false)) return;
    const std::scoped_lock lock(device_mutex());
    Mix_HaltMusic();
    music_.reset();
    Mix_SetPostMix(nullptr, nullptr);
    forget_effects();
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

Audio::Effect* Audio::find_effect(std::string_view name) {
    const auto named = sounds_.find(name);
    if (!open_ || named == sounds_.end()) return nullptr;
    const std::filesystem::path& file = named->second;
    auto found = effects_.find(file);
    if (found == effects_.end()) {
        // A channel each: an effect restarts rather than piling up on itself, and never cuts another off.
        const int channel = static_cast<int>(effects_.size());
        Mix_AllocateChannels(channel + 1);
        found = effects_.emplace(file, Effect{.sound = load_effect(file), .channel = channel}).first;
    }
    return found->second.sound ? &found->second : nullptr;
}

void Audio::forget_effects() {
    loops_.clear();
    effects_.clear();
}

void Audio::play(std::string_view effect, StereoGain gain, double semitones) {
    Effect* const found = find_effect(effect);
    if (found == nullptr) return;
    // A channel forgets its panning as it stops, so it must stop first.
    Mix_HaltChannel(found->channel);
    Mix_Chunk* sound = found->sound.get();
    if (semitones != 0 && sound->alen > 0 && sound->alen <= most_retuned_bytes) {
        found->retuned_bytes = retune(*sound, semitones);
        found->retuned.reset(
            Mix_QuickLoad_RAW(found->retuned_bytes.data(), static_cast<Uint32>(found->retuned_bytes.size())));
        sound = found->retuned.get();
    }
    Mix_Volume(found->channel, effects_volume_);
    Mix_SetPanning(found->channel, static_cast<Uint8>(gain.left * SDL_MAX_UINT8),
                   static_cast<Uint8>(gain.right * SDL_MAX_UINT8));
    Mix_PlayChannel(found->channel, sound, 0);
}

void Audio::hold_loops(const Loops& loops) {
    const float volume = static_cast<float>(effects_volume_) / MIX_MAX_VOLUME;
    std::vector<LoopMixer::Loop> held;
    for (const auto& [name, gain] : loops) {
        if (const Effect* const found = find_effect(name))
            held.push_back({.samples = samples_in(found->sound->abuf, found->sound->alen),
                            .gain = {.left = gain.left * volume, .right = gain.right * volume}});
    }
    loops_.hold(held);
}

void Audio::play_music(const std::filesystem::path& tune) {
    if (tune == music_file_) return;
    music_file_ = tune;
    music_time_ = write_time(tune);
    if (!open_) return;
    Mix_HaltMusic();
    music_.reset();
    music_bytes_ = bytes_of_tune(tune);
    music_ = load_music(music_bytes_);
    if (music_) Mix_FadeInMusic(music_.get(), -1, music_fade_ms);
}

void Audio::refresh() {
    forget_effects();
    if (write_time(music_file_) != music_time_) play_music(std::exchange(music_file_, {}));
}

std::string fault_in_sound(const std::filesystem::path& file, bool is_effect) {
    std::error_code error;
    if (is_effect && std::filesystem::file_size(file, error) > most_effect_bytes && !error)
        return "it is past the limit of 4 MB for a sound effect";
    const std::scoped_lock lock(device_mutex());
    if (SDL_WasInit(SDL_INIT_AUDIO) == 0) silent_device().emplace();
    // A game that has no device plays nothing, and can judge nothing.
    if (Mix_QuerySpec(nullptr, nullptr, nullptr) == 0) return {};

    const std::string bytes = bytes_of_tune(file);
    const auto music = load_music(bytes);
    // A small file can unpack to gigabytes, and only the reader of music can tell a length beforehand.
    if (is_effect && music && Mix_MusicDuration(music.get()) > most_effect_seconds)
        return "it is past the limit of 5 minutes for a sound effect";
    const bool plays = is_effect ? load_effect(file) != nullptr : music != nullptr;
    return plays ? "" : "it cannot be played; save it as 16-bit WAV or as Ogg Vorbis";
}

}  // namespace foothold
