#include <set>

#include "formats/loop_names.hpp"
#include "formats/theme_file.hpp"
#include "formats/theme_folder.hpp"
#include "text/wording.hpp"

// An effect or a loop is sounds/NAME.wav or sounds/NAME.ogg. Music is whatever file theme.json names.

namespace foothold {
namespace {

namespace fs = std::filesystem;

class SoundTaker {
public:
    SoundTaker(const fs::path& folder, const ThemeSource& source, LoadedTheme& loaded)
        : folder_(folder), source_(source), loaded_(loaded), sounds_(loaded.theme.sounds) {
        if (!sounds_.empty()) return;
        for (const fs::path& file : source.files.list(source.assets / "sounds")) sounds_[to_utf8(file.stem())] = file;
    }

    void take(const fs::path& file, bool may_be_music) {
        const std::string name = lower_case(to_utf8(file.stem()));
        const bool is_sound = kind_of_theme_file(file) == ThemeFileKind::sound;
        // Music may well be called `wind` or `water_level`.
        const bool is_known = names_a_loop(name) ? is_sound && !may_be_music : sounds_.contains(name);
        if (!is_among_effects(file)) {
            if (is_sound && !may_be_music) refuse(file, advice_on_place(file, sounds_.contains(name)));
        } else if (is_known) {
            if (lower_case(to_utf8(file.extension())) != ".txt") take_effect(name, file);
        } else if (is_sound && !may_be_music) {
            refuse(file, "the game has no sound called " + in_backticks(name) + suggestion(name, names_in(sounds_)));
        }
    }

private:
    [[nodiscard]] bool is_among_effects(const fs::path& file) const {
        const fs::path inner = file.parent_path().filename();
        return lower_case(to_utf8(inner)) == "sounds" && file.parent_path() == folder_ / inner;
    }

    static std::string advice_on_place(const fs::path& file, bool is_effect) {
        if (is_effect) return "an effect belongs in the theme's folder `sounds`; move it there";
        return "to play it as music, name " + in_backticks(to_utf8(file.filename())) +
               " in theme.json, with its folder; to keep it unused, start its name with `_`";
    }

    /// Of two files for one effect, the later in the alphabet is played.
    void take_effect(const std::string& name, const fs::path& file) {
        if (const std::string fault = source_.fault_in_sound(file, true); !fault.empty()) return refuse(file, fault);
        if (!own_.insert(name).second) {
            const fs::path shown = file.parent_path().filename() / file.filename();
            refuse(sounds_[name], in_backticks(to_utf8(shown)) + " is played instead; remove one");
        }
        sounds_[name] = file;
    }

    void refuse(const fs::path& file, const std::string& why) {
        loaded_.diagnostics.push_back(
            file_diagnostic(Severity::warning, to_utf8(file), "this sound is not used: " + why));
    }

    const fs::path& folder_;
    const ThemeSource& source_;
    LoadedTheme& loaded_;
    std::map<std::string, fs::path, std::less<>>& sounds_;
    std::set<std::string> own_;
};

}  // namespace

void take_sounds(const fs::path& folder, const ThemeSource& source, LoadedTheme& loaded,
                 const std::function<bool(const fs::path&)>& may_be_music) {
    SoundTaker taker(folder, source, loaded);
    for (const fs::path& file : loaded.files) taker.take(file, may_be_music(file));
}

}  // namespace foothold
