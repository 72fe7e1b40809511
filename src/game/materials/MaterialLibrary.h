#pragma once

#include "core/assets/MaterialData.h"
#include "core/components/Material.h"
#include "core/formats/SettingsFile.h"
#include "game/materials/ShaderLibrary.h"
#include "game/materials/TextureLibrary.h"

#include <unordered_map>

namespace kiln {

class Object;
class ProjectFiles;

/// Makes what the renderer draws with out of .material files and Material components, and shares it.
class MaterialLibrary {
public:
    /// Where one of a material's fields was set.
    using Locator = ShaderLibrary::Locator;
    using KeyLocator = std::function<Location(FieldKey key)>;

    MaterialLibrary(const Document& document, AssetCache& assets, Diagnostics& diagnostics);

    const ProjectFiles& files() const;
    ShaderLibrary& shaders() { return m_shaders; }
    TextureLibrary& textures() { return m_textures; }

    /// White, for a mesh that has no material.
    static const std::shared_ptr<const MaterialData>& plain();
    /// In the error colour.
    static const std::shared_ptr<const MaterialData>& broken();

    /// The same pointer for as long as nothing in it changes. Textures are left out until they have loaded.
    /// A file that an edit has spoilt is reported, and stays as it was.
    const std::shared_ptr<const MaterialData>& file(Name path, const Location& user);
    /// The fields that file() last gave a material, change() included.
    Material fieldsOf(Name path) const;
    /// `base` with the fields that are set in `overrides`.
    MaterialData overridden(const MaterialData& base, const Material& overrides, const Locator& locate);
    /// `base` with an object's Material component, its `uniforms`, and the properties that the shader follows.
    MaterialData forObject(Object object, const MaterialData& base, const KeyLocator& locate);
    /// Gives a uniform a value, in place of any that it has. Text names an image; "script:normal_texture" and
    /// the like name the material's own.
    void setUniform(MaterialData& material, Name name, const Value& value, const Location& place);

    /// For play: lays a value over what a material's file gives.
    Result<> change(Name path, FieldKey key, const Value& value);
    /// All such values, for a saved game. Setting the empty text forgets them.
    std::string changes() const;
    void setChanges(std::string_view text);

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
        bool isStale = false;
        std::uint64_t revision = 0;
        Material fields;
    };

    File load(Name path, const Location& user);
    /// Lays one of a material's layers, its file or its changes, over `data`.
    void applyLayer(const SettingsFile& layer, const KeyLocator& locate, MaterialData& data, File& entry);
    void setShader(MaterialData& data, const Material& overrides, const Locator& locate);
    void exchangeShader(MaterialData& data, std::shared_ptr<const CustomShader> shader);
    std::string textOnDisk(Name path) const;

    const Document* m_document;
    Diagnostics* m_diagnostics;
    ShaderLibrary m_shaders;
    TextureLibrary m_textures;
    std::unordered_map<Name, File> m_files;
    std::map<std::string, SettingsFile> m_changes; ///< By the one spelling of each path.
    std::uint64_t m_revision = 0;
};

/// The fields of Material that name images, in the order of TextureSlot.
extern const std::array<Name, TextureSlotCount> textureFields;

/// The path that a field is set to, which may be empty; nothing if the field is not set.
std::optional<Name> assignedPath(const Material& material, Name field);

/// Overrides that set only this field, which names a file.
Material materialNaming(Name field, Name path);

/// Whether a material names any texture or shader.
bool usesFiles(const Material& material);

} // namespace kiln
