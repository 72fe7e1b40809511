#pragma once

#include "import/ImportProcess.h"
#include "import/legacy/Conversion.h"

namespace kiln::legacy::assets {

struct ImageFile {
    enum class Alpha { None, Cutout, Graded };

    std::string path;
    Alpha alpha = Alpha::None;
    bool isPlaceholder = false;
};

/// The images of a game. Each is decoded once by Kiln's own importer, so that the project has none that Kiln refuses.
class Images {
public:
    explicit Images(Conversion& conversion) : m_conversion(&conversion) {}

    /// False for a null Struct, and for Blender's views of its own renders.
    static bool isPicture(Struct image);

    const ImageFile& fileOf(Struct image);
    /// Decodes it again: a game's images would not all fit in memory.
    Image pixelsOf(Struct image);
    /// Makes a file of pixels that are no image of the game's.
    ImageFile add(std::string_view name, const Image& pixels);

private:
    struct Loaded {
        std::string bytes; ///< In a format that Kiln reads.
        Image pixels;
    };

    Result<Loaded> load(Struct image);
    Result<Loaded> decode(std::string bytes);

    Conversion* m_conversion;
    ImportProcess m_decoder;
    std::map<Struct, ImageFile> m_files;
};

} // namespace kiln::legacy::assets
