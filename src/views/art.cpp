#include "views/art.hpp"

namespace foothold {

const SpriteSheet& Art::sheet(const Theme& theme) {
    const Theme& named = theme.name.empty() ? usual_ : theme;
    // The ending keeps a folder apart from one of the game's own of the same name.
    const std::filesystem::path key = named.folder.empty() ? path_from_utf8(named.name) : named.folder / "theme.json";
    const auto found = sheets_.find(key);
    return (found != sheets_.end() ? found : sheets_.try_emplace(key, canvas_, library_, library_[named]).first)
        ->second;
}

Backdrop& Art::backdrop(const Theme& theme) {
    const ThemeFile& read = file(theme);
    const auto kept = std::ranges::find(backdrops_, &read, [](const auto& entry) { return entry.first; });
    if (kept != backdrops_.end()) {
        backdrops_.splice(backdrops_.begin(), backdrops_, kept);
    } else {
        if (backdrops_.size() == most_backdrops) backdrops_.pop_back();
        backdrops_.emplace_front(&read, Backdrop(canvas_, library_, read));
    }
    return backdrops_.front().second;
}

Colour Art::sky_colour(const Theme& theme) {
    const ThemeFile& read = file(theme);
    const auto [entry, is_new] = sky_colours_.try_emplace(&read);
    if (is_new) entry->second = sky_colour_of(library_, read);
    return entry->second;
}

const Font& Art::font(const Theme& theme) {
    // A level in one of the game's own themes still has the letters of its pack.
    const std::filesystem::path& own = file(theme).font.empty() ? file().font : file(theme).font;
    return fonts_.try_emplace(own, canvas_, own).first->second;
}

const Texture* Art::picture(const std::filesystem::path& file) {
    const auto [entry, is_new] = pictures_.try_emplace(file);
    if (Image image = is_new && !file.empty() ? library_.loose_picture(file) : Image(); image.width() > 0)
        entry->second = canvas_.upload(std::move(image));
    return entry->second.handle ? &entry->second : nullptr;
}

bool Art::poll() {
    const bool saved = library_.poll();
    if (saved) forget();
    return saved;
}

void Art::make_room() {
    constexpr std::size_t most_kept = 3;
    if (library_.size() > most_kept) forget();
}

void Art::release_sprites(const ThemeFile& theme) {
    for (auto& [key, sheet] : sheets_) {
        if (&sheet.theme() == &theme) sheet.release();
    }
}

void Art::forget() {
    sheets_.clear();
    backdrops_.clear();
    sky_colours_.clear();
    fonts_.clear();
    pictures_.clear();
    library_ = {};
    ++revision_;
}

}  // namespace foothold
