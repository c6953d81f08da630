#include "platform/typeface.hpp"

#include <algorithm>
#include <array>
#include <list>
#include <map>
#include <utility>

#include "platform/operating_system.hpp"

namespace foothold {
namespace {

/// A search that fails opens every font of the system, so only so many are made.
constexpr int most_failed_searches = 8;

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

/// Upright ones of usual weight first, and among those the ones without serifs.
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
        const auto says = [name = file.stem().u8string()](const char8_t* word) {
            return name.find(word) != std::u8string::npos;
        };
        return std::tuple(says(u8"Bold") || says(u8"Italic") || says(u8"Oblique"), !says(u8"Sans"), file);
    });
    return files;
}

}  // namespace

Typeface::Typeface(const std::filesystem::path& file) {
    if (TTF_WasInit() == 0) TTF_Init();
    if (SDL_RWops* const bytes = open_for_sdl(file)) font_.reset(TTF_OpenFontRW(bytes, 1, size_));
}

Typeface* Typeface::of_system_for(char32_t letter) {
    static const std::vector<std::filesystem::path> files = system_font_files();
    static std::list<Typeface> open;
    static std::map<char32_t, Typeface*> known;
    static int failed_searches = 0;

    const auto [answer, is_new] = known.try_emplace(letter);
    if (!is_new) return answer->second;
    for (Typeface& typeface : open) {
        if (typeface.has(letter)) return answer->second = &typeface;
    }
    if (failed_searches == most_failed_searches) return nullptr;
    for (const std::filesystem::path& file : files) {
        if (Typeface typeface(file); typeface.has(letter))
            return answer->second = &open.emplace_back(std::move(typeface));
    }
    ++failed_searches;
    return nullptr;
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
