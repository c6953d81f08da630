#include "formats/theme_poses.hpp"

#include <algorithm>

namespace foothold {
namespace {

/// The rows of a thing lie together, and its first pose is the usual one.
constexpr auto pose_rows = std::to_array<PoseRow>({
    {"hero", "idle", "idle stand standing still default", {"run", "fall", "jump"}},
    {"hero", "run", "run running walk walking move moving sprint", {"push", "idle"}},
    {"hero", "jump", "jump jumping jumpup rise rising air", {"fall", "idle", "run"}},
    {"hero", "fall", "fall falling jumpdown jumpfall", {"jump", "idle", "run"}},
    {"hero", "climb", "climb climbing ladder", {"slide", "run", "idle"}},
    {"hero", "swim", "swim swimming", {"fall", "jump", "run"}},
    {"hero", "slide", "wallslide slide sliding wallgrab wallcling cling walljump", {"fall", "jump", "climb"}},
    {"hero", "dash", "dash dashing roll", {"run", "jump"}},
    {"hero", "push", "push pushing", {"run"}},
    {"hero", "death", "death die dying dead hurt hit", {"fall", "jump"}},
    {"hero", "cheer", "cheer win victory celebrate dance", {"idle"}},
    {"hero", "look_up", "lookup lookingup", {"idle", "run", "fall"}},
    {"hero", "look_down", "lookdown lookingdown crouch duck", {"idle", "run", "fall"}},
    {"checkpoint", "off", "off inactive closed idle"},
    {"checkpoint", "on", "on active open"},
    {"switch", "off", "off inactive up left idle"},
    {"switch", "on", "on active down right pressed"},
    {"plate", "off", "off inactive up idle"},
    {"plate", "on", "on active down pressed"},
    {"cannon", "right", "right"},
    {"cannon", "left", "left"},
    {"cannon", "up", "up"},
    {"cannon", "down", "down"},
    {"decor", "floor"},
    {"decor", "tall"},
    {"decor", "ceiling"},
    {"gust", "right"},
    {"gust", "left"},
    {"gust", "up"},
    {"gust", "down"},
});

/// An enemy's poses are companions of its usual picture, so their names end with the pose.
constexpr auto enemy_pose_rows = std::to_array<PoseRow>({
    {"walker", "tell", "tell windup anticipation notice alert"},
    {"walker", "chase", "chase chasing charge"},
    {"walker", "jump", "jump jumping hop"},
    {"flyer", "tell", "tell windup anticipation notice alert"},
    {"flyer", "chase", "chase chasing charge"},
});

std::span<const PoseRow> rows_of(std::string_view thing, std::span<const PoseRow> rows) {
    return {std::ranges::find(rows, thing, &PoseRow::thing),
            static_cast<std::size_t>(std::ranges::count(rows, thing, &PoseRow::thing))};
}

std::span<const PoseRow> poses_of(std::string_view thing) {
    return rows_of(thing == "spent" ? "hero" : thing, pose_rows);
}

/// A hero who stands does not run on the spot, and one who falls does not jump again.
ThemePicture lent_as(std::string_view pose, std::string_view lender, ThemePicture picture) {
    std::vector<SheetFrame>& frames = picture.cut->frames;
    const bool stands = pose == "idle" || (pose.starts_with("look_") && lender != "idle");
    if (stands || (lender == "run" && (pose == "jump" || pose == "fall"))) frames.resize(1);
    if (pose == "fall" && lender == "jump" && !picture.cut->may_end_blank) frames = {frames.back()};
    picture.frames = static_cast<int>(frames.size());
    return picture;
}

}  // namespace

PosedName::PosedName(std::string_view name) : thing_(name.substr(0, name.find('_'))) {
    poses = poses_of(thing_);
    look = name.substr(thing_.size());
    for (const PoseRow& row : poses) {
        if (!(look + "_").starts_with("_" + std::string(row.pose) + "_")) continue;
        pose = &row;
        look.erase(0, row.pose.size() + 1);
        return;
    }
}

std::span<const PoseRow> enemy_poses_of(std::string_view name) {
    return rows_of(name.substr(0, name.find('_')), enemy_pose_rows);
}

std::string usual_tags_of(std::string_view name) {
    if (const PosedName posed(name); posed.pose != nullptr) return std::string(posed.pose->tags);
    const std::string last_word(name.substr(name.rfind('_') + 1));
    for (const PoseRow& row : enemy_poses_of(name)) {
        if (row.pose == last_word) return std::string(row.tags) + " " + usual_tags_of(row.thing);
    }
    if (name.starts_with("walker")) return "walk walking run running move moving " + last_word + " idle";
    if (name.starts_with("flyer")) return "fly flying move moving " + last_word + " idle";
    return last_word + " idle loop default";
}

void complete_hero(ThemePictures& own) {
    const ThemePictures given = own;
    const std::span<const PoseRow> poses = poses_of("hero");
    const auto find = [&](const std::string& dress, std::string_view pose) {
        const auto found = given.find(dress + std::string(pose));
        return found == given.end() ? nullptr : &found->second;
    };
    for (const PoseRow& row : poses) {
        std::vector<std::string_view> lenders(row.nearest.begin(), row.nearest.end());
        lenders.insert(lenders.begin(), row.pose);
        for (const PoseRow& any : poses) lenders.push_back(any.pose);
        const auto lender =
            std::ranges::find_if(lenders, [&](std::string_view pose) { return find("hero_", pose) != nullptr; });
        if (lender == lenders.end()) return;
        const ThemePicture& lent = *find("hero_", *lender);
        const ThemePicture picture = *lender == row.pose ? lent : lent_as(row.pose, *lender, lent);
        own["hero_" + std::string(row.pose)] = picture;
        const ThemePicture* const spent = find("spent_", *lender);
        own.try_emplace("spent_" + std::string(row.pose),
                        spent == nullptr ? picture : lent_as(row.pose, *lender, *spent));
    }
}

}  // namespace foothold
