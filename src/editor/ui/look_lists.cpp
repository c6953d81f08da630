#include "editor/ui/look_lists.hpp"

#include "editor/model/cell_edits.hpp"
#include "editor/ui/panels.hpp"
#include "platform/files.hpp"
#include "text/wording.hpp"
#include "views/theme/thumbnail.hpp"

namespace foothold::editor {
namespace {

SelectedLooks looks_of_part(const AnyPart& part, const Level& level) {
    return std::visit(
        [&]<typename Part>(const Part& it) -> SelectedLooks {
            if constexpr (std::same_as<Part, LiveBlock>) {
                return {look_stems(it, art_scale(level)), takes_material(it),
                        it.moves() ? "moving" : name_of_meaning(it), level.theme};
            } else if constexpr (std::same_as<Part, Room>) {
                return {};
            } else {
                return {look_stems(it), takes_material(it), name_of(it.type), level.theme};
            }
        },
        part);
}

std::string look_of(const AnyPart& part) {
    return std::visit(
        [](const auto& it) -> std::string {
            if constexpr (requires { it.look; }) {
                return lower_case(*it.look);
            } else {
                return {};
            }
        },
        part);
}

SelectedLooks looks_of_listed(const Document& document, PartRef ref) {
    AnyPart part = parts_as_read(document, {ref}).at(ref);
    const Rect& box = document.find(ref)->box;
    std::visit([&](auto& it) { it.box = box; }, part);
    SelectedLooks looks = looks_of_part(part, document.level());
    looks.theme = theme_of(document.level(), room_at(document.level(), box.centre()));
    return looks;
}

void draw_look(const Ui& ui, const Theme& theme, const LookChoice& look, const PixelRect& area) {
    const SpriteSheet& sheet = ui.art().sheet(theme);
    // The theme may have been saved since the list was made.
    if (look.picture.empty() || sheet.has(look.picture))
        draw_thumbnail(ui.art().canvas(), sheet, look, ui.to_canvas(area), ui.scale());
}

}  // namespace

std::optional<SelectedLooks> looks_of_selection(const Workbench& bench) {
    const Document& document = bench.document();
    const Selection& selection = bench.selection();
    if (selection.empty()) return std::nullopt;
    const PartRef first = *selection.begin();
    const auto is_alike = [&](PartRef ref) {
        return ref.kind != PartKind::room && (is_listed(ref) || ref.kind == PartKind::cell) &&
               document.find(ref)->type == document.find(first)->type;
    };
    if (!std::ranges::all_of(selection, is_alike)) return std::nullopt;
    if (is_listed(first)) return looks_of_listed(document, first);
    try {
        const Listed listed = taken_out_of_grid(document, selection);
        if (listed.parts.empty() || !is_listed(*listed.parts.begin())) return std::nullopt;
        return looks_of_listed(listed.document, *listed.parts.begin());
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

std::vector<Choice> look_choices(const SelectedLooks& looks, const ThemeFile& theme) {
    std::vector<LookChoice> found = looks_in(theme, looks.stems, looks.takes_material);
    // A picture such as `crystal_spent` is a state of the part, and no look.
    std::erase_if(found, [&](const LookChoice& look) { return std::ranges::count(looks.stems, look.picture) > 0; });
    std::ranges::stable_partition(found, [&](const LookChoice& look) {
        return look.picture.empty() || !lies_in(theme.pictures.at(look.picture).file, assets_folder());
    });
    std::vector<Choice> choices{{"", "the usual one", [looks](const Ui& ui, const PixelRect& area) {
                                     draw_part_icon(ui, looks.theme, looks.icon, area);
                                 }}};
    for (const LookChoice& look : found) {
        choices.push_back(
            {look.name, look.picture.empty() ? "material" : look.picture.substr(0, look.picture.find('_')),
             [named = looks.theme, look](const Ui& ui, const PixelRect& area) { draw_look(ui, named, look, area); }});
    }
    return choices;
}

bool draw_look_of(const Ui& ui, const Level& level, const AnyPart& part, const PixelRect& button) {
    const std::string name = look_of(part);
    if (name.empty()) return false;
    const SelectedLooks looks = looks_of_part(part, level);
    const std::vector<LookChoice> all = looks_in(ui.art().file(level.theme), looks.stems, looks.takes_material);
    const auto found = std::ranges::find(all, name, &LookChoice::name);
    if (found != all.end()) draw_look(ui, level.theme, *found, button);
    return found != all.end();
}

}  // namespace foothold::editor
