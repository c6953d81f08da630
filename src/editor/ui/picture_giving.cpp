#include "editor/ui/picture_giving.hpp"

#include <fmt/format.h>

#include "editor/model/part_edits.hpp"
#include "editor/model/references.hpp"
#include "editor/model/snapping.hpp"
#include "editor/ui/folders.hpp"
#include "editor/ui/kind_saving.hpp"
#include "formats/map_file.hpp"
#include "platform/files.hpp"
#include "text/json_edits.hpp"
#include "text/wording.hpp"

namespace foothold::editor {

namespace fs = std::filesystem;

namespace {

fs::path played_file(const Document& document) { return document.subject().host.value_or(map_of(document.file())); }

/// The pack.json that gives the target its theme, if one does.
std::optional<fs::path> pack_with_theme(PictureTarget target) {
    if (target.pack != nullptr) return target.pack->file();
    const Document& document = target.bench->document();
    return document.level().theme.name.empty() ? pack_listing(played_file(document)) : std::nullopt;
}

/// Returns false if it cannot, and the notice then says why.
bool name_new_theme(Game& game, PictureTarget target, const fs::path& folder) {
    const auto name_it = [&](const fs::path& from) {
        return [name = theme_reference_to(folder, from)](JsonText& json) {
            json.apply(with_members(json, json.root(), {quoted("theme", name)}));
        };
    };
    const std::optional<fs::path> file = pack_with_theme(target);
    if (!file) return target.bench->edit("change of `theme`", name_it(target.bench->document().folder()));
    EditedPack around(*file, game.named_paths());
    EditedPack& pack = target.pack != nullptr ? *target.pack : around;
    if (!pack.change(name_it(file->parent_path()))) {
        target.tell(pack.notice().text, true);
        return false;
    }
    game.art().set_usual(theme_around(*file));
    return true;
}

/// A box that changes keeps the middle of its bottom edge, as the picture stands there.
bool give_look(Workbench& bench, const std::string& look, std::optional<Size> size) {
    return bench.edit_listed(
        "change of `look`", bench.selection(), [&](JsonText& json, const Document& document, const Selection& parts) {
            for (const PartRef ref : parts) {
                json.apply(with_members(json, PartObjects(json)[ref], {quoted("look", look)}));
                if (!size) continue;
                const Rect& box = document.find(ref)->box;
                const Point shift = snapped(Point{(box.width - size->width) / 2, {}}, 1_px);
                resize_part(json, *document.find(ref), rect_at({box.x + shift.x, box.bottom() - size->height}, *size));
            }
        });
}

NewJson kind_for(const PictureDraft& draft, std::optional<Size> size) {
    std::vector<NewJson> members{quoted("type", draft.role->type), quoted("look", draft.name)};
    if (size && draft.role->stands)
        members.insert(members.end(), {number("width", size->width), number("height", size->height)});
    return object(draft.name, std::move(members));
}

/// Returns what to tell of it; or nothing if it has failed, and the notice says why.
std::optional<std::string> use_look(Game& game, Workbench* bench, const PictureForm& form, std::optional<Size> box) {
    const PictureDraft& draft = form.draft();
    const std::string name = in_backticks(draft.name);
    if (form.use() == LookUse::nothing) {
        if (draft.name.empty() || draft.role->cutting == Cutting::layer) return "The theme has the picture";
        return "The theme has " + name + "; pick it as a part's `look`";
    }
    if (form.use() == LookUse::palette) {
        if (!add_kind(game, *bench, kind_for(draft, box))) return std::nullopt;
        return name + " is at the end of the palette (K)";
    }
    const bool fits = form.use() == LookUse::selection_and_box;
    if (fits && give_look(*bench, draft.name, box)) return "It has the look " + name + ", and a box that fits";
    if (!give_look(*bench, draft.name, std::nullopt)) return std::nullopt;
    return "It has the look " + name + (fits ? ", but there is no room here for a box that fits" : "");
}

}  // namespace

OwnTheme theme_for_pictures(PictureTarget target) {
    if (target.pack != nullptr) {
        if (!file_exists(target.pack->file())) throw Refusal("A picture needs a game to go into; add a level first");
        return {theme_around(target.pack->file()), target.pack->file().parent_path()};
    }
    const Document& document = target.bench->document();
    const std::optional<SelectedLooks> selected = looks_of_selection(*target.bench);
    const Theme& named = selected && selected->theme.names_a_folder() ? selected->theme : document.level().theme;
    return {named.or_else(theme_around(played_file(document))),
            pack_with_theme(target).value_or(document.file()).parent_path()};
}

void put_to_use(Game& game, PictureTarget target, const OwnTheme& theme, const PictureForm& form,
                std::optional<Size> box, const std::optional<fs::path>& former) {
    const bool is_of_pack = pack_with_theme(target).has_value();
    if (theme.is_new() && !name_new_theme(game, target, theme.folder())) return;
    std::optional<std::string> news = use_look(game, target.bench, form, box);
    if (!news) return;
    if (theme.is_new()) {
        *news += fmt::format(". The {} now has its own theme, in the folder {}", is_of_pack ? "game" : "level",
                             in_backticks(to_utf8(theme.folder().filename())));
    }
    if (former) *news += ". The old theme.json is kept as " + reference_to(*former, theme.folder().parent_path());
    target.tell(*news);
}

}  // namespace foothold::editor
