#include <charconv>

#include "editor/ui/panels.hpp"
#include "editor/ui/picture_form.hpp"
#include "formats/theme_poses.hpp"
#include "text/wording.hpp"
#include "views/theme/sheet_guessing.hpp"

// The rows of the form.

namespace foothold::editor {
namespace {

struct Span {
    int least;
    int most;
    int step = 1;
};

/// What is typed counts as soon as it is a number within `span`.
Setting number_setting(std::string_view label, std::string_view hint, int value, Span span,
                       const std::function<void(int)>& take) {
    const auto set = [=](const std::string& text) {
        int typed = 0;
        const char* const last = std::to_address(text.end());
        const auto [end, error] = std::from_chars(text.data(), last, typed);
        if (error == std::errc() && end == last && typed >= span.least && typed <= span.most && typed != value)
            take(typed);
    };
    return {.label = label, .value = std::to_string(value), .hint = hint, .set = set, .stepped = [=](int direction) {
                return std::to_string(
                    std::clamp(value + direction * span.step, span.least, std::max(span.least, span.most)));
            }};
}

/// Its steps are the sizes that fill `length`.
Setting side_setting(std::string_view label, int value, int length, int spacing, const std::function<void(int)>& take) {
    Setting setting = number_setting(label, "Of one frame, in px. The steps are those that fill the sheet", value,
                                     {.least = 1, .most = length}, take);
    setting.stepped = [=](int direction) {
        int side = value + direction;
        while (side > 0 && side < length && (length + spacing) % (side + spacing) != 0) side += direction;
        return std::to_string(std::clamp(side, 1, length));
    };
    return setting;
}

Setting list_setting(std::string_view label, std::string_view hint, std::vector<Choice> choices, std::size_t chosen,
                     const std::function<void(std::size_t)>& take) {
    const auto set = [=](const std::string& text) {
        const auto index = static_cast<std::size_t>(std::ranges::find(choices, text, &Choice::text) - choices.begin());
        if (index < choices.size() && index != chosen) take(index);
    };
    const auto stepped = [=](int direction) {
        return choices[(chosen + (direction < 0 ? choices.size() - 1 : 1)) % choices.size()].text;
    };
    std::string value = choices.at(chosen).text;
    return {label, std::move(value), hint, set, std::move(choices), stepped};
}

Setting flag_setting(std::string_view label, std::string_view hint, const char* off, const char* on, bool& flag) {
    return list_setting(label, hint, {{off}, {on}}, flag ? 1 : 0, [&flag](std::size_t index) { flag = index == 1; });
}

Setting scale_setting(PictureDraft& draft) {
    return number_setting("Size, %", "At 100, a pixel of the picture is a pixel of the level", draft.scale_percent,
                          {.least = 5, .most = 1600, .step = 25}, [&draft](int percent) {
                              draft.lowered = draft.lowered * percent / draft.scale_percent;
                              draft.scale_percent = percent;
                          });
}

}  // namespace

void PictureForm::add_general_settings() {
    std::vector<Choice> roles;
    for (const Role& role : all_roles()) {
        const bool is_for_selection = selected_ && can_be_look_of(role, *selected_);
        roles.push_back({std::string(role.label), is_for_selection ? "a look for what is selected" : "",
                         [&role](const Ui& ui, const PixelRect& area) { draw_part_icon(ui, {}, role.icon, area); }});
    }
    settings_.push_back(list_setting("It is", "What the picture shows. Material is a further kind of ground",
                                     std::move(roles), static_cast<std::size_t>(draft_.role - all_roles().data()),
                                     [this](std::size_t index) { take_role(all_roles()[index]); }));
    if (draft_.role->name == Role::Name::none) return;
    const bool is_optional = draft_.role->name == Role::Name::optional;
    const auto set = [this](const std::string& text) {
        draft_.name = lower_case(text);
        // A layer's name would be cut short at any of these, as if it were a file's.
        std::ranges::replace_if(
            draft_.name, [](char sign) { return std::string_view(" ./\\").find(sign) != std::string_view::npos; }, '_');
    };
    settings_.push_back({.label = "Name",
                         .value = draft_.name,
                         .hint = is_optional
                                     ? "A part with this `look` shows it. With no name, all that have no look do"
                                     : "What the theme calls it",
                         .set = set,
                         .blank = is_optional ? "all of them" : ""});
}

void PictureForm::add_pose_settings() {
    std::vector<std::string> poses{""};
    std::vector<Choice> choices{{"all"}};
    for (const PoseRow& row : PosedName(draft_.role->stem).poses) {
        poses.emplace_back(row.pose);
        choices.push_back({poses.back(), draft_.picks.contains(poses.back()) ? "picked" : ""});
    }
    if (poses.size() > 1) {
        settings_.push_back(list_setting(
            "Pose", "The pose that is shown, and that the frames are picked for. One that has none borrows the nearest",
            std::move(choices), static_cast<std::size_t>(std::ranges::find(poses, pose_) - poses.begin()),
            [this, poses](std::size_t index) { turn_to_pose(poses[index]); }));
    }
    if (!picture_.aseprite || picture_.aseprite->tags.empty()) return;
    std::vector<Choice> tags{{"(by its name)"}};
    std::size_t chosen = 0;
    for (const AsepriteTag& tag : picture_.aseprite->tags) {
        if (draft_.picks.contains(pose_) && draft_.picks.at(pose_).tag == tag.name) chosen = tags.size();
        tags.push_back({tag.name});
    }
    settings_.push_back(
        list_setting("Tag", "Which of Aseprite's tags plays", tags, chosen, [this, tags](std::size_t index) {
            if (index == 0 && !pose_.empty()) return void(draft_.picks.erase(pose_));
            draft_.picks[pose_].tag = index == 0 ? "" : tags[index].text;
        }));
}

void PictureForm::add_grid_settings() {
    const SheetSize frame = draft_.frame.value_or(picture_.size());
    const auto cut_anew = [this](SheetSize size, int spacing) {
        draft_.frame = size;
        draft_.spacing = spacing;
        guess_frames(draft_, picture_, theme_.contents());
        // The author's word on a strip's pose stands.
        const std::string said = std::exchange(pose_, draft_.picks.begin()->first);
        if (draft_.picks.size() == 1) turn_to_pose(said);
    };
    const int gap = draft_.spacing;
    settings_.push_back(side_setting("Width", frame.width, picture_.pixels.width(), gap,
                                     [=](int width) { cut_anew({width, frame.height}, gap); }));
    settings_.push_back(side_setting("Height", frame.height, picture_.pixels.height(), gap,
                                     [=](int height) { cut_anew({frame.width, height}, gap); }));
    settings_.push_back(number_setting("Gap", "Between frames, in px", gap, {.least = 0, .most = 128},
                                       [=](int spacing) { cut_anew(frame, spacing); }));

    const auto all = static_cast<int>(frames_.size());
    const FramePick pick = draft_.picks.contains(pose_) ? draft_.picks.at(pose_) : FramePick{.count = 0};
    const int count = pick.count.value_or(all);
    settings_.push_back(number_setting(
        "First", "Frames count from 0, along each row and then down", pick.first, {.least = 0, .most = all - 1},
        [=, this](int first) { pick_frames(first, std::clamp(first + count, first + 1, all) - 1); }));
    settings_.push_back(number_setting("Frames", "How many frames play", count, {.least = 1, .most = all - pick.first},
                                       [=, this](int wanted) { pick_frames(pick.first, pick.first + wanted - 1); }));
}

void PictureForm::add_sprite_settings() {
    add_pose_settings();
    if (!picture_.aseprite) add_grid_settings();
    const bool has_durations = picture_.aseprite.has_value();
    settings_.push_back(number_setting(
        "Speed", has_durations ? "Frames a second. At 0, they last as they do in Aseprite" : "Frames a second",
        draft_.fps.value_or(0), {.least = 0, .most = 120},
        [=, this](int fps) { draft_.fps = fps == 0 && has_durations ? std::nullopt : std::optional(fps); }));
    if (!draft_.fps) settings_.back().value.clear();
    settings_.back().blank = "as in Aseprite";
    settings_.push_back(flag_setting("Flip", "The preview must face right", "no", "yes", draft_.flip));
    if (draft_.role->stands) {
        settings_.push_back(number_setting("Lower by", "In px, so that its feet are on the line", draft_.lowered,
                                           {.least = -2048, .most = 2048}, [this](int by) { draft_.lowered = by; }));
    }
    settings_.push_back(scale_setting(draft_));
    if (draft_.role->stem == "hero" && theme_.contents().pictures.at("hero_idle").cut) {
        settings_.push_back(flag_setting("Old poses", "Whether the poses that the theme's hero has so far stay", "go",
                                         "stay", draft_.keeps_poses));
    }
}

void PictureForm::add_tile_settings() {
    TileSheet& tiles = draft_.tiles;
    const auto cut_anew = [this](int tile, int spacing) {
        draft_.tiles = guess_tiles(picture_.pixels, tile, spacing).tiles;
    };
    settings_.push_back(number_setting("Tile", "A tile's side, in px", tiles.tile, {.least = 2, .most = 128, .step = 8},
                                       [=, gap = tiles.spacing](int tile) { cut_anew(tile, gap); }));
    settings_.push_back(number_setting("Gap", "Between tiles, in px", tiles.spacing, {.least = 0, .most = 128},
                                       [=, tile = tiles.tile](int gap) { cut_anew(tile, gap); }));

    constexpr auto notes = name_list("corners, edges and inside", "2 by 2, around a hole", "3 in a row, one tile high",
                                     "3 in a column, one tile wide", "the tile that stands alone");
    std::vector<Choice> pieces;
    pieces.reserve(notes.size() + 1);
    for (const std::string_view note : notes)
        pieces.push_back({std::string(label_of_piece(static_cast<TileGroup>(pieces.size()))), std::string(note)});
    pieces.push_back({std::string(label_of_piece(std::nullopt)), "one of each angle"});
    settings_.push_back(list_setting(
        "Pick", "What a click in the sheet picks. Only the 3 by 3 is needed", std::move(pieces),
        piece_ ? static_cast<std::size_t>(*piece_) : notes.size(), [this, slopes = notes.size()](std::size_t index) {
            piece_ = index == slopes ? std::nullopt : std::optional(static_cast<TileGroup>(index));
        }));
    if (piece_) {
        const SheetArea area = tiles.groups.contains(*piece_) ? tiles.groups.at(*piece_) : SheetArea{};
        const auto place = [&tiles, group = *piece_](PixelPoint corner) {
            tiles.groups[group] = area_of_group(tiles, group, corner);
        };
        constexpr std::string_view hint = "Where those tiles start, in px. Type it for a sheet that has a margin";
        settings_.push_back(number_setting("x", hint, area.x, {0, picture_.pixels.width(), tiles.tile},
                                           [=](int x) { place({x, area.y}); }));
        settings_.push_back(number_setting("y", hint, area.y, {0, picture_.pixels.height(), tiles.tile},
                                           [=](int y) { place({area.x, y}); }));
    }
    settings_.push_back(scale_setting(draft_));
}

void PictureForm::add_layer_settings() {
    settings_.push_back(flag_setting("Layer", "Whether it goes before the layers so far, or takes their place",
                                     "the nearest", "the only one", draft_.is_only_layer));
    settings_.push_back(number_setting("Moves, %", "How much of the camera's motion it follows. Near things move more",
                                       draft_.parallax_percent, {.least = 0, .most = 100, .step = 5},
                                       [this](int percent) { draft_.parallax_percent = percent; }));
    settings_.push_back(scale_setting(draft_));
}

void PictureForm::add_use_setting() {
    const std::vector<LookUse> uses = possible_uses();
    if (uses.size() < 2) return;
    constexpr auto labels = name_list("the theme only", "the palette", "the selection", "selection, fit box");
    constexpr auto notes = name_list("pick it later, as a part's `look`", "as a kind, with a box that fits",
                                     "as its look; its box stays", "as its look, with a box that fits");
    std::vector<Choice> choices;
    choices.reserve(uses.size());
    for (const LookUse each : uses)
        choices.push_back({std::string(labels.at(index_of(each))), std::string(notes.at(index_of(each)))});
    settings_.push_back(
        list_setting("Give to", "The selected part can take it as its look, or the palette as a new kind of part",
                     std::move(choices), static_cast<std::size_t>(std::ranges::find(uses, use()) - uses.begin()),
                     [this, uses](std::size_t index) { chosen_use_ = uses[index]; }));
}

}  // namespace foothold::editor
