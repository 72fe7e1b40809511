#include "core/files/FileIo.h"

#include "core/base/Text.h"
#include "core/base/Utf8.h"
#include "core/files/FileLimits.h"
#include "core/files/FileNames.h"
#include "core/files/TextSlips.h"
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
        if ((code & 0xfc00) == 0xd800 && at + 3 < bytes.size() && (unitAt(at + 2) & 0xfc00) == 0xdc00) {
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
    const std::string wanted = foldedName(name);
    std::error_code fault;
    for (fs::directory_iterator each(folder, fault); !fault && each != fs::directory_iterator();
         each.increment(fault)) {
        if (foldedName(each->path().filename().string()) == wanted)
            matches.push_back(each->path());
    }
    std::ranges::sort(matches);
    return matches;
}

/// "models\new.glb" in double quotes has a line end where its writer saw a backslash and a letter.
Error missingFile(std::string_view path)
{
    constexpr std::string_view escaped = "\b\f\n\r\t";
    std::string typed;
    for (const char each : path) {
        const std::size_t escape = escaped.find(each);
        typed += escape == std::string_view::npos ? std::string{each} : std::string{'\\', "bfnrt"[escape]};
    }
    return {{typed}, concat(noSuchFile, typed == path ? "" : concat("; ", backslashAdvice))};
}

Result<std::string> readUpTo(const fs::path& file, std::uintmax_t mostBytes)
{
    const auto failure = [&file] {
        return Error{{file.string()}, "cannot be read: " + std::generic_category().message(errno)};
    };
    const os::Stream stream = os::openToRead(file);
    if (!stream)
        return failure();
    std::error_code hasNoSize;
    const std::uintmax_t size = fs::file_size(file, hasNoSize);
    const std::uintmax_t most = hasNoSize ? limits::streamBytes : mostBytes;
    const auto tooLarge = [&file, most] {
        return Error{{file.string()}, concat("cannot be read: it is larger than ", most / limits::mebibyte, " MB")};
    };
    if (!hasNoSize && size > most)
        return tooLarge();

    std::string bytes;
    bytes.reserve(hasNoSize ? 0 : size);
    std::array<char, 65536> block;
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream.get())) {
        if (bytes.size() + count > most)
            return tooLarge();
        bytes.append(block.data(), count);
    }
    if (std::ferror(stream.get()))
        return failure();
    return bytes;
}

} // namespace

Result<std::string> readBytes(const fs::path& file)
{
    return readUpTo(file, limits::binaryFileBytes);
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
    const Result<std::string> bytes = readUpTo(file, limits::textFileBytes);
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
    const Location place{std::string(path)};

    fs::path found = base;
    for (const fs::path& part : fs::path(forward)) {
        if (fs::exists(found / part, ignored)) {
            found /= part;
            continue;
        }
        const std::vector<fs::path> matches = lookAlikes(found, part.string());
        if (matches.empty())
            return missingFile(path);
        if (matches.size() > 1) {
            return Error{place, concat("it could be '", matches[0].filename().string(), "' or '",
                                       matches[1].filename().string(), "', which differ only in letter case")};
        }
        found = matches.front();
    }
    const fs::file_status status = fs::status(found, ignored);
    if (fs::is_directory(status))
        return Error{place, "it is a folder, not a file"};
    if (fs::is_other(status)) // Opening it might wait, and reading it never end.
        return Error{place, "cannot be read: it is a device or a pipe, not a file"};
    return found;
}

} // namespace kiln
