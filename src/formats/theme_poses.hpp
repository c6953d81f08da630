#pragma once

#include <span>

#include "formats/theme_file.hpp"

// Some things have a picture for each pose: the hero has `hero_run`, and a checkpoint `checkpoint_on`. One entry of
// `sprites` can stand for all the poses of such a thing.

namespace foothold {

struct PoseRow {
    std::string_view thing;
    std::string_view pose;
    /// What artists call its tag, parted by spaces. It is empty if one sheet cannot serve all the thing's poses.
    std::string_view tags{};
    /// A hero who lacks the pose shows the first of these that they have.
    std::array<std::string_view, 3> nearest{};
};

/// A name in `sprites`, taken apart: `checkpoint_on_flag` has all three, and `coin_gem` is no such thing at all.
struct PosedName {
    /// This is empty for a picture that has no poses.
    std::span<const PoseRow> poses;
    /// This is null if the name stands for all the poses.
    const PoseRow* pose = nullptr;
    /// It is empty, or starts with `_`.
    std::string look;

    explicit PosedName(std::string_view name);
    [[nodiscard]] bool is_whole_thing() const { return !poses.empty() && pose == nullptr; }
    [[nodiscard]] bool is_hero() const { return !poses.empty() && (thing_ == "hero" || thing_ == "spent"); }
    [[nodiscard]] std::string of_whole_thing() const { return thing_ + look; }
    [[nodiscard]] std::string of_pose(const PoseRow& row) const { return thing_ + "_" + std::string(row.pose) + look; }

private:
    std::string thing_;
};

/// The optional poses of the picture `name`, if that is a walker's or a flyer's. Each is called `NAME_POSE`.
std::span<const PoseRow> enemy_poses_of(std::string_view name);

/// What artists call the tag that the picture `name` most likely means, parted by spaces.
std::string usual_tags_of(std::string_view name);

/// Gives a hero who has any pose in `own` all the others, from the nearest; also those with the dash spent.
void complete_hero(ThemePictures& own);

}  // namespace foothold
