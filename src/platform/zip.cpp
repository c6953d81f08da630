#include "platform/zip.hpp"

#include <zip.h>

#include "platform/files.hpp"
#include "platform/sdl.hpp"

namespace foothold {
namespace {

constexpr zip_uint64_t most_unzipped_bytes = zip_uint64_t{256} << 20U;

using ZipSource = std::unique_ptr<zip_source_t, DestroyWith<zip_source_free>>;
using Archive = std::unique_ptr<zip_t, DestroyWith<zip_discard>>;

ZipSource source_over(std::string_view bytes) {
    ZipSource source(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr));
    if (!source) throw std::bad_alloc();
    return source;
}

/// Null if it is no zip. The archive shares the source.
Archive open_archive(const ZipSource& source, int flags) {
    Archive archive(zip_open_from_source(source.get(), flags, nullptr));
    if (archive) zip_source_keep(source.get());
    return archive;
}

bool add_entry(zip_t* archive, const std::string& name, const ZippedFile& file) {
    const bool is_folder = name.ends_with('/');
    const zip_int64_t index =
        is_folder ? zip_dir_add(archive, name.c_str(), ZIP_FL_ENC_UTF_8)
                  : zip_file_add(archive, name.c_str(), source_over(file.bytes).release(), ZIP_FL_ENC_UTF_8);
    const zip_uint32_t unix_mode = is_folder ? 0040755 : file.is_program ? 0100755 : 0100644;
    return index >= 0 && zip_file_set_external_attributes(archive, static_cast<zip_uint64_t>(index), 0, ZIP_OPSYS_UNIX,
                                                          unix_mode << 16U) == 0;
}

}  // namespace

ZipContents unzipped(std::string_view zip) {
    const auto require = [](bool holds) {
        if (!holds) throw FileError("this is no zip file, or it is damaged");
    };
    const Archive archive = open_archive(source_over(zip), ZIP_RDONLY);
    require(archive != nullptr);
    ZipContents contents;
    zip_uint64_t room = most_unzipped_bytes;
    zip_stat_t about{};
    for (zip_uint64_t index = 0; zip_stat_index(archive.get(), index, 0, &about) == 0; ++index) {
        if (about.size > room) throw FileError("this zip holds more than the limit of 256 MB");
        room -= about.size;
        const std::unique_ptr<zip_file_t, DestroyWith<zip_fclose>> file(zip_fopen_index(archive.get(), index, 0));
        std::string& bytes = contents[about.name].bytes;
        bytes.resize(about.size);
        // Only a read past the end compares the checksum.
        char beyond = 0;
        require(file && zip_fread(file.get(), bytes.data(), bytes.size()) == std::ssize(bytes) &&
                zip_fread(file.get(), &beyond, 1) == 0);
    }
    return contents;
}

std::string zipped(const ZipContents& contents) {
    const auto require = [](bool holds) {
        if (!holds) throw FileError("cannot make a zip of these files");
    };
    const ZipSource memory = source_over({});
    Archive archive = open_archive(memory, ZIP_TRUNCATE);
    require(archive != nullptr);
    for (const auto& [name, file] : contents) require(add_entry(archive.get(), name, file));
    require(zip_close(archive.get()) == 0);
    std::ignore = archive.release();  // closing has freed it

    zip_stat_t about{};
    require(zip_source_stat(memory.get(), &about) == 0 && zip_source_open(memory.get()) == 0);
    std::string bytes(about.size, '\0');
    require(zip_source_read(memory.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
    return bytes;
}

}  // namespace foothold
