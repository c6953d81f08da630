#include "solver/route/guide.hpp"

#include "geometry/distance.hpp"
#include "solver/graph/positions.hpp"

namespace foothold::solver {
namespace {

/// What having done an errand is worth in itself, so that the search does not linger before it.
constexpr double errand_reward = 30;
/// For making for something that is switched off.
constexpr double absence_cost = 2000;
/// A level of many switches has too many settings for each to get a field.
constexpr std::size_t most_surprises = 6;

std::string whole_pixels(Length length) { return std::to_string(bucket(length, 1_px)); }

}  // namespace

Guide::Guide(Atlas& atlas, const Itinerary& itinerary) : atlas_(&atlas) {
    const bool crowded = is_crowded(atlas, itinerary.size());
    for (const Errand& errand : itinerary) legs_.push_back({errand, crowded && errand.site.kind == Site::Kind::coin});

    for (auto stage = static_cast<Stage>(legs_.size() - 1); stage > 0; --stage) {
        Leg& leg = legs_[stage];
        const SettingsId settings = leg.errand.settings;
        leg.local = leg.local && atlas.cost_at(field(stage, settings), origin(stage), settings) < no_way / 10'000;
        last_field_.reset();
        const float cost = atlas.cost_at(field(stage, settings), origin(stage), settings);
        legs_[stage - 1].rest = leg.rest + cost + errand_reward;
    }
    legs_.front().local = false;
}

Site Guide::origin(Stage stage) const { return stage == 0 ? Site{Site::Kind::start} : aim(stage - 1); }

bool Guide::done(Stage stage, const State& state, SettingsId settings) const {
    const Errand& errand = legs_[stage].errand;
    if (errand.site.kind == Site::Kind::goal) return false;
    if (errand.site.kind == Site::Kind::coin) {
        return state.collected_coins.has(static_cast<std::size_t>(errand.site.index));
    }
    // A key or a switch is done when what it was meant to change has changed, however that came about.
    const Settings& before = atlas_->wiring().settings(errand.settings);
    const Settings& after = atlas_->wiring().settings(legs_[stage + 1].errand.settings);
    const Settings& now = atlas_->wiring().settings(settings);
    for (std::size_t at = 0; at < now.size(); ++at) {
        const bool lacking = (after[at].may_be_on && !now[at].may_be_on) ||
                             (after[at].may_be_off && !now[at].may_be_off) || (after[at].taken && !now[at].taken);
        if (lacking && before[at] != after[at]) return false;
    }
    return true;
}

Stage Guide::advance(Stage stage, const State& state, SettingsId settings) const {
    while (done(stage, state, settings)) ++stage;
    return stage;
}

const DistanceField& Guide::field(Stage stage, SettingsId settings) {
    if (last_field_ && last_asked_ == std::pair(stage, settings)) return *last_field_;
    last_asked_ = {stage, settings};
    last_surcharge_ = atlas_->present(aim(stage), settings) ? 0 : absence_cost;

    Leg& leg = legs_[stage];
    if (settings != leg.errand.settings && std::ranges::find(leg.surprises, settings) == leg.surprises.end()) {
        if (leg.surprises.size() < most_surprises) {
            leg.surprises.push_back(settings);
        } else {
            // The expected field serves instead, but must not hide that a wrong switch was thrown.
            const Wiring& wiring = atlas_->wiring();
            const auto is_no_worse = [](Setting expected, Setting now) {
                return (!expected.may_be_on || now.may_be_on) && (!expected.may_be_off || now.may_be_off);
            };
            if (!std::ranges::equal(wiring.settings(leg.errand.settings), wiring.settings(settings), is_no_worse)) {
                last_surcharge_ += absence_cost;
            }
            settings = leg.errand.settings;
        }
    }
    last_field_ = atlas_->field_to(aim(stage), settings, leg.local ? std::optional(origin(stage)) : std::nullopt);
    return *last_field_;
}

double Guide::estimate(Stage stage, Point position, SettingsId settings) {
    const float way = field(stage, settings).at(position);
    return way + last_surcharge_ + legs_[stage].rest;
}

Approach Guide::approach(Stage stage, Point position) const {
    const World& world = atlas_->world();
    const Site site = aim(stage);
    const auto distance_to = [&](const Rect& box) { return length_of(gap_between(world.player_box(position), box)); };
    const Rect box = std::ranges::min(atlas_->boxes(site, legs_[stage].errand.settings), {}, distance_to);

    std::string name = "the goal";
    if (site.kind != Site::Kind::goal) {
        name = "the coin";
        if (site.kind == Site::Kind::control) {
            const World::PartOwner owner = world.owner_of(site.index);
            name =
                "the " + std::string(owner.list == Subject::entity ? name_of(world.level().entities[owner.index].type)
                                                                   : "switch");
        }
        name += " at " + whole_pixels(box.x) + ", " + whole_pixels(box.y);
    }
    return {position, box, name, distance_to(box)};
}

}  // namespace foothold::solver
