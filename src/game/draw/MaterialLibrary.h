#pragma once

#include "core/assets/MaterialData.h"

#include <functional>
#include <unordered_map>

namespace kiln {

class AssetCache;
class Diagnostics;
class Document;
struct Material;

/// Makes what the renderer draws with out of .material files and Material components, and shares it.
class MaterialLibrary {
public:
    /// Where one of a material's fields was set.
    using Locator = std::function<Location(Name field)>;

    MaterialLibrary(const Document& document, AssetCache& assets, Diagnostics& diagnostics);

    /// White, for a mesh that has no material.
    static const std::shared_ptr<const MaterialData>& plain();
    /// In the error colour.
    static const std::shared_ptr<const MaterialData>& broken();

    /// The same pointer for as long as nothing in it changes. Textures are left out until they have loaded.
    const std::shared_ptr<const MaterialData>& file(Name path, const Location& user);

    /// `base` with the fields that are set in `overrides`.
    MaterialData overridden(const MaterialData& base, const Material& overrides, const Locator& locate);

    /// Call after an Edit to a material file.
    void fileEdited(Name path);
    /// Forgets the materials and shaders whose files have changed.
    void reloadChanged();

    /// Rises whenever these functions may give something else than before.
    std::uint64_t revision() const;

private:
    struct File {
        std::shared_ptr<const MaterialData> data;
        std::string text;       ///< What was on disk.
        bool usesFiles = false; ///< It is then out of date once revision() passes `revision`.
        std::uint64_t revision = 0;
    };

    File load(Name path, const Location& user);
    std::shared_ptr<const Image> image(Name path, const Location& user, bool isColor);
    void setStage(ShaderSource& stage, Name path, const Location& user, MaterialData& material);
    std::string textOnDisk(Name path) const;

    const Document* m_document;
    AssetCache* m_assets;
    Diagnostics* m_diagnostics;
    std::unordered_map<Name, File> m_files;
    std::unordered_map<Name, Result<std::string>> m_shaderTexts;
    std::uint64_t m_revision = 0;
};

/// Whether a material names any texture or shader.
bool usesFiles(const Material& material);

} // namespace kiln
