#include "import/formats/ImageDecoder.h"

#include "core/base/Text.h"
#include "core/light/SharedExponent.h"
#include "import/AssetValidation.h"

#include <stb_image.h>
#include <webp/decode.h>

#include <algorithm>

namespace kiln {
namespace {

constexpr int channels = 4;

/// Feeds stb_image, which would take the missing end of a JPEG, BMP or TGA file for zeros and say nothing.
struct StbSource {
    std::string_view bytes;
    std::size_t offset = 0;
    const char* readAhead = nullptr; ///< The one buffer that stb_image does not need filled.
    bool ranOut = false;

    static int read(void* user, char* buffer, int size)
    {
        auto& source = *static_cast<StbSource*>(user);
        const std::size_t start = std::min(source.offset, source.bytes.size());
        const int count = static_cast<int>(source.bytes.copy(buffer, size, start));
        std::fill(buffer + count, buffer + size, 0);
        source.offset += count;
        if (!source.readAhead)
            source.readAhead = buffer;
        source.ranOut |= count < (buffer == source.readAhead ? 1 : size);
        // The first block is always whole: stb_image probes for formats in it, even beyond the end of a tiny file.
        return start == 0 ? size : count;
    }

    static void skip(void* user, int count) { static_cast<StbSource*>(user)->offset += count; }

    static int isAtEnd(void* user)
    {
        const auto& source = *static_cast<StbSource*>(user);
        return source.offset >= source.bytes.size() ? 1 : 0;
    }
};

Result<> checkSize(std::int64_t width, std::int64_t height)
{
    if (width < 1 || height < 1 || width > maxImageSide || height > maxImageSide)
        return Error{{},
                     concat("the image has ", width, " by ", height, " pixels; a side may have 1 to ", maxImageSide)};
    return {};
}

/// stb_image takes a PNG file of over a gigabyte of pixels for damaged, and does not tell its size.
Result<> checkPngSize(std::string_view bytes)
{
    constexpr std::string_view opening{"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16};
    if (!bytes.starts_with(opening) || bytes.size() < opening.size() + 8)
        return {};
    const auto numberAt = [bytes](std::size_t offset) {
        std::uint32_t number = 0;
        for (const unsigned char each : bytes.substr(offset, 4))
            number = (number << 8) | each;
        return number;
    };
    return checkSize(numberAt(opening.size()), numberAt(opening.size() + 4));
}

Result<Image> decodeWebP(std::string_view bytes)
{
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    Image image;
    // WebP cannot exceed maxImageSide.
    if (WebPGetInfo(data, bytes.size(), &image.width, &image.height) != 0) {
        image.pixels.resize(std::size_t{channels} * image.width * image.height);
        if (WebPDecodeRGBAInto(data, bytes.size(), image.pixels.data(), image.pixels.size(), channels * image.width))
            return image;
    }
    return Error{{}, "the WebP image is damaged, cut short or animated"};
}

/// Nothing for a file that is not HDR.
std::vector<PackedLight> decodeRadiance(const stbi_uc* bytes, int size)
{
    int width = 0;
    int height = 0;
    const std::unique_ptr<float, void (*)(void*)> values(
        stbi_is_hdr_from_memory(bytes, size) ? stbi_loadf_from_memory(bytes, size, &width, &height, nullptr, 3)
                                             : nullptr,
        stbi_image_free);
    std::vector<PackedLight> radiance(values ? static_cast<std::size_t>(width) * height : 0);
    for (std::size_t pixel = 0; pixel < radiance.size(); ++pixel)
        radiance[pixel] =
            packLight({values.get()[3 * pixel], values.get()[3 * pixel + 1], values.get()[3 * pixel + 2]});
    return radiance;
}

Result<Image> decodeWithStb(std::string_view bytes)
{
    if (const Result<> fits = checkPngSize(bytes); !fits)
        return fits.error();
    const stbi_io_callbacks callbacks{StbSource::read, StbSource::skip, StbSource::isAtEnd};
    Image image;
    int channelsInFile = 0;
    const int size = static_cast<int>(std::min<std::size_t>(bytes.size(), std::numeric_limits<int>::max()));
    if (!stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), size, &image.width, &image.height,
                               &channelsInFile))
        return Error{{}, "the image is damaged, or is not PNG, JPEG, WebP, TGA, BMP, GIF, PSD, HDR or PNM"};
    // A BMP file that starts with its top row has a negative height.
    if (const Result<> fits = checkSize(image.width, std::abs(image.height)); !fits)
        return fits.error();

    StbSource source{bytes};
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_callbacks(&callbacks, &source, &image.width, &image.height, &channelsInFile, channels),
        stbi_image_free);
    if (source.ranOut)
        return Error{{}, "the image is cut short"};
    if (!pixels)
        return Error{{}, concat("the image is damaged or cut short (", stbi_failure_reason(), ")")};
    image.pixels.assign(pixels.get(), pixels.get() + std::size_t{channels} * image.width * image.height);
    image.radiance = decodeRadiance(reinterpret_cast<const stbi_uc*>(bytes.data()), size);
    return image;
}

} // namespace

Result<Image> decodeImage(std::string_view bytes)
{
    const bool isWebP = bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP";
    return isWebP ? decodeWebP(bytes) : decodeWithStb(bytes);
}

} // namespace kiln
