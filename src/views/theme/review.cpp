#include "views/theme/review.hpp"

#include <set>

namespace foothold {
namespace {

class LookReview {
public:
    LookReview(const Level& level, Art& art) : level_(level), font_(art.font(level.theme)) {
        std::set<const ThemeFile*> themes{&art.file(level.theme)};
        for (const Room& room : level.rooms) themes.insert(&art.file(theme_of(level, &room)));
        for (const ThemeFile* theme : themes) add_looks_of(*theme);
    }

    std::vector<Finding> run() {
        check_text(level_.name, {});
        for (const LiveBlock& block : level_.live_blocks) check_look(block);
        for (const Trigger& trigger : level_.triggers) {
            check_look(trigger);
            for (const Text& text : {trigger.text, trigger.exit_text}) {
                if (is_new(*text)) check_text(text, trigger.origin);
            }
        }
        for (const Entity& entity : level_.entities) {
            check_look(entity);
            if (!is_new(*entity.lines)) continue;
            for (const std::string& line : entity.lines) check_text(line, entity.origin);
        }
        return std::move(findings_);
    }

private:
    void add_looks_of(const ThemeFile& theme) {
        for (const auto& [name, picture] : theme.pictures) {
            for (std::size_t at = name.find('_'); at != std::string::npos; at = name.find('_', at + 1))
                looks_.insert(std::string_view(name).substr(at + 1));
        }
    }

    /// One entry of a legend may fill thousands of cells.
    template <typename Shared>
    bool is_new(const Shared& shared) {
        return findings_.size() < most_findings && seen_.insert(&shared).second;
    }

    void check_text(std::string_view text, Origin origin) {
        if (std::string doubt = doubt_about_drawing(text, font_); !doubt.empty())
            findings_.push_back({Severity::warning, origin.offset, std::move(doubt)});
    }

    template <typename Part>
    void check_look(const Part& part) {
        if (part.look.empty() || !is_new(*part.look) || looks_.contains(part.look)) return;
        findings_.push_back({Severity::warning, part.origin.offset,
                             "the theme has no picture for the `look` " + in_backticks(part.look) +
                                 ", so this is drawn as usual" +
                                 suggestion(part.look, std::vector(looks_.begin(), looks_.end())),
                             part.box});
    }

    const Level& level_;
    const Font& font_;
    std::set<std::string_view> looks_;
    std::set<const void*> seen_;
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
