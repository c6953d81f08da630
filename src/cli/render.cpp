#include "cli/commands.hpp"
#include "game/disk.hpp"
#include "game/pack.hpp"

namespace foothold {

bool write_picture(const std::string& file, const LevelPicture& picture) {
    print_diagnostics(picture.diagnostics);
    if (!picture.art_problem.empty()) {
        report(Severity::warning, path_from_utf8(file), "the map's own art is not drawn: " + picture.art_problem);
    }
    return write_or_report(path_from_utf8(file), picture.image.to_png());
}

ExitStatus run(const RenderArguments& arguments) {
    std::optional<Level> level = load_and_report(arguments.level, {{Output::Kind::picture, arguments.output}});
    const bool written =
        level && write_picture(arguments.output, picture_of(std::make_shared<const World>(std::move(*level)), nullptr,
                                                            theme_around(arguments.level.request().file)));
    return written ? ExitStatus::done : ExitStatus::failure;
}

}  // namespace foothold
