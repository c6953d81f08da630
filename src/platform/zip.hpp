#pragma once

#include <map>
#include <string>
#include <string_view>

namespace foothold {

struct ZippedFile {
    std::string bytes;
    bool is_program = false;
};

/// By name, in UTF-8 with `/` between folders. A name that ends with one is a folder's.
using ZipContents = std::map<std::string, ZippedFile>;

/// Throws `FileError` if it is damaged, or holds more than 256 MB.
ZipContents unzipped(std::string_view zip);

/// Throws `FileError`.
std::string zipped(const ZipContents& contents);

}  // namespace foothold
