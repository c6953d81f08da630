#include <fmt/format.h>

#include <charconv>
#include <set>

#include "formats/theme_companions.hpp"
#include "formats/theme_folder.hpp"
#include "text/wording.hpp"

// A picture is NAME.png, with frames of the size that the base has; or NAME.24x16.png, which says their size itself.

namespace foothold {
namespace {

constexpr int widest_picture = 2048;
constexpr int highest_picture = 540;
constexpr std::int64_t most_theme_pixels = 32'000'000;

/// Looks of these need no picture of that name in the base.
constexpr auto families = name_list("block", "plank", "emblem", "hanger", "liquid", "bubble", "power", "wall", "lamp",
                                    "beam", "emitter", "depths", "glow");

/// Those that are cut into a border and a middle.
struct LeastSize {
    std::string_view start;
    int width;
    int height;
    /// Most pictures of `sprites` repeat whole, and so may have any size.
    bool holds_for_sprites = false;
};
constexpr std::array least_sizes{LeastSize{"terrain_frame", 17, 17}, LeastSize{"terrain_inner", 16, 16},
                                 LeastSize{"panel", 9, 9, true},     LeastSize{"block_", 9, 9},
                                 LeastSize{"crate", 9, 9},           LeastSize{"badge", 9, 9},
                                 LeastSize{"plank", 9, 1},           LeastSize{"plate_", 9, 1},
                                 LeastSize{"liquid_", 8, 4, true},   LeastSize{"wall_", 8, 8, true}};

/// From an extension such as `.24x16`.
std::optional<std::pair<int, int>> frame_size_in(std::string_view extension) {
    std::pair<int, int> size;
    const char* const end = extension.data() + extension.size();
    const char* next = extension.empty() ? end : std::from_chars(extension.data() + 1, end, size.first).ptr;
    if (next == end || *next != 'x') return std::nullopt;
    next = std::from_chars(next + 1, end, size.second).ptr;
    return next == end && size.first > 0 && size.second > 0 ? std::optional(size) : std::nullopt;
}

std::string fault_in_frame_size(std::string_view name, SheetSize frame, bool is_sprite) {
    for (const LeastSize& least : least_sizes) {
        const bool applies = name.starts_with(least.start) && (least.holds_for_sprites || !is_sprite);
        if (applies && (frame.width < least.width || frame.height < least.height))
            return fmt::format("its frames must be at least {} by {} px", least.width, least.height);
    }
    return {};
}

/// The picture of the base that `name` replaces, or is a look or a companion of.
const ThemePicture* model_of(std::string_view name, const ThemePictures& base) {
    for (std::size_t end = name.size(); end != std::string_view::npos && end > 0; end = name.rfind('_', end - 1)) {
        if (const auto found = base.find(name.substr(0, end)); found != base.end()) return &found->second;
    }
    const auto principal = base.find(principal_of(name));
    return principal == base.end() ? nullptr : &principal->second;
}

class PictureTaker {
public:
    PictureTaker(const FileSource& files, ThemeFile& theme, const std::vector<std::string>& wanted)
        : files_(files), theme_(theme), base_(theme.pictures), wanted_(wanted) {}

    /// Returns why it cannot be used, or nothing.
    std::string take(const std::filesystem::path& file) {
        const auto stated = frame_size_in(lower_case(to_utf8(file.stem().extension())));
        const std::string name = lower_case(to_utf8(stated ? file.stem().stem() : file.stem()));
        if (!is_picture_name(name, base_, wanted_))
            return "nothing in the game is called " + in_backticks(name) + near_miss(name);
        if (own_.contains(name)) return "the theme has another picture called " + in_backticks(name) + "; remove one";
        if (pixels_ > most_theme_pixels) return "the theme's pictures are past the limit of 32,000,000 pixels";

        const auto [width, height] = files_.measure(file);
        pixels_ += std::int64_t{width} * height;
        if (width > widest_picture || height > highest_picture)
            return fmt::format("it is {} by {} px, past the limit of 2,048 by 540", width, height);
        ThemePicture picture{file};
        std::tie(picture.width, picture.height) = stated.value_or(usual_size(name, {width, height}));
        if (height != picture.height || width % picture.width != 0) {
            return fmt::format(
                "it is {} by {} px, but must be one frame of {} by {}, or several side by side; if another size is "
                "meant, put that of one frame in its name, as in {}",
                width, height, picture.width, picture.height,
                in_backticks(fmt::format("{}.{}x{}.png", name, width, height)));
        }
        if (std::string fault = fault_in_frame_size(name, {picture.width, picture.height}, false); !fault.empty())
            return fault;
        picture.frames = width / picture.width;
        theme_.pictures[name] = picture;
        own_.insert(name);
        return {};
    }

