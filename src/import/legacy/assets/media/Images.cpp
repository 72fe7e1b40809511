#include "import/legacy/assets/media/Images.h"

#include "core/base/Text.h"
#include "import/legacy/assets/media/Ffmpeg.h"
#include "import/legacy/assets/media/Formats.h"
#include "import/legacy/assets/media/GeneratedImage.h"
#include "import/legacy/assets/media/Png.h"
#include "import/legacy/assets/media/ScratchFolder.h"
#include "import/legacy/assets/media/Source.h"

namespace kiln::legacy::assets {
namespace {

/// Image.source.
enum ImageSource { FromSequence = 2, FromFilm = 3, FromPattern = 4, FromRender = 5 };

ImageFile::Alpha alphaOf(const Image& image)
{
    std::size_t clear = 0;
    std::size_t between = 0;
    for (std::size_t index = 3; index < image.pixels.size(); index += 4) {
        clear += image.pixels[index] < 8 ? 1 : 0;
        between += image.pixels[index] >= 8 && image.pixels[index] < 248 ? 1 : 0;
    }
    if (clear + between == 0)
        return ImageFile::Alpha::None;
    const std::size_t seen = image.pixels.size() / 4 - clear;
    return between * 20 <= seen ? ImageFile::Alpha::Cutout : ImageFile::Alpha::Graded;
}

} // namespace

bool Images::isPicture(Struct image)
{
    return image && image.integer("source") != FromRender;
}

const ImageFile& Images::fileOf(Struct image)
{
    const auto [place, isNew] = m_files.try_emplace(image);
    ImageFile& file = place->second;
    if (!isNew)
        return file;
    ImportReport& report = m_conversion->report;
    const std::string title = titleOf("image", image);
    Result<Loaded> loaded = load(image);
    if (!loaded) {
        file = add(stemOf(image), Image::placeholder());
        file.isPlaceholder = true;
        report.leftOut(title, "", concat(loaded.error().message, "; ", file.path, " is a placeholder"));
        return file;
    }
    const std::string_view ending = imageEnding(loaded->bytes);
    file = {m_conversion->draft.add("textures", stemOf(image), ending, std::move(loaded->bytes)),
            alphaOf(loaded->pixels)};
    const int source = image.integer("source");
    if (source == FromSequence || source == FromFilm)
        report.approximated(title, "", concat(file.path, " is its first frame"));
    else if (source == FromPattern && image.integer("gen_type") != 0)
        report.approximated(title, "", concat(file.path, " is a test grid like Blender's"));
    else
        report.converted(title, "", file.path);
    if (image.flag("tpageflag", 1 | 2))
        report.leftOut(title, "tiles", "the whole image is shown, and is not animated");
    return file;
}

Image Images::pixelsOf(Struct image)
{
    Result<Loaded> loaded = load(image);
    return loaded ? std::move(loaded->pixels) : Image::placeholder();
}

ImageFile Images::add(std::string_view name, const Image& pixels)
{
    return {m_conversion->draft.add("textures", name, ".png", pngOf(pixels)), alphaOf(pixels)};
}

Result<Images::Loaded> Images::load(Struct image)
{
    if (image.integer("source") == FromPattern && !image.follow("packedfile")) {
        Image pixels = generatedImage(image);
        return Loaded{pngOf(pixels), std::move(pixels)};
    }
    const Result<std::string> bytes = contentOf(image);
    if (!bytes)
        return bytes.error();
    const bool isKnown = !imageEnding(*bytes).empty();
    Result<Loaded> loaded = isKnown ? decode(*bytes) : Error();
    if (loaded)
        return loaded;
    Result<std::string> converted = convertToPng(*bytes);
    if (!converted)
        return isKnown ? loaded.error() : converted.error();
    return decode(std::move(*converted));
}

Result<Images::Loaded> Images::decode(std::string bytes)
{
    const ScratchFolder folder;
    const Result<std::filesystem::path> file = folder.write("image", bytes);
    if (!file)
        return file.error();
    ImportProgress progress;
    Result<Image> pixels = m_decoder.importImage(*file, progress);
    if (!pixels)
        return pixels.error();
    return Loaded{std::move(bytes), std::move(*pixels)};
}

} // namespace kiln::legacy::assets
