#include "game/draw/MaterialLibrary.h"

#include "core/assets/AssetCache.h"
#include "core/base/Diagnostics.h"
#include "core/components/Material.h"
#include "core/scene/Document.h"

#include <algorithm>

namespace kiln {
namespace {

/// The fields that name files, in the order of TextureSlot.
const std::array<Name, TextureSlotCount> textureFields{"base_color_texture", "metallic_roughness_texture",
                                                       "normal_texture", "occlusion_texture", "emission_texture"};
const std::array<std::pair<Name, ShaderSource CustomShader::*>, 3> stageFields{
    {{"vertex", &CustomShader::vertex}, {"geometry", &CustomShader::geometry}, {"fragment", &CustomShader::fragment}}};

/// The path that a field is set to, which may be empty; nothing if the field is not set.
std::optional<Name> assignedPath(const Material& material, Name fieldName)
{
    const FieldInfo& field = *typeOf<Material>().find(fieldName);
    if (!typeOf<Material>().isAssigned(&material, field))
        return std::nullopt;
    return Name(field.get(&material).get<std::string>());
}

} // namespace

bool usesFiles(const Material& material)
{
    return std::ranges::any_of(typeOf<Material>().fields, [&material](const FieldInfo& field) {
        return field.asset != AssetKind::None && typeOf<Material>().isAssigned(&material, field);
    });
}

MaterialLibrary::MaterialLibrary(const Document& document, AssetCache& assets, Diagnostics& diagnostics)
    : m_document(&document)
    , m_assets(&assets)
    , m_diagnostics(&diagnostics)
{}

const std::shared_ptr<const MaterialData>& MaterialLibrary::plain()
{
    static const auto material = std::make_shared<const MaterialData>();
    return material;
}

const std::shared_ptr<const MaterialData>& MaterialLibrary::broken()
{
    static const auto material = std::make_shared<const MaterialData>(MaterialData{.broken = true});
    return material;
}

const std::shared_ptr<const MaterialData>& MaterialLibrary::file(Name path, const Location& user)
{
    File& entry = m_files[path];
    if (!entry.data || (entry.usesFiles && entry.revision != revision()))
        entry = load(path, user);
    return entry.data;
}

MaterialLibrary::File MaterialLibrary::load(Name path, const Location& user)
{
    const ProjectFiles& files = m_document->files();
    const SettingsFile* edited = m_document->editedMaterial(path);
    if (const auto found = files.resolve(path.text(), user, *m_diagnostics); !found && !edited) {
        m_diagnostics->warning({user, found.error().text()});
        return {broken()};
    }

    const Result<std::string> text = files.readText(path.text());
    File entry{broken(), text ? *text : std::string(), false, revision()};
    Diagnostics faults([this](const Diagnostic& each) { m_diagnostics->report(each); });
    const Result<SettingsFile> settings = edited ? *edited
                                          : text ? SettingsFile::parse(typeOf<Material>(), *text, path.text(), faults)
                                                 : Result<SettingsFile>(text.error());
    if (!settings)
        faults.error(settings.error());
    if (faults.hasErrors())
        return entry;

    Material fields;
    settings->applyTo(&fields);
    const auto locate = [&](Name field) {
        return Location{path.text(), settings->record.lineOf(FieldKey::bare(field))};
    };
    MaterialData data = overridden({}, fields, locate);
    entry.usesFiles = usesFiles(fields);
    for (const Record::Entry& each : settings->record.entries()) {
        if (each.key.group.text() != "uniforms" || each.key.isComponent() || each.value.type() == Value::Type::Raw)
            continue;
        Uniform& uniform =
            data.uniforms.emplace_back(Uniform{each.key.field, each.value, {}, {path.text(), each.line}});
        if (const auto* imagePath = each.value.getIf<std::string>()) {
            uniform.texture.image = image(*imagePath, uniform.location, true);
            entry.usesFiles = true;
        }
    }
    entry.data = std::make_shared<const MaterialData>(std::move(data));
    return entry;
}

MaterialData MaterialLibrary::overridden(const MaterialData& base, const Material& overrides, const Locator& locate)
{
    const TypeInfo& type = typeOf<Material>();
    Material merged{base.surface};
    for (const FieldInfo& field : type.fields) {
        if (type.isAssigned(&overrides, field))
            field.set(&merged, field.get(&overrides));
    }
    MaterialData data = base;
    data.surface = static_cast<const Surface&>(merged);
    if (!usesFiles(overrides))
        return data;

    for (std::size_t slot = 0; slot < TextureSlotCount; ++slot) {
        if (const std::optional<Name> path = assignedPath(overrides, textureFields[slot]))
            data.textures[slot].image = image(*path, locate(textureFields[slot]), slot == BaseColorSlot);
    }
    CustomShader shader = base.shader ? *base.shader : CustomShader();
    bool hasStage = false;
    for (const auto& [field, stage] : stageFields) {
        if (const std::optional<Name> path = assignedPath(overrides, field))
            setStage(shader.*stage, *path, locate(field), data);
        hasStage = hasStage || !(shader.*stage).file.empty();
    }
    data.shader = hasStage ? std::make_shared<const CustomShader>(std::move(shader)) : nullptr;
    return data;
}

std::shared_ptr<const Image> MaterialLibrary::image(Name path, const Location& user, bool isColor)
{
    static const auto placeholder = std::make_shared<const Image>(Image::placeholder());
    if (path.empty())
        return nullptr;
    const AssetCache::Asset<Image>& asset = m_assets->image(path, user);
    return asset.failed && isColor ? placeholder : asset.data;
}

void MaterialLibrary::setStage(ShaderSource& stage, Name path, const Location& user, MaterialData& material)
{
    stage = {};
    if (path.empty())
        return;
    auto found = m_shaderTexts.find(path);
    if (found == m_shaderTexts.end()) {
        const auto file = m_document->files().resolve(path.text(), user, *m_diagnostics);
        found = m_shaderTexts.emplace(path, file ? m_document->files().readText(path.text()) : file.error()).first;
    }
    if (const Result<std::string>& text = found->second) {
        stage = {path.text(), *text};
    } else {
        m_diagnostics->error({user, text.error().text()});
        material.broken = true;
    }
}

void MaterialLibrary::fileEdited(Name path)
{
    const ProjectFiles& files = m_document->files();
    const std::string edited = files.identify(path.text());
    std::erase_if(m_files, [&](const auto& each) { return files.identify(each.first.text()) == edited; });
    ++m_revision;
}

void MaterialLibrary::reloadChanged()
{
    const auto materials =
        std::erase_if(m_files, [this](const auto& each) { return textOnDisk(each.first) != each.second.text; });
    const auto shaders = std::erase_if(m_shaderTexts, [this](const auto& each) {
        return textOnDisk(each.first) != (each.second ? *each.second : std::string());
    });
    m_revision += materials + shaders;
}

std::string MaterialLibrary::textOnDisk(Name path) const
{
    const Result<std::string> text = m_document->files().readText(path.text());
    return text ? *text : std::string();
}

std::uint64_t MaterialLibrary::revision() const
{
    return m_revision + m_assets->revision();
}

} // namespace kiln