    /// One's own hero must not turn into the base's whenever the dash is spent.
    void dress_spent_hero() {
        for (const std::string& name : own_) {
            const std::string spent = name.starts_with("hero_") ? "spent" + name.substr(name.find('_')) : name;
            const bool is_shown = base_.contains(spent) || !principal_of(spent).empty();
            if (!own_.contains(spent) && is_shown) theme_.pictures[spent] = theme_.pictures[name];
        }
    }

    /// Nor must they at a crate, so they run against it.
    void dress_pushing_hero() {
        if (own_.contains("hero_push")) return;
        for (const std::string dress : {"hero_", "spent_"}) {
            const bool runs = own_.contains("hero_run") || own_.contains(dress + "run");
            if (runs && !own_.contains(dress + "push"))
                theme_.pictures[dress + "push"] = theme_.pictures[dress + "run"];
        }
    }

private:
    /// A new look, and a layer of the backdrop, may have any size. It is an animation if it is laid out like its model.
    [[nodiscard]] std::pair<int, int> usual_size(const std::string& name, std::pair<int, int> whole) const {
        const ThemePicture* const model = model_of(name, base_);
        if (model == nullptr || std::ranges::count(theme_.backdrop, name, &BackdropLayer::picture) > 0) return whole;
        const bool is_alike = model->frames > 1 && whole.second == model->height && whole.first % model->width == 0;
        return is_alike || base_.contains(name) ? std::pair(model->width, model->height) : whole;
    }

    [[nodiscard]] std::string near_miss(const std::string& name) const {
        const std::string advice = suggestion(name, names_in(base_));
        return advice.empty() ? "; name it in the `sprites` of theme.json, rename it, or start its name with `_`"
                              : advice;
    }

    const FileSource& files_;
    ThemeFile& theme_;
    ThemePictures base_;
    const std::vector<std::string>& wanted_;
    std::set<std::string> own_;
    std::int64_t pixels_ = 0;
};

}  // namespace

bool is_picture_name(const std::string& name, const ThemePictures& base, const std::vector<std::string>& wanted) {
    const bool is_look = name.find('_') != std::string::npos &&
                         std::ranges::count(families, std::string_view(name).substr(0, name.find('_'))) > 0;
    return base.empty() || is_look || model_of(name, base) != nullptr || std::ranges::count(wanted, name) > 0;
}

std::string fault_in_sprite_size(std::string_view name, SheetSize frame) {
    if (name.starts_with("terrain_")) return "ground is cut from a sheet by the key `terrain`, not by `sprites`";
    return fault_in_frame_size(name, frame, true);
}

void set_shown(ThemePictures& pictures, const std::string& name, bool is_shown) {
    // A new look needs a size, though it shows nothing.
    ThemePicture& picture =
        pictures.try_emplace(name, ThemePicture{.file = {}, .width = 16, .height = 16}).first->second;
    picture.hidden = !is_shown || picture.file.empty();
}

void take_pictures(const FileSource& files, LoadedTheme& loaded, const std::vector<std::string>& wanted,
                   const std::function<bool(const std::filesystem::path&)>& is_sheet) {
    PictureTaker taker(files, loaded.theme, wanted);
    for (const std::filesystem::path& file : loaded.files) {
        if (is_sheet(file)) continue;
        const std::string extension = lower_case(to_utf8(file.extension()));
        std::string fault;
        try {
            if (extension == ".png") fault = taker.take(file);
        } catch (const std::runtime_error& error) {
            fault = error.what();
        }
        if (extension != ".png" && kind_of_theme_file(file) == ThemeFileKind::picture)
            fault = "a theme's pictures are PNG files; save it as one";
        if (!fault.empty()) {
            loaded.diagnostics.push_back(
                file_diagnostic(Severity::warning, to_utf8(file), "this picture is not used: " + fault));
        }
    }
    taker.dress_spent_hero();
    taker.dress_pushing_hero();
}

}  // namespace foothold
