#include "game/play/session.hpp"

#include <fmt/format.h>

#include <utility>

#include "camera/camera.hpp"
#include "formats/replay_file.hpp"
#include "game/disk.hpp"

namespace foothold {
namespace {

bool holds_finished_run(const std::filesystem::path& file, const World& world) {
    // Finding out would take too long for more, so such a replay gets the benefit of the doubt.
    constexpr Ticks longest_tried = 60 * 60 * ticks_per_second;
    std::error_code error;
    if (!std::filesystem::is_regular_file(file, error)) return false;
    const std::optional<Replay> old = load_file<Replay>(file, disk(), read_replay).value;
    if (!old) return false;
    if (old->outcome) return old->outcome->goal;
    return old->keys.ticks() > longest_tried || play_through(world, *old).finished;
}

Assists most_help(Assists one, Assists other) {
    return {.game_speed_percent = std::min(one.game_speed_percent, other.game_speed_percent),
            .no_damage = one.no_damage || other.no_damage};
}

}  // namespace

Session::Session(std::shared_ptr<const World> world, Assists assists, SessionOptions options)
    : simulation_(std::move(world)),
      options_(std::move(options)),
      assists_(options_.replay ? options_.replay->assists : assists) {
    restart();
}

void Session::restart() {
    simulation_.state() = options_.replay ? start_of(*options_.replay, world()) : initial_state(world());
    run_ = {.replay = {.keys = {}, .assists = assists_}};
    set_no_damage(assists_.no_damage);
    previous_position_ = state().player.position;
    playback_ = options_.replay ? std::optional(KeyPlayback(options_.replay->keys)) : std::nullopt;
    talk_ = {};
    keys_in_talk_.reset();
    from_spawn_ = true;
    resumed_ = false;
    reproducible_ = true;
}

void Session::carry_out(InterventionType type) {
    intervene(simulation_.state(), type);
    run_.interventions.push_back({state().tick, type});
}

void Session::set_no_damage(bool on) {
    if (on != state().no_damage) carry_out(on ? InterventionType::no_damage_on : InterventionType::no_damage_off);
}

void Session::set_held_keys(Keys keys) {
    simulation_.state().last_keys = keys;
    run_.held = keys;
}

bool Session::ended() const {
    return state().finished || state().tick >= (options_.replay ? options_.replay->keys.ticks() : KeyScript::max_ticks);
}

std::span<const Event> Session::advance(Keys& keys, std::span<const std::size_t> shut_doors) {
    if (shut_doors.empty()) return simulation_.advance(keys);
    const auto opens_shut_door = [&](Event event) {
        return (event.type == EventType::door || event.type == EventType::goal) &&
               std::ranges::count(shut_doors, event.index) > 0;
    };
    const State before = state();
    std::span<const Event> events = simulation_.advance(keys);
    if (keys.has(Key::up) && std::ranges::any_of(events, opens_shut_door)) {
        // The tick is played again without Up, so that the run's keys still repeat it as a ghost or a replay.
        keys.set(Key::up, false);
        simulation_.state() = before;
        events = simulation_.advance(keys);
    }
    if (std::ranges::none_of(events, opens_shut_door)) return events;

    // The door is automatic, so no keys would repeat what follows.
    carry_out(InterventionType::door_stays_shut);
    end_recording();
    reproducible_ = false;
    corrected_events_.assign(events.begin(), events.end());
    std::erase_if(corrected_events_, opens_shut_door);
    return corrected_events_;
}

std::span<const Event> Session::tick(Keys live_keys, std::span<const std::size_t> shut_doors) {
    Keys keys = playback_ ? playback_->next().value_or(Keys{}) : live_keys;
    const Point before = state().player.position;
    previous_velocity_ = state().player.velocity;
    const std::span<const Event> events = advance(keys, shut_doors);
    keys_in_talk_.reset();
    talk_.update(world(), state(), keys);
    run_.replay.keys.append(keys);
    previous_position_ = std::ranges::any_of(events, is_jump_cut) ? state().player.position : before;

    if (options_.trace) {
        std::fputs(trace_line(world(), state(), events).c_str(), stdout);
        std::fflush(stdout);
    }
    if (state().finished) end_recording();
    return events;
}

bool Session::waits_for_talk(Keys keys) {
    const Player& player = state().player;
    const bool stands = player.grounded && player.velocity.x == Speed{} && (keys == Keys{} || keys == Keys{Key::up});
    if (talk_.line().empty() || !stands || is_replay()) return false;
    keys_in_talk_ = keys;
    talk_.update(world(), state(), keys);
    return true;
}

void Session::reload(std::shared_ptr<const World> world) {
    end_recording();
    const State before = state();
    options_.replay.reset();
    simulation_ = Simulation(std::move(world));
    restart();
    set_held_keys(before.last_keys);
    if (before.player.alive() && !before.finished) arrive({before.player, before.last_keys});
}

void Session::arrive(const Arrival& arrival) {
    const Player& player = arrival.player;
    const Entrance entrance{.position = player.position,
                            .velocity = player.velocity,
                            .kept_speed = player.kept_speed,
                            .jump_hold_ticks = player.jump_hold_ticks,
                            .facing = player.facing,
                            .sprung = player.sprung};
    if (!try_entering(world(), simulation_.state(), entrance)) return;
    run_.entrance = entrance;
    set_held_keys(arrival.keys);
    previous_position_ = player.position;
    from_spawn_ = false;
    reproducible_ = false;
}

std::optional<Arrival> Session::arrival_through(const Trigger& door) const {
    if (!door.offset) return std::nullopt;
    // The Up that opened a door must not open the one behind it too.
    Arrival arrival{state().player, door.automatic ? state().last_keys : Keys{}};
    arrival.player.position = arrival.player.position + *door.offset;
    arrival.player.velocity = previous_velocity_;
    return arrival;
}

void Session::resume(const RunPlayback& playback) {
    simulation_.state() = playback.state();
    run_ = playback.run();
    run_.replay.assists = most_help(run_.replay.assists, assists_);
    set_no_damage(assists_.no_damage);
    carry_out(InterventionType::back_to_checkpoint);
    // A player could try each stretch again and again by killing the game, or have the solver write the file.
    from_spawn_ = false;
    reproducible_ = false;
    resumed_ = true;
}

void Session::change_assists(Assists assists) {
    if (is_replay() || assists == assists_) return;
    if (assists.no_damage != assists_.no_damage) {
        // A replay has one setting for its whole length.
        end_recording();
        reproducible_ = false;
    }
    assists_ = assists;
    run_.replay.assists = most_help(run_.replay.assists, assists);
    set_no_damage(assists.no_damage);
}

std::optional<Replay> Session::as_replay() const {
    if (!reproducible_) return std::nullopt;
    return record_replay(world(), {.keys = run_.replay.keys,
                                   .assists = run_.replay.assists,
                                   .keep_ground_speed = !options_.replay || options_.replay->keep_ground_speed});
}

bool Session::end_recording() {
    const std::optional<std::filesystem::path> file = std::exchange(options_.record, std::nullopt);
    const std::optional<Replay> replay = file ? as_replay() : std::nullopt;
    if (!replay) return !write_failed_;
    const bool keeps_both = !state().finished && holds_finished_run(*file, world());
    const std::filesystem::path target =
        keeps_both ? unused_name((file->parent_path() / file->stem()).concat(".unfinished"), file->extension()) : *file;
    if (!write_or_report(target, write_replay(*replay))) {
        fmt::print(stderr, "So that the run is not lost, its keys were: {}\n", to_string(replay->keys));
        write_failed_ = true;
    } else if (keeps_both) {
        print_diagnostics({file_diagnostic(
            Severity::note, to_utf8(*file),
            "this finished run is kept; the new one, which did not finish, is in " + to_utf8(target))});
    }
    return !write_failed_;
}

}  // namespace foothold
