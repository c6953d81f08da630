#include "views/theme/looks.hpp"

#include <cmath>

#include "camera/spot.hpp"
#include "formats/theme_companions.hpp"
#include "text/wording.hpp"

namespace foothold {

bool takes_material(const LiveBlock& block) { return !block.slope || block.type == BlockType::solid; }

std::string material_of(const ThemeFile& theme, std::string_view look) {
    std::string name = theme.tile_sheets.empty() ? "" : lower_case(look);
    return theme.tile_sheets.contains(name) ? name : "";
}

std::vector<LookChoice> looks_in(const ThemeFile& theme, const std::vector<std::string>& stems, bool with_materials) {
    std::map<std::string, std::string> pictures;
    for (const auto& [material, tiles] : theme.tile_sheets) {
        if (with_materials && !material.empty()) pictures.try_emplace(material);
    }
    for (const std::string& stem : stems) {
        for (const auto& [name, picture] : theme.pictures) {
            if (name.starts_with(stem + "_") && !theme.pictures.contains(principal_of(name)))
                pictures.try_emplace(name.substr(stem.size() + 1), name);
        }
    }
    std::vector<LookChoice> looks;
    looks.reserve(pictures.size());
    for (const auto& [name, picture] : pictures) looks.push_back({name, picture});
    return looks;
}

double art_scale(const Level& level, const ThemeFile& theme) {
    constexpr double usual_tile = 16;
    const auto terrain = theme.tile_sheets.find("");
    if (terrain == theme.tile_sheets.end() || !theme.pictures.at("hero_idle").cut) return art_scale(level);
    const double exact = terrain->second.tile * terrain->second.scale / usual_tile;
    return exact < 0.75 ? exact : std::round(exact);
}

bool is_thin(const LiveBlock& block, double scale) {
    return block.type == BlockType::one_way || block.box.height.to_double() < 12 * scale;
}

std::string surface_name(const LiveBlock& block) {
    if (block.belt != Speed{}) return block.belt < Speed{} ? "belt_left" : "belt_right";
    return block.grip < Ratio{1000} ? "ice" : "";
}

std::string usual_sprite(const LiveBlock& block) {
    const bool one_way = block.type == BlockType::one_way;
    if (block.crumble_ticks > 0 && (one_way || block.lock.empty())) return one_way ? "plank_crumble" : "block_crumble";
    if (!block.lock.empty() && !one_way) return "block_lock";
    if (block.breakable && !one_way) return "block_breakable";
    if (block.blink) return one_way ? "plank_blink" : "block_blink";
    if (!surface_name(block).empty()) return "";
    return one_way ? "plank_moving" : block.moves() ? "block_moving" : "block_switch";
}

std::string gust_sprite(Point push) {
    const bool sideways = std::abs(push.x.to_double()) >= std::abs(push.y.to_double());
    const Facing across = push.x < Length{} ? Facing::left : Facing::right;
    const Facing upright = push.y < Length{} ? Facing::up : Facing::down;
    return "gust_" + std::string(name_of(sideways ? across : upright));
}

std::vector<std::string> look_stems(const LiveBlock& block, double scale) {
    const std::string surface = surface_name(block);
    if (block.slope) {
        if (block.type == BlockType::one_way && surface.empty()) return {"plank"};
        return {};
    }
    const bool thin = is_thin(block, scale);
    std::vector<std::string> stems{"block", "hanger"};
    if (thin) stems.insert(stems.begin(), "plank");
    if (block.type == BlockType::solid) stems.emplace_back(block.lock.empty() ? "emblem" : "keyhole");
    if (!surface.empty()) stems.push_back((thin ? "plank_" : "block_") + surface);
    if (std::string usual = usual_sprite(block); !usual.empty()) stems.push_back(std::move(usual));
    return stems;
}

std::vector<std::string> look_stems(const Trigger& trigger) {
    switch (trigger.type) {
        case TriggerType::zone: return {"sign"};
        case TriggerType::hazard: return {"spikes", "thorns", "liquid", "beam"};
        case TriggerType::checkpoint: return {"checkpoint_off", "checkpoint_on"};
        case TriggerType::lever: return {"switch_off", "switch_on", "dial"};
        case TriggerType::plate: return {"plate_off", "plate_on"};
        case TriggerType::water: return {"liquid"};
        case TriggerType::wind: return {gust_sprite(trigger.push)};
        case TriggerType::secret: return {};
        default: return {std::string(name_of(trigger.type))};
    }
}

std::vector<std::string> look_stems(const Entity& entity) {
    switch (entity.type) {
        case EntityType::key: return {"key", "block_lock", "keyhole"};
        case EntityType::crystal: return {"crystal", "crystal_spent"};
        case EntityType::cannon: return {"cannon_" + std::string(name_of(entity.facing)), "shot"};
        case EntityType::character: return {"character", "speech"};
        case EntityType::prop: return {"prop", "wall", "lamp"};
        case EntityType::power: {
            std::vector<std::string> stems;
            for (const std::string& ability : entity.abilities) stems.push_back("power_" + ability);
            if (stems.empty()) stems.emplace_back("power_dash");
            return stems;
        }
        default: return {std::string(name_of(entity.type))};
    }
}

}  // namespace foothold
