#include "editor/ui/recoveries.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "game/disk.hpp"

namespace foothold::editor {
namespace {

constexpr std::string_view heading = "// Foothold recovery, format 1, based on ";
constexpr std::size_t checksum_digits = 16;
constexpr std::size_t longest_stem_bytes = 100;

bool is_recovery_of(const std::string& name_start, const std::filesystem::path& file) {
    const std::string name = to_utf8(file.stem());
    // One that was set aside has `.unread` after its name.
    return name.starts_with(name_start) && name.find('.', name_start.size()) == std::string::npos &&
           file.extension() == ".json";
}

bool holds_unsaved_work(const std::filesystem::path& recovery, const std::filesystem::path& level) {
    const OpenFile lock = open_file(recovery, "rb");
    if (lock && !try_lock(lock.get())) return false;
    Diagnostics unread;
    const std::optional<Recovery> work = read_recovery(read_text(recovery, disk(), unread).value_or(""));
    return work && work->text != read_text(level, disk(), unread);
}

}  // namespace

namespace fs = std::filesystem;

Recoveries::Recoveries(const fs::path& level, const fs::path& data_folder) : level_(real_path(level)) {
    if (data_folder.empty()) return;
    own_.file = data_folder / "recovery" /
                path_from_utf8(fmt::format("{}-{}.json", recovery_name_start(level_), std::random_device{}()));
    find_offer();
}

void Recoveries::find_offer() {
    const std::string start = recovery_name_start(level_);
    std::vector<std::pair<fs::file_time_type, fs::path>> found;
    std::error_code error;
    for (const fs::path& file : files_in(own_.file.parent_path())) {
        if (is_recovery_of(start, file)) found.emplace_back(fs::last_write_time(file, error), file);
    }
    std::ranges::sort(found, std::greater{});
    for (const auto& [time, file] : found) {
        OpenFile lock = open_file(file, "rb");
        if (lock && !try_lock(lock.get())) continue;
        Diagnostics unread;
        if (std::optional<Recovery> work = read_recovery(read_text(file, disk(), unread).value_or(""))) {
            offered_ = Slot{file, std::move(*work), std::move(lock)};
            return;
        }
        lock.reset();
        set_aside(file);
    }
}

void Recoveries::throw_offer_away() {
    remove(*offered_);
    const fs::path file = std::exchange(offered_, std::nullopt)->file;
    // One that cannot be removed would be offered for ever.
    if (!file_exists(file)) find_offer();
}

void Recoveries::set_offer_aside() {
    const fs::path file = std::exchange(offered_, std::nullopt)->file;
    set_aside(file);
    if (!file_exists(file)) find_offer();
}

void Recoveries::set_aside(const fs::path& file) {
    const fs::path aside = unused_name(fs::path(file).replace_extension(".unread"), ".json");
    std::error_code error;
    fs::rename(file, aside, error);
    problem_ = "Earlier unsaved work cannot be read. It is in " + to_utf8(error ? file : aside);
}

void Recoveries::keep(const std::optional<Recovery>& unsaved, bool includes_accepted) {
    // All writing comes before any removing, so that a kill in between loses nothing.
    if (accepted_ && !includes_accepted && !accepted_->lock) write(*accepted_);
    if (unsaved) {
        own_.work = *unsaved;
        write(own_);
    } else {
        remove(own_);
    }
    if (accepted_ && includes_accepted) remove(*accepted_);
}

bool Recoveries::is_lost() const { return own_.lock && !file_exists(own_.file); }

void Recoveries::forget(bool accepted_too) {
    remove(own_);
    if (!accepted_ || !accepted_too) return;
    remove(*accepted_);
    accepted_.reset();
}

void Recoveries::write(Slot& slot) const {
    if (slot.file.empty()) throw FileError("this system has no folder for the user's data");
    fs::create_directories(slot.file.parent_path());
    slot.lock.reset();  // Windows cannot replace an open file
    write_file_atomically(slot.file, write_recovery(slot.work, level_));
    slot.lock = open_file(slot.file, "rb");
    if (slot.lock) try_lock(slot.lock.get());
}

void Recoveries::remove(Slot& slot) {
    slot.lock.reset();
    std::error_code ignored;
    fs::remove(slot.file, ignored);
}

std::set<fs::path> with_unsaved_work(const std::set<fs::path>& levels, const fs::path& data_folder) {
    std::set<fs::path> found;
    const std::vector<fs::path> recoveries =
        data_folder.empty() ? std::vector<fs::path>{} : files_in(data_folder / "recovery");
    if (recoveries.empty()) return found;
    for (const fs::path& level : levels) {
        const std::string start = recovery_name_start(real_path(level));
        const auto is_its_work = [&](const fs::path& file) {
            return is_recovery_of(start, file) && holds_unsaved_work(file, level);
        };
        if (std::ranges::any_of(recoveries, is_its_work)) found.insert(level);
    }
    return found;
}

std::string recovery_name_start(const std::filesystem::path& level) {
    const std::string stem = to_utf8(level.stem());
    return fmt::format("{}-{}", stem.size() > longest_stem_bytes ? "level" : stem, checksum_of(to_utf8(level)));
}

std::string write_recovery(const Recovery& recovery, const std::filesystem::path& level) {
    return fmt::format("{}{} of {}\n{}", heading, recovery.based_on, printable(to_utf8(level)), recovery.text);
}

std::optional<Recovery> read_recovery(std::string_view bytes) {
    const std::size_t line_end = bytes.find('\n');
    if (!bytes.starts_with(heading) || line_end == std::string_view::npos) return std::nullopt;
    return Recovery{std::string(bytes.substr(line_end + 1)),
                    std::string(bytes.substr(heading.size(), checksum_digits))};
}

}  // namespace foothold::editor
