#include "game/play/soundscape.hpp"

#include <algorithm>

#include "formats/loop_names.hpp"

namespace foothold {
namespace {

/// An effect goes through these in turn, so that it never plays at one pitch twice running.
constexpr std::array semitones_in_turn{0.0, 0.7, -0.5, 1.0, -0.2, 0.4, -0.9};
/// A coin rings for long enough to be heard as a note, and these keep it in the key of every tune.
constexpr std::array coin_semitones_in_turn{0.0, 3.0, 0.0, -2.0};
/// Jingles and signals are known by their notes.
constexpr auto effects_at_one_pitch = name_list("checkpoint", "crystal", "door", "goal", "key", "power", "respawn",
                                                "secret", "switch", "switch_back", "tick", "travel", "unlock");
constexpr float slam_decay_per_tick = 0.85F;

double semitones_of(std::string_view effect, std::size_t turn) {
    if (std::ranges::count(effects_at_one_pitch, effect) > 0) return 0;
    if (effect == name_of(EventType::coin)) return coin_semitones_in_turn[turn % coin_semitones_in_turn.size()];
    return semitones_in_turn[turn % semitones_in_turn.size()];
}

/// Each effect has one voice, so if it comes from several places at once, each ear hears the loudest.
using EffectGains = std::map<std::string_view, StereoGain>;

void add_effect(EffectGains& effects, std::string_view name, StereoGain gain) {
    StereoGain& kept = effects.try_emplace(name, gain).first->second;
    kept = louder_of(kept, gain);
}

/// Most events have a sound of their own name, as every cue does.
EffectGains effects_of(const World& world, const State& state, std::span<const Event> events,
                       std::span<const Cue> cues) {
    EffectGains effects;
    for (const Cue& cue : cues) {
        const bool has_place = cue.type != CueType::tick && cue.type != CueType::switch_back;
        const Rect place = rect_at({Length::rounded(cue.at.x), Length::rounded(cue.at.y)}, {});
        add_effect(effects, name_of(cue.type), has_place ? panning_of(world, state, place) : StereoGain{});
    }
    for (const Event event : events) {
        if (event.type == EventType::trigger_enter || event.type == EventType::trigger_exit ||
            gives_way_to_cue(world, state, event))
            continue;
        // Whatever else has an event is touched by the player.
        const bool is_of_block = subject_of(event.type) == Subject::live_block;
        add_effect(
            effects, name_of(event.type),
            is_of_block ? panning_of(world, state, world.box_of(PartRef::of(event), state.machinery)) : StereoGain{});
    }
    if (effects.contains("wall_jump") || effects.contains("air_jump") || effects.contains("swim"))
        effects.erase("jump");
    if (effects.contains("door")) effects.erase("goal");
    return effects;
}

/// Unpacking a loop as it is first heard would cost a frame in the midst of play, so each is held once, in silence.
void load_loops(Audio& audio, const ThemeFile& theme) {
    Audio::Loops loops;
    for (const auto& [name, file] : theme.sounds) {
        if (names_a_loop(name)) loops[name] = {.left = 0, .right = 0};
    }
    audio.hold_loops(loops);
}

}  // namespace

void Soundscape::tick(Audio& audio, const Session& session, const ThemeFile& theme, std::span<const Event> events,
                      std::span<const Cue> cues, std::span<const Threat> chasers) {
    const World& world = session.world();
    const State& state = session.state();
    for (const auto& [effect, gain] : effects_of(world, state, events, cues)) play(audio, effect, gain);
    if (state.tick == 1) load_loops(audio, theme);
    audio.hold_loops(session.stands_still() ? Audio::Loops{} : loops_heard(world, state, theme, chasers));

    slam_ringing_ *= slam_decay_per_tick;
    const std::optional<StereoGain> slam = slams_.update(world, state);
    // A slam restarts the one before it, and a far one must not cut off a near one.
    if (slam && std::max(slam->left, slam->right) > slam_ringing_) {
        slam_ringing_ = std::max(slam->left, slam->right);
        play(audio, "slam", *slam);
    }
}

void Soundscape::play(Audio& audio, std::string_view effect, StereoGain gain) {
    audio.play(effect, gain, semitones_of(effect, times_played_[effect]++));
}

}  // namespace foothold
