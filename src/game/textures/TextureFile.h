#pragma once

#include "core/scene/Record.h"
#include "core/textures/TextureSettings.h"
#include "game/textures/FlipBookCue.h"

#include <memory>

namespace kiln {

class AssetCache;
class Canvas;
class Diagnostics;
class Document;
class MaterialLibrary;
struct Image;
struct LiveTexture;
struct MaterialData;

/// One .texture file as a scene has it: its last good settings, and what play has done to it.
class TextureFile {
public:
    TextureFile(std::string path, const Document& document, AssetCache& assets, Diagnostics& diagnostics);

    /// Reads it if it has changed, on disk or in the document, and says whether it had.
    /// Faults are reported, and leave it as it was.
    bool reload();

    const std::string& path() const { return m_path; }
    /// Null until it has been read without a fault.
    const TextureSettings* settings() const { return m_settings ? &*m_settings : nullptr; }
    const Record& record() const { return m_record; }
    Location locate(Name field) const;

    /// What materials hold in its place. Null while its image loads, and if it hasFailed().
    std::shared_ptr<const Image> standIn();
    /// Whether it has a fault, which has been reported.
    bool hasFailed() const { return !size(); }
    /// Null unless something holds the stand-in. Its source is for the caller to fill in.
    std::shared_ptr<LiveTexture> live() const;

    /// What a procedural texture is drawn with. For any other kind it has no shader.
    MaterialData material(MaterialLibrary& materials) const;

    /// The image that it names, once that has loaded.
    std::shared_ptr<const Image> image() const;
    /// Blocks until that image has loaded or failed.
    void waitForImage() const;

    /// Null unless it is a canvas that has loaded. It starts afresh when the file gives it another start.
    std::shared_ptr<Canvas> canvas();
    /// Null unless something has written to it.
    const Canvas* paintedCanvas() const;

    /// Undoes what play has done to it.
    void restart();

    FlipBookCue cue;

private:
    std::optional<std::string> currentText() const;
    void read(const std::string& text);
    bool usesImage() const;
    /// (0, 0) while its image loads, and nothing after a fault.
    std::optional<glm::ivec2> size() const;

    std::string m_path;
    const Document* m_document;
    AssetCache* m_assets;
    Diagnostics* m_diagnostics;
    std::optional<std::string> m_text; ///< What was last read, good or not.
    std::optional<TextureSettings> m_settings;
    Record m_record;
    std::shared_ptr<LiveTexture> m_live;
    std::shared_ptr<Canvas> m_canvas;
};

} // namespace kiln
