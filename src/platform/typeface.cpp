#include "platform/typeface.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

#include "platform/operating_system.hpp"

namespace foothold {
namespace {

/// Those whose letters join, change places or run from the right. SDL_ttf must be told.
struct Script {
    char32_t first;
    char32_t last;
    const char* name;
    TTF_Direction direction = TTF_DIRECTION_LTR;
};
constexpr std::array scripts{Script{0x0590, 0x05FF, "Hebr", TTF_DIRECTION_RTL},
                             Script{0x0600, 0x077F, "Arab", TTF_DIRECTION_RTL},
                             Script{0x0900, 0x097F, "Deva"},
                             Script{0x0980, 0x09FF, "Beng"},
                             Script{0x0A00, 0x0A7F, "Guru"},
                             Script{0x0A80, 0x0AFF, "Gujr"},
                             Script{0x0B80, 0x0BFF, "Taml"},
                             Script{0x0C00, 0x0C7F, "Telu"},
                             Script{0x0C80, 0x0CFF, "Knda"},
                             Script{0x0D00, 0x0D7F, "Mlym"},
                             Script{0x0E00, 0x0E7F, "Thai"},
                             Script{0x1000, 0x109F, "Mymr"},
                             Script{0x1780, 0x17FF, "Khmr"}};

Script script_of(char32_t letter) {
    for (const Script& row : scripts) {
        if (letter >= row.first && letter <= row.last) return row;
    }
    return {0, 0, "Zyyy"};
}

/// Upright ones of usual weight first, and among those the ones without serifs. Unifont has nearly every letter but
/// cannot join them, and LastResort has only signs for them, so those two come last.
std::vector<std::filesystem::path> system_font_files() {
    namespace fs = std::filesystem;
    std::vector<fs::path> files;
    for (const fs::path& folder : font_folders()) {
        std::error_code error;
        for (fs::recursive_directory_iterator at(folder, fs::directory_options::skip_permission_denied, error), end;
             at != end; at.increment(error)) {
            for (const char* const ending : {".ttf", ".otf", ".ttc", ".TTF", ".OTF", ".TTC"}) {
                if (at->path().extension() == ending) files.push_back(at->path());
            }
        }
    }
    std::ranges::sort(files, {}, [](const fs::path& file) {
        const auto says = [name = file.stem().u8string()](std::initializer_list<std::u8string_view> words) {
            return std::ranges::any_of(words, [&](auto word) { return name.find(word) != std::u8string::npos; });
        };
        return std::tuple(says({u8"LastResort"}), says({u8"unifont", u8"Unifont"}),
                          says({u8"Bold", u8"Black", u8"Light", u8"Thin", u8"Italic", u8"Oblique"}), !says({u8"Sans"}),
                          file);
    });
    return files;
}

/// Gives each letter the first font in a fixed order that has it, whatever was asked for before.
class SystemFonts {
public:
    Typeface* find(char32_t letter) {
        const char32_t first = letter - letter % page_size;
        Page& page = pages_[first];
        const std::optional<std::size_t>& font = page.fonts.at(letter - first);
        for (; !font && page.fonts_searched < files_.size(); ++page.fonts_searched) {
            const Typeface typeface(files_[page.fonts_searched]);
            for (char32_t at = 0; at < page_size; ++at) {
                if (!page.fonts.at(at) && typeface.has(first + at)) page.fonts.at(at) = page.fonts_searched;
            }
        }
        if (!font) return nullptr;
        Typeface& typeface = in_use_.try_emplace(*font, files_[*font]).first->second;
        return typeface.is_open() ? &typeface : nullptr;
    }

private:
    /// Opening a font is slow, and there may be too many to keep open, so each is asked about a page of letters at
    /// once.
    static constexpr char32_t page_size = 4096;
    struct Page {
        /// Each is an index into `files_`.
        std::array<std::optional<std::size_t>, page_size> fonts{};
        std::size_t fonts_searched = 0;
    };

    std::vector<std::filesystem::path> files_ = system_font_files();
    /// By their first letters.
    std::map<char32_t, Page> pages_;
    std::map<std::size_t, Typeface> in_use_;
};

/// An export tries fonts on a thread of its own, and FreeType can open or close only one at a time.
std::mutex& freetype_mutex() {
    static std::mutex mutex;
    return mutex;
}

}  // namespace

Typeface::Typeface(const std::filesystem::path& file) {
    const std::scoped_lock lock(freetype_mutex());
    if (TTF_WasInit() == 0) TTF_Init();
    if (SDL_RWops* const bytes = open_for_sdl(file)) font_.reset(TTF_OpenFontRW(bytes, 1, size_));
}

void Typeface::close(TTF_Font* font) {
    const std::scoped_lock lock(freetype_mutex());
    TTF_CloseFont(font);
}

Typeface* Typeface::of_system_for(char32_t letter) {
    // The mutex is made first, so that it outlives these fonts.
    freetype_mutex();
    static SystemFonts fonts;
    return fonts.find(letter);
}

bool Typeface::has(char32_t letter) const { return is_open() && TTF_GlyphIsProvided32(font_.get(), letter) != 0; }

void Typeface::prepare(char32_t first, int size) {
    if (std::exchange(size_, size) != size) TTF_SetFontSize(font_.get(), size);
    const Script script = script_of(first);
    TTF_SetFontScriptName(font_.get(), script.name);
    TTF_SetFontDirection(font_.get(), script.direction);
}

int Typeface::width(const std::string& text, char32_t first, int size) {
    prepare(first, size);
    int width = 0;
    TTF_SizeUTF8(font_.get(), text.c_str(), &width, nullptr);
    return width;
}

Typeface::Lettering Typeface::draw(const std::string& text, char32_t first, int size) {
    prepare(first, size);
    const SdlHandle<SDL_Surface, SDL_FreeSurface> surface(
        TTF_RenderUTF8_Blended(font_.get(), text.c_str(), {255, 255, 255, 255}));
    return {surface ? Image(*surface) : Image(), TTF_FontAscent(font_.get())};
}

bool are_laid_out_alike(char32_t letter, char32_t other) { return script_of(letter).first == script_of(other).first; }

std::string fault_in_font(const std::filesystem::path& file) {
    return Typeface(file).is_open() ? "" : "it is not a TrueType or OpenType font";
}

}  // namespace foothold
