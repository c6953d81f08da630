#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace foothold {

/// Notices when files are saved. It compares times and sizes by name, which works on every system and whether an
/// editor writes in place or renames a new file over the old.
class FileWatcher {
public:
    /// From now on, watches these files. One that is watched already keeps its last known condition, so that a save
    /// made while it was being read is not missed.
    void watch(const std::vector<std::filesystem::path>& files);

    /// Watches one more, which must not be watched already.
    void add(const std::filesystem::path& file) { watched_.push_back(inspect(file)); }

    /// Whether any has changed, appeared or gone since the last call.
    bool poll();

private:
    struct Watched {
        std::filesystem::path file;
        std::filesystem::file_time_type time;
        std::uintmax_t size = 0;

        bool operator==(const Watched&) const = default;
    };
    static Watched inspect(const std::filesystem::path& file);

    std::vector<Watched> watched_;
    /// A level of many rooms is looked at a few files at a time, so that a frame costs no more.
    std::size_t next_ = 0;
};

}  // namespace foothold
