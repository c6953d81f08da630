#include "support/levels.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>

#include "formats/level_file.hpp"
#include "text/json_document.hpp"

namespace foothold {

std::ostream& operator<<(std::ostream& out, Point point) { return out << '(' << point.x << ", " << point.y << ')'; }

std::ostream& operator<<(std::ostream& out, const Rect& rect) {
    return out << rect.width << 'x' << rect.height << " at " << rect.position();
}

namespace testing_support {

Level level_from(std::string_view json) {
    Reporter reporter;
    if (std::optional<Level> level = read_level(json, reporter)) return std::move(*level);
    std::string messages;
    for (const Diagnostic& diagnostic : reporter.diagnostics("test", json)) messages += format_diagnostic(diagnostic);
    throw std::invalid_argument(messages);
}

Level level_of_rows(const std::vector<std::string>& rows, std::string_view more) {
    std::string json = R"({"grid": {"rows": [)";
    for (const std::string& row : rows) json += json_string(row) + ",\n";
    return level_from(json.append("]}, ").append(more).append("}"));
}

KeyScript script_from(std::string_view keys) { return std::get<KeyScript>(parse_key_script(keys)); }

FileSource files_in_memory(std::map<std::string, std::string> files) {
    const auto shared = std::make_shared<const std::map<std::string, std::string>>(std::move(files));
    const auto name = [](const std::filesystem::path& file) { return file.lexically_normal().generic_string(); };
    const auto read = [=](const std::filesystem::path& file) {
        if (!shared->contains(name(file))) throw std::runtime_error("cannot read this file: it is missing");
        return shared->at(name(file));
    };
    const auto measure = [=](const std::filesystem::path& file) {
        std::pair<int, int> size;
        std::string word;
        if (!(std::istringstream(read(file)) >> size.first >> word >> size.second))
            throw std::runtime_error("it is no picture");
        return size;
    };
    const auto list = [=](const std::filesystem::path& folder) {
        std::vector<std::filesystem::path> inside;
        for (const auto& [file, bytes] : *shared) {
            if (name(folder / std::filesystem::path(file).filename()) == file) inside.emplace_back(file);
        }
        return inside;
    };
    const auto themes = []() -> const ShippedThemes& {
        static const ShippedThemes own{{"meadow", "cavern", "summit"}, "cavern"};
        return own;
    };
    return {read, [=](const std::filesystem::path& file) { return shared->contains(name(file)); }, measure, list,
            themes};
}

std::string project_file(const std::filesystem::path& relative) {
    const std::ifstream stream(FOOTHOLD_SOURCE_DIR / relative, std::ios::binary);
    if (!stream) throw std::runtime_error("cannot read " + relative.string());
    std::ostringstream text;
    text << stream.rdbuf();
    return text.str();
}

std::vector<Ticks> Playthrough::ticks_of(EventType type) const {
    std::vector<Ticks> ticks;
    for (const auto& [tick, event] : events) {
        if (event.type == type) ticks.push_back(tick);
    }
    return ticks;
}

Length Playthrough::rise() const {
    Length highest = at(0).position.y;
    for (const State& state : states) highest = std::min(highest, state.player.position.y);
    return at(0).position.y - highest;
}

Playthrough play(Level level, std::string_view keys) {
    Simulation simulation(std::move(level));
    Playthrough run{{simulation.state()}, {}};
    KeyPlayback playback(script_from(keys));
    for (auto held = playback.next(); held && !simulation.state().finished; held = playback.next()) {
        for (const Event event : simulation.advance(*held)) run.events.emplace_back(simulation.state().tick, event);
        run.states.push_back(simulation.state());
    }
    return run;
}

}  // namespace testing_support
}  // namespace foothold
