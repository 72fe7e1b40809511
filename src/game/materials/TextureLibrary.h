#pragma once

#include "core/base/Name.h"
#include "core/base/Result.h"

#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

namespace kiln {

class AssetCache;
class Canvas;
class Diagnostics;
class Document;
class ScriptPictures;
class TextureFile;
struct Image;

/// Finds the image that a path in a material stands for: an image file's, or the stand-in for a .texture file.
class TextureLibrary {
public:
    TextureLibrary(const Document& document, AssetCache& assets, Diagnostics& diagnostics);
    ~TextureLibrary();

    /// Null for no path, and until the image has loaded. If it fails, a colour gets the placeholder.
    /// A stand-in has a size and no pixels, and is drawn for as long as something holds it.
    std::shared_ptr<const Image> image(Name path, const Location& user, bool isColor);

    /// The one TextureFile for all spellings of a path. It lasts as long as the library.
    TextureFile& file(Name path);
    /// All that were asked for, oldest first.
    const std::vector<std::unique_ptr<TextureFile>>& files() const { return m_files; }
    /// See Canvases::find().
    Result<Canvas*> canvas(Name path);
    ScriptPictures& scriptPictures() { return *m_scriptPictures; }
    /// Puts canvases and flip-books back to how a scene starts, and drops what scripts have made.
    void restart();

    /// Reads again the .texture files that have changed, on disk or in the document.
    void reloadChanged();
    /// Rises whenever image() may give something else than before.
    std::uint64_t revision() const;

private:
    const Document* m_document;
    AssetCache* m_assets;
    Diagnostics* m_diagnostics;
    std::vector<std::unique_ptr<TextureFile>> m_files;
    std::unordered_map<Name, TextureFile*> m_filesByPath;
    std::unique_ptr<ScriptPictures> m_scriptPictures;
    std::uint64_t m_revision = 0;
};

} // namespace kiln
