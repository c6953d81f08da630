#include "views/scene/badge_painter.hpp"

#include <set>

#include "sim/conditions.hpp"

namespace foothold {
namespace {

// These are in pixels of art.
constexpr double badge_height = 14;
constexpr double badge_icon_side = 10;
constexpr double badge_margin = 2;

/// A coin or a key stands for itself, in its look.
std::string icon_of_source(const Stage& stage, const World& world, PartIndex source) {
    const PartView view = world.view_of(source);
    if (view.kind.traits.enemy) return "icon_skull";
    if (const PartRef owner = world.owner_of(source); owner.list == Subject::entity && stage.sheet.has(view.kind.name))
        return stage.look_or(view.kind.name, world.level().entities[owner.index].look, view.kind.name);
    return stage.look_or("icon", view.kind.name, "icon_lock");
}

std::string icon_of_sources(const Stage& stage, const World& world, const std::string& id) {
    const std::vector<PartIndex>& sources = world.sources_of(id);
    if (sources.empty()) return "icon_lock";
    const std::string icon = icon_of_source(stage, world, sources.front());
    const bool are_alike =
        std::ranges::all_of(sources, [&](PartIndex source) { return icon_of_source(stage, world, source) == icon; });
    return are_alike ? icon : "icon_lock";
}

/// The badge of a block is on it, and stays in view for as long as the block does. Any other is above its part.
Spot badge_place(const Stage& stage, const Target& target, const Rect& box) {
    if (target.part.list != Subject::live_block)
        return {box.centre().x.to_double(), box.y.to_double() - (badge_height + badge_margin) * stage.scale};
    const Rect view = padded(stage.viewport.visible(), -Length::rounded(2 * badge_height * stage.scale));
    const auto nearest_in = [](const Rect& area, Point point) {
        return Point{std::max(std::min(point.x, area.right()), area.x),
                     std::max(std::min(point.y, area.bottom()), area.y)};
    };
    const Length inset = std::min({Length::rounded(badge_height / 2 * stage.scale), box.width / 2, box.height / 2});
    return to_spot(nearest_in(padded(box, -inset), nearest_in(view, box.centre())));
}

}  // namespace

BadgePainter::BadgePainter(const World& world) : world_(world) {
    std::set<std::string> ids;
    for_each_linked_part(world.level(), [&](const auto& part) {
        if (part.link.needs != Count{}) ids.insert(part.link.id);
    });
    for (const std::string& id : ids) {
        for (const Target& target : targets_named(world, id)) targets_.push_back(target);
    }
}

void BadgePainter::draw(const Stage& stage, const Machinery& machinery) const {
    if (stage.is_distant()) return;
    for (const Target& target : targets_) {
        const Rect box = target.box_in(world_, machinery);
        if (!overlaps(box, stage.in_sight()) || state_of(world_, target.part, machinery).used) continue;
        const Link& link = world_.view_of(target.part).link;
        if (const int needed = still_needed(world_, link, machinery); needed > 0)
            draw_badge(stage, icon_of_sources(stage, world_, link.id), needed, badge_place(stage, target, box));
    }
}

void draw_badge(const Stage& stage, std::string_view icon, int number, Spot centre) {
    const std::string digits = std::to_string(number);
    // Neighbours share an outline.
    const double advance = stage.size_of("digit").x / stage.scale - 1;
    const double width = badge_icon_side + advance * static_cast<double>(digits.size()) + badge_margin * 2 + 1;
    const auto along = [&](double x) { return Spot{centre.x + (x - width / 2) * stage.scale, centre.y}; };
    stage.draw_filling("badge",
                       {Length::rounded(along(0).x), Length::rounded(centre.y - badge_height / 2 * stage.scale),
                        Length::rounded(width * stage.scale), Length::rounded(badge_height * stage.scale)},
                       {4, 4});

    const PixelRect size = stage.sheet[icon].first;
    const double shrink = std::min(1.0, badge_icon_side / std::max(size.width, size.height));
    const Spot middle = along(badge_margin + badge_icon_side / 2);
    if (stage.keeps_size(icon)) {
        const double half = badge_icon_side / 2 * stage.scale;
        draw_fitted(stage.canvas, stage.sprite(icon), 0,
                    stage.viewport.to_canvas({middle.x - half, middle.y - half}, {middle.x + half, middle.y + half}),
                    stage.pixel_size());
    } else {
        stage.draw_centred(icon, middle, {.stretch = {shrink, shrink}});
    }
    double x = badge_margin + badge_icon_side + (advance + 1) / 2;
    for (const char digit : digits) {
        stage.draw_centred("digit", along(x), still(digit - '0'));
        x += advance;
    }
}

}  // namespace foothold
