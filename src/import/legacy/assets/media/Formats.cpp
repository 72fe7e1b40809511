#include "import/legacy/assets/media/Formats.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace kiln::legacy::assets {
namespace {

using namespace std::string_view_literals;

bool hasAt(std::string_view bytes, std::size_t offset, std::string_view part)
{
    return offset <= bytes.size() && bytes.substr(offset).starts_with(part);
}

/// Little-endian, and 0 beyond the end.
std::uint32_t numberAt(std::string_view bytes, std::size_t offset, std::size_t size)
{
    std::uint32_t number = 0;
    for (std::size_t index = 0; index < size && offset + index < bytes.size(); ++index)
        number |= std::uint32_t{static_cast<unsigned char>(bytes[offset + index])} << 8 * index;
    return number;
}

bool isAmong(std::uint32_t number, std::initializer_list<std::uint32_t> all)
{
    return std::ranges::find(all, number) != all.end();
}

/// The format has no mark of its own.
bool isTarga(std::string_view bytes)
{
    return numberAt(bytes, 1, 1) <= 1 && isAmong(numberAt(bytes, 2, 1), {1, 2, 3, 9, 10, 11})
           && numberAt(bytes, 12, 2) > 0 && numberAt(bytes, 14, 2) > 0
           && isAmong(numberAt(bytes, 16, 1), {8, 15, 16, 24, 32});
}

/// A WAV file may hold any codec.
bool isPlainWave(std::string_view bytes)
{
    if (!bytes.starts_with("RIFF") || !hasAt(bytes, 8, "WAVE"))
        return false;
    for (std::uint64_t chunk = 12; chunk < bytes.size();) {
        if (hasAt(bytes, chunk, "fmt "))
            return isAmong(numberAt(bytes, chunk + 8, 2), {1, 2, 3, 6, 7, 0x11, 0xfffe});
        const std::uint64_t size = numberAt(bytes, chunk + 4, 4);
        chunk += 8 + size + size % 2;
    }
    return false;
}

bool isMp3(std::string_view bytes)
{
    std::size_t frame = 0;
    if (bytes.starts_with("ID3")) {
        for (std::size_t index = 6; index < 10; ++index)
            frame = frame << 7 | (numberAt(bytes, index, 1) & 0x7f);
        frame = std::min(bytes.find_first_not_of('\0', frame + 10), bytes.size());
    }
    // Eleven set bits, and then layer III.
    return numberAt(bytes, frame, 1) == 0xff && (numberAt(bytes, frame + 1, 1) & 0xe6) == 0xe2;
}

} // namespace

std::string_view imageEnding(std::string_view bytes)
{
    constexpr std::array<std::pair<std::string_view, std::string_view>, 9> marks{{{"\x89PNG", ".png"},
                                                                                  {"\xff\xd8\xff", ".jpg"},
                                                                                  {"GIF8", ".gif"},
                                                                                  {"BM", ".bmp"},
                                                                                  {"8BPS", ".psd"},
                                                                                  {"#?RADIANCE", ".hdr"},
                                                                                  {"#?RGBE", ".hdr"},
                                                                                  {"P5", ".pgm"},
                                                                                  {"P6", ".ppm"}}};
    for (const auto& [mark, ending] : marks) {
        if (bytes.starts_with(mark))
            return ending;
    }
    if (bytes.starts_with("RIFF") && hasAt(bytes, 8, "WEBP"))
        return ".webp";
    return isTarga(bytes) ? ".tga" : "";
}

std::string_view soundEnding(std::string_view bytes)
{
    if (isPlainWave(bytes))
        return ".wav";
    if (bytes.starts_with("OggS") && hasAt(bytes, 28, "\x01vorbis"))
        return ".ogg";
    if (bytes.starts_with("fLaC"))
        return ".flac";
    return isMp3(bytes) ? ".mp3" : "";
}

std::string_view fontEnding(std::string_view bytes)
{
    // Every font has this table, and lists it at its start.
    if (bytes.substr(0, 1024).find("cmap") == std::string_view::npos)
        return "";
    if (bytes.starts_with("OTTO"))
        return ".otf";
    return bytes.starts_with("\0\1\0\0"sv) || bytes.starts_with("true\0"sv) || bytes.starts_with("ttcf") ? ".ttf" : "";
}

} // namespace kiln::legacy::assets
