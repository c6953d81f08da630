#include "import/build/depiction.hpp"

#include "import/build/cutter.hpp"

// No file says what a tile is a picture of. But one that is mostly found on parts of some kind shows them, where
// grass that grows everywhere does not.

namespace foothold::importing {
namespace {

double size_of(const Rect& box) { return box.width.to_double() * box.height.to_double(); }

/// Which of `parts` the art shows. A piece counts for certain if it `is_sure`, and not at all unless it `may_count`.
template <typename Sure, typename May>
std::vector<bool> shown_among(const std::vector<Rect>& parts, const std::vector<Art>& art, const Layout& layout,
                              const Sure& is_sure, const May& may_count) {
    std::vector<bool> shown(parts.size());
    if (parts.empty()) return shown;
    const SpatialIndex index(parts);
    double by_chance = 0;
    for (const Rect& part : parts) by_chance += size_of(part) / size_of(layout.level.bounds);
    const auto visit_parts_under = [&](const Art& it, const auto& visit) {
        if (!it.piece.stays_in_place() || !may_count(it)) return;
        index.for_each_overlapping(it.piece.box, [&](std::size_t at, const Rect& part) {
            if (is_sure(it) || size_of(it.piece.box) <= 4 * size_of(padded(part, layout.tile / 2))) visit(at);
        });
    };
    // For each tile of each layer, how often it is used, and how often on a part.
    std::map<std::pair<const AssignedLayer*, const void*>, std::pair<double, double>> uses;
    for (const Art& it : art) {
        bool on_part = false;
        visit_parts_under(it, [&](std::size_t /*at*/) { on_part = true; });
        auto& [all, on_parts] = uses[{it.assigned, &*it.piece.frames}];
        all += 1;
        on_parts += on_part ? 1 : 0;
    }
    for (const Art& it : art) {
        const auto [all, on_parts] = uses[{it.assigned, &*it.piece.frames}];
        if (is_sure(it) || on_parts >= all * std::clamp(by_chance + 0.2, 0.5, 1.0))
            visit_parts_under(it, [&](std::size_t at) { shown[at] = true; });
    }
    return shown;
}

bool may_mark(const AssignedLayer& assigned) {
    const Evidence& evidence = assigned.evidence;
    return is_terrain(evidence.role) && evidence.weight >= Weight::firm && evidence.source != Source::property &&
           (evidence.role == Role::solid || assigned.items.size() <= 2);
}

/// Adds those of `parts` that are `shown`, and returns their share by width.
double keep_shown(const std::vector<Rect>& parts, const std::vector<bool>& shown, std::set<Rect>& to) {
    double all = 1;
    double kept = 0;
    for (std::size_t at = 0; at < parts.size(); ++at) {
        all += parts[at].width.to_double();
        if (shown[at] && to.insert(parts[at]).second) kept += parts[at].width.to_double();
    }
    return kept / all;
}

}  // namespace

double share_filled(const Layer& layer, const Rect& bounds) {
    return static_cast<double>(layer.cells.size()) * layer.cell_size.x * layer.cell_size.y / size_of(bounds);
}

void drop_markers(std::vector<Art>& art, const Layout& layout) {
    for (const AssignedLayer& assigned : layout.assignment) {
        if (!may_mark(assigned) || assigned.layer->kind != LayerKind::tiles) continue;
        std::vector<Rect> marks;
        marks.reserve(assigned.layer->cells.size());
        for (const Cell& cell : assigned.layer->cells) marks.push_back(to_rect(area_of(*assigned.layer, cell)));
        const std::vector<bool> shown = shown_among(
            marks, art, layout, [](const Art& /*it*/) { return false; },
            [](const Art& it) { return !may_mark(*it.assigned); });
        if (std::ranges::count(shown, true) * 5 >= std::ssize(shown) * 3)
            std::erase_if(art, [&](const Art& it) { return it.assigned == &assigned; });
    }
}

bool find_shown_parts(const std::vector<Art>& art, const Layout& layout, Scenery& scenery) {
    const Level& level = layout.level;
    const auto any = [](const Art& /*it*/) { return true; };
    std::vector<Rect> blocks;
    blocks.reserve(level.blocks.size() + level.slopes.size());
    for (const Block& block : level.blocks) blocks.push_back(block.box);
    for (const LiveBlock& slope : level.slopes) blocks.push_back(slope.box);
    // A tile of the ground may well be used for a distant wall too.
    const auto is_ground = [&](const Art& it) {
        const double filled = share_filled(*it.assigned->layer, level.bounds);
        return is_block(it.item->role) || (it.assigned->evidence.role != Role::scenery && filled > 0 && filled < 0.6);
    };
    const bool by_tiles =
        keep_shown(blocks, shown_among(blocks, art, layout, is_ground, any), scenery.shown_blocks) > 0.2;

    // Failing that, a picture as large as the map is a painting of it. An LDtk level's is only its background.
    const auto painting = std::ranges::find_if(art, [&](const Art& it) {
        return !by_tiles && it.assigned->layer->kind == LayerKind::picture && it.assigned->layer->text_offset > 0 &&
               it.piece.stays_in_place() && size_of(it.piece.box) > size_of(level.bounds) * 0.8;
    });
    const bool painted = painting != art.end();
    for (const Rect& block : blocks) {
        // Walls that only keep the player in are not meant to be seen.
        if (painted || (by_tiles && !overlaps(block, level.bounds))) scenery.shown_blocks.insert(block);
    }
    for (const TriggerType type : {TriggerType::hazard, TriggerType::ladder, TriggerType::water, TriggerType::door}) {
        std::vector<Rect> triggers;
        for (const Trigger& trigger : level.triggers) {
            if (trigger.type == type) triggers.push_back(trigger.box);
        }
        const auto is_own = [&](const Art& it) {
            return type_name_of(it.item->role) == name_of(type) ||
                   (painted && !it.assigned->evidence.says_backdrop() && &it == &*painting);
        };
        keep_shown(triggers, shown_among(triggers, art, layout, is_own, any), scenery.shown_triggers);
    }
    return by_tiles || painted;
}

}  // namespace foothold::importing
