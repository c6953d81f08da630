#include "import/room_files.hpp"

#include <stdexcept>

#include "formats/level_file.hpp"
#include "level/joining.hpp"
#include "text/paths.hpp"

namespace foothold {
namespace {

constexpr std::size_t deepest_nesting = 8;
constexpr std::size_t most_text_bytes = std::size_t{256} << 20U;

}  // namespace

RoomSource RoomFiles::source() {
    return [this](const std::string& file, std::uint32_t offset, const Draft& host, Reporter& reporter) {
        return draft_of(file, offset, host, reporter);
    };
}

void RoomFiles::hand_over(LoadedLevel& loaded) {
    std::ranges::sort(texts_, {}, &SourceText::start);
    loaded.source.rooms = std::move(texts_);
    loaded.room_defaults = std::move(defaults_);
    std::ranges::move(watched_, std::back_inserter(loaded.files));
    std::ranges::move(diagnostics_, std::back_inserter(loaded.diagnostics));
}

const Draft* RoomFiles::draft_of(const std::string& file, std::uint32_t offset, const Draft& host, Reporter& reporter) {
    const auto refuse = [&](const std::string& problem) {
        reporter.error(offset, "the room " + in_backticks(file) + " " + problem);
        return nullptr;
    };
    const auto identity = [](const LevelRequest& it) { return std::pair(normal_path(it.file), it.level); };
    const LevelRequest room = follow_reference(open_.back(), file, files_);
    if (std::ranges::count(open_, identity(room), identity) > 0)
        return refuse("includes itself; take it out of these `rooms`");
    if (open_.size() > deepest_nesting) return refuse("is past the limit of 8 rooms within one another");

    const auto [known, is_new] =
        drafts_.try_emplace({normal_path(room.file), room.level, host.defaults.kinds.identity()});
    if (is_new) {
        defaults_.try_emplace(normal_path(room.file), host.defaults);
        watched_.push_back(room.file);
        if (!files_.exists(room.file)) return refuse("does not exist; the path is relative to this file");
        if (drafts_.size() > max_rooms) return refuse("is past the limit of 10,000 rooms");
        try {
            known->second = read(room, host);
        } catch (const std::runtime_error& error) {
            return refuse(std::string("cannot be used: ") + error.what());
        }
    }
    return known->second ? &*known->second : nullptr;
}

std::optional<Draft> RoomFiles::read(const LevelRequest& room, const Draft& host) {
    // Once the limit is passed, no more is read.
    make_room_for(0);
    std::string text = decode_text(files_.read(room.file));
    if (const std::string fault = importing::fault_in_start(room.file, text); !fault.empty())
        throw std::runtime_error(fault);
    if (const auto format = importing::format_of(text); format != importing::FileFormat::native)
        return read_map(format, std::move(text), room, host.defaults);

    const std::uint32_t start = make_room_for(text.size());
    Reporter reporter;
    open_.push_back(room);
    std::optional<Draft> draft = read_room_file(text, start, host, reporter, source());
    open_.pop_back();
    note(reporter.diagnostics(to_utf8(room.file), text));
    texts_.push_back({to_utf8(room.file), std::move(text), start});
    return draft;
}

std::optional<Draft> RoomFiles::read_map(importing::FileFormat format, std::string text, LevelRequest room,
                                         const LevelDefaults& defaults) {
    has_map_ = true;
    room.as_room = true;
    LoadedLevel map = importing::import_level(format, std::move(text), room, defaults, files_);
    note(std::move(map.diagnostics));
    watched_.insert(watched_.end(), map.files.begin() + 1, map.files.end());
    if (!map.level) return std::nullopt;

    const bool has_spawn = map.level->spawn_origin.offset > 0;
    const std::vector<SourceText>& later = map.source.rooms;
    const std::uint32_t start =
        make_room_for(later.empty() ? map.source.text.size() : later.back().start + later.back().text.size());
    for (const SourceText& own : later) texts_.push_back({own.file, own.text, start + own.start});
    move_origins(*map.level, start);
    texts_.push_back({to_utf8(map.source.file), std::move(map.source.text), start});
    return Draft{std::move(*map.level), has_spawn};
}

std::uint32_t RoomFiles::make_room_for(std::size_t size) {
    // A message may be about the end of a text, which must not be the start of the next.
    const std::size_t start = end_ + 1;
    end_ = start + size;
    if (end_ > most_text_bytes) throw std::runtime_error("the level's files together are past the limit of 256 MB");
    return static_cast<std::uint32_t>(start);
}

void RoomFiles::note(Diagnostics diagnostics) {
    if (diagnostics_.size() >= most_findings && (!has_errors(diagnostics) || has_errors(diagnostics_))) return;
    std::ranges::move(diagnostics, std::back_inserter(diagnostics_));
}

}  // namespace foothold
