#include "core/files/FileIo.h"

#include "core/base/Text.h"
#include "core/base/Utf8.h"
#include "core/system/System.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>

namespace kiln {
namespace {

namespace fs = std::filesystem;

std::string fromUtf16(std::string_view bytes, bool bigEndian)
{
    const auto unitAt = [bytes, bigEndian](std::size_t at) -> char32_t {
        const auto high = static_cast<unsigned char>(bytes[at + (bigEndian ? 0 : 1)]);
        return (high << 8) | static_cast<unsigned char>(bytes[at + (bigEndian ? 1 : 0)]);
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unitAt(at);
        if ((code & 0xfc00) == 0xd800 && at + 3 < bytes.size()) {
            at += 2;
            code = 0x10000 + ((code & 0x3ff) << 10) + (unitAt(at) & 0x3ff);
        }
        appendUtf8(text, code);
    }
    return text;
}

std::string toUtf8(std::string_view bytes)
{
    // Without a byte order mark, UTF-16 shows in the zero half of its first letter.
    const bool twoBytes = bytes.size() >= 2;
    if (bytes.starts_with("\xff\xfe") || (twoBytes && bytes[0] != 0 && bytes[1] == 0))
        return fromUtf16(bytes, false);
    if (bytes.starts_with("\xfe\xff") || (twoBytes && bytes[0] == 0 && bytes[1] != 0))
        return fromUtf16(bytes, true);
    return std::string(bytes);
}

/// The members of a folder that have a name in any letter case.
std::vector<fs::path> lookAlikes(const fs::path& folder, const std::string& name)
{
    std::vector<fs::path> matches;
    const std::string wanted = lowerCase(name);
    std::error_code fault;
    for (fs::directory_iterator each(folder, fault); !fault && each != fs::directory_iterator();
         each.increment(fault)) {
        if (lowerCase(each->path().filename().string()) == wanted)
            matches.push_back(each->path());
    }
    std::ranges::sort(matches);
    return matches;
}

} // namespace

Result<std::string> readBytes(const fs::path& file)
{
    const auto failure = [&file] {
        return Error{{file.string()}, "cannot be read: " + std::generic_category().message(errno)};
    };
    const os::Stream stream = os::openToRead(file);
    if (!stream)
        return failure();
    std::string bytes;
    std::array<char, 65536> block;
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream.get()))
        bytes.append(block.data(), count);
    if (std::ferror(stream.get()))
        return failure();
    return bytes;
}

std::string decodeText(std::string_view bytes)
{
    const std::string utf8 = toUtf8(bytes);
    std::string text;
    text.reserve(utf8.size());
    for (std::size_t at = utf8.starts_with("\xef\xbb\xbf") ? 3 : 0; at < utf8.size(); ++at) {
        if (utf8[at] != '\r')
            text += utf8[at];
        else if (utf8[at + 1] != '\n')
            text += '\n';
    }
    return text;
}

Result<std::string> readText(const fs::path& file)
{
    const Result<std::string> bytes = readBytes(file);
    return bytes ? Result<std::string>(decodeText(*bytes)) : bytes.error();
}

bool isWithin(const fs::path& path, const fs::path& folder)
{
    const fs::path way = path.lexically_relative(folder);
    return !way.empty() && *way.begin() != "..";
}

Result<fs::path> findFile(const fs::path& base, std::string_view path)
{
    std::error_code ignored;
    std::string forward(path);
    std::ranges::replace(forward, '\\', '/');
    const Error missing{{std::string(path)}, "there is no such file"};

    fs::path found = base;
    for (const fs::path& part : fs::path(forward)) {
        if (fs::exists(found / part, ignored)) {
            found /= part;
            continue;
        }
        const std::vector<fs::path> matches = lookAlikes(found, part.string());
        if (matches.empty())
            return missing;
        if (matches.size() > 1) {
            return Error{missing.location,
                         concat("it could be '", matches[0].filename().string(), "' or '",
                                matches[1].filename().string(), "', which differ only in letter case")};
        }
        found = matches.front();
    }
    if (fs::is_directory(found, ignored))
        return Error{missing.location, "it is a folder, not a file"};
    return found;
}

} // namespace kiln
