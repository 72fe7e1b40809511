#include "import/legacy/assets/media/Png.h"

#include <zlib.h>

namespace kiln::legacy::assets {
namespace {

std::string bigEndian(std::uint32_t number)
{
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
            static_cast<char>(number)};
}

std::string pngChunk(const char* kind, const std::string& content)
{
    const std::string body = kind + content;
    return bigEndian(content.size()) + body
           + bigEndian(crc32(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

/// Each row is its filter's number, and then each byte's difference from that of the pixel on its left.
std::vector<Bytef> filteredRows(const Image& image)
{
    const std::size_t row = std::size_t{4} * image.width;
    std::vector<Bytef> rows;
    rows.reserve(image.pixels.size() + image.height);
    for (std::size_t start = 0; start < image.pixels.size(); start += row) {
        rows.push_back(1);
        for (std::size_t index = start; index < start + row; ++index)
            rows.push_back(image.pixels[index] - (index < start + 4 ? 0 : image.pixels[index - 4]));
    }
    return rows;
}

} // namespace

std::string pngOf(const Image& image)
{
    const std::vector<Bytef> rows = filteredRows(image);
    uLongf size = compressBound(rows.size());
    std::string packed(size, '\0');
    compress2(reinterpret_cast<Bytef*>(packed.data()), &size, rows.data(), rows.size(), 3);
    packed.resize(size);
    const std::string eightBitRgba{8, 6, 0, 0, 0};
    return "\x89PNG\r\n\x1a\n" + pngChunk("IHDR", bigEndian(image.width) + bigEndian(image.height) + eightBitRgba)
           + pngChunk("IDAT", packed) + pngChunk("IEND", "");
}

} // namespace kiln::legacy::assets
