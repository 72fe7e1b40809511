#include "gui/player/PngFile.h"

#include "core/files/FileIo.h"

#include <QBuffer>
#include <QImage>

namespace kiln {

Result<> writePng(const QImage& image, const std::filesystem::path& file)
{
    QBuffer buffer;
    if (!image.save(&buffer, "PNG"))
        return Error{{file.string()}, "the picture could not be encoded"};
    return writeAtomically(file, {buffer.data().constData(), static_cast<std::size_t>(buffer.size())});
}

} // namespace kiln
