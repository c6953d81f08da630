#include "views/theme/review.hpp"

#include <set>

#include "geometry/spatial_index.hpp"
#include "text/wording.hpp"
#include "views/theme/looks.hpp"
#include "views/viewport.hpp"

namespace foothold {
namespace {

/// A warning's words, if a part with these stems does not show `look`.
std::string doubt_about_look(const std::string& look, const std::vector<std::string>& stems, bool may_be_material,
                             const ThemeFile& theme) {
    if (may_be_material && !material_of(theme, look).empty()) return {};
    const std::vector<LookChoice> looks = looks_in(theme, stems, may_be_material);
    std::vector<std::string_view> names(looks.size());
    std::ranges::transform(looks, names.begin(), &LookChoice::name);
    if (stems.empty()) {
        return "no picture can give this part the `look` " + in_backticks(look) + ", so it is drawn as usual" +
               (may_be_material ? "; only one of the theme's `materials` can" + suggestion(look, names) : "");
    }
    std::string files;
    for (const std::string& stem : stems) {
        const std::string name = stem + "_" + lower_case(look);
        if (theme.pictures.contains(name)) return {};
        files += (files.empty() ? "" : &stem == &stems.back() ? " or " : ", ") + in_backticks(name + ".png");
    }
    return "the theme has no picture for the `look` " + in_backticks(look) +
           " of this part, so it is drawn as usual; it needs " + files + ", or that name in its `sprites`" +
           (may_be_material ? ", or a material" : "") + suggestion(look, names);
}

class LookReview {
public:
    LookReview(const Level& level, Art& art) : level_(level), art_(art), rooms_(SpatialIndex::of(level.rooms)) {
        themes_[nullptr] = &art.file(level.theme);
        for (const Room& room : level.rooms) themes_[&room] = &art.file(theme_of(level, &room));
    }

    std::vector<Finding> run() {
        check_text(level_.name, {}, nullptr);
        for (const std::vector<LiveBlock>* blocks : {&level_.live_blocks, &level_.slopes}) {
            for (const LiveBlock& block : *blocks) check_look(block);
        }
        for (const Trigger& trigger : level_.triggers) {
            check_look(trigger);
            for (const Text& text : {trigger.text, trigger.exit_text}) {
                const Room* const room = text.empty() ? nullptr : room_of(trigger.box);
                if (is_new(&*text, room)) check_text(text, trigger.origin, room);
            }
        }
        for (const Entity& entity : level_.entities) {
            check_look(entity);
            const Room* const room = entity.lines.empty() ? nullptr : room_of(entity.box);
            if (!is_new(&*entity.lines, room)) continue;
            for (const std::string& line : entity.lines) check_text(line, entity.origin, room);
        }
        return std::move(findings_);
    }

private:
    /// It gives what `room_at` does, without going through every room for every part.
    [[nodiscard]] const Room* room_of(const Rect& box) const {
        const Room* smallest = nullptr;
        rooms_.for_each_overlapping(rect_at(box.centre(), {one_unit, one_unit}), [&](std::size_t at, const Rect&) {
            const Room* const room = &level_.rooms[at];
            if (smallest == nullptr || std::pair(room->area(), room) < std::pair(smallest->area(), smallest))
                smallest = room;
        });
        return smallest;
    }

    /// One entry of a legend may fill thousands of cells, and they share its texts.
    bool is_new(const void* shared, const Room* room) {
        return findings_.size() < most_findings && seen_.emplace(shared, themes_.at(room)).second;
    }

    void warn(Origin origin, std::string doubt, std::optional<Rect> place = std::nullopt) {
        if (!doubt.empty() && said_.emplace(origin.offset, doubt).second)
            findings_.push_back({Severity::warning, origin.offset, std::move(doubt), place});
    }

    void check_text(std::string_view text, Origin origin, const Room* room) {
        warn(origin, doubt_about_drawing(text, art_.font(theme_of(level_, room))));
    }

    [[nodiscard]] std::vector<std::string> stems_of(const LiveBlock& block, const ThemeFile& theme) const {
        return look_stems(block, art_scale(level_, theme));
    }
    static std::vector<std::string> stems_of(const auto& part, const ThemeFile& /*theme*/) { return look_stems(part); }

    template <typename Part>
    void check_look(const Part& part) {
        if (part.look.empty()) return;
        const Room* const room = room_of(part.box);
        const ThemeFile& theme = *themes_.at(room);
        if (is_new(&*part.look, room))
            warn(part.origin, doubt_about_look(part.look, stems_of(part, theme), takes_material(part), theme),
                 part.box);
    }

    const Level& level_;
    Art& art_;
    SpatialIndex rooms_;
    /// Null stands for what lies outside all rooms.
    std::map<const Room*, const ThemeFile*> themes_;
    std::set<std::pair<const void*, const ThemeFile*>> seen_;
    std::set<std::pair<std::uint32_t, std::string>> said_;
    std::vector<Finding> findings_;
};

}  // namespace

std::vector<Finding> review_looks(const Level& level, Art& art) { return LookReview(level, art).run(); }

std::string doubt_about_drawing(std::string_view text, const Font& font) {
    for (std::string_view rest = text; !rest.empty(); text = rest) {
        if (const char32_t letter = take_character(rest); letter == '\n' || font.has(letter)) continue;
        return "the font cannot draw " + in_backticks(text.substr(0, text.size() - rest.size())) +
               ", nor can any on this system, so a box is shown; give the theme a `font` that has it";
    }
    return {};
}

}  // namespace foothold
