#include "game/materials/MaterialLibrary.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/components/Filter.h"
#include "core/components/Uniforms.h"
#include "core/formats/InlineCodec.h"
#include "core/scene/Document.h"
#include "core/textures/TextureSettings.h"
#include "core/world/World.h"
#include "game/textures/ScriptPictures.h"

#include <algorithm>

namespace kiln {

const std::array<Name, TextureSlotCount> textureFields{"base_color_texture", "metallic_roughness_texture",
                                                       "normal_texture", "occlusion_texture", "emission_texture"};

std::optional<Name> assignedPath(const Material& material, Name fieldName)
{
    const FieldInfo& field = *typeOf<Material>().find(fieldName);
    if (!typeOf<Material>().isAssigned(&material, field))
        return std::nullopt;
    return Name(field.get(&material).get<std::string>());
}

Material materialNaming(Name field, Name path)
{
    Material material;
    const Value value = path.text();
    typeOf<Material>().assign(&material, *typeOf<Material>().find(field), &value);
    return material;
}

bool usesFiles(const Material& material)
{
    return std::ranges::any_of(typeOf<Material>().fields, [&material](const FieldInfo& field) {
        return field.asset != AssetKind::None && typeOf<Material>().isAssigned(&material, field);
    });
}

MaterialLibrary::MaterialLibrary(const Document& document, AssetCache& assets, Diagnostics& diagnostics)
    : m_document(&document)
    , m_diagnostics(&diagnostics)
    , m_shaders(document, diagnostics)
    , m_textures(document, assets, diagnostics)
{}

const ProjectFiles& MaterialLibrary::files() const
{
    return m_document->files();
}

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
    if (!entry.data || entry.isStale || (entry.usesFiles && entry.revision != revision())) {
        const File last = std::exchange(entry, load(path, user));
        if (last.data && entry.data == broken() && !entry.text.empty()) {
            entry.data = last.data;
            entry.fields = last.fields;
        }
    }
    return entry.data;
}

Material MaterialLibrary::fieldsOf(Name path) const
{
    const auto found = m_files.find(path);
    return found == m_files.end() ? Material() : found->second.fields;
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
    File entry{broken(), text ? *text : std::string(), false, false, revision()};
    Diagnostics faults([this](const Diagnostic& each) { m_diagnostics->report(each); });
    const Result<SettingsFile> settings = edited ? *edited
                                          : text ? SettingsFile::parse(typeOf<Material>(), *text, path.text(), faults)
                                                 : Result<SettingsFile>(text.error());
    if (!settings)
        faults.error(settings.error());
    if (faults.hasErrors())
        return entry;

    MaterialData data;
    const auto locate = [&](FieldKey key) { return Location{path.text(), settings->record.lineOf(key)}; };
    applyLayer(*settings, locate, data, entry);
    if (const auto changed = m_changes.empty() ? m_changes.end() : m_changes.find(files.identify(path.text()));
        changed != m_changes.end())
        applyLayer(changed->second, locate, data, entry);
    entry.data = std::make_shared<const MaterialData>(std::move(data));
    return entry;
}

void MaterialLibrary::applyLayer(const SettingsFile& layer, const KeyLocator& locate, MaterialData& data, File& entry)
{
    Material fields;
    layer.applyTo(&fields);
    layer.applyTo(&entry.fields);
    data = overridden(data, fields, [&locate](Name field) { return locate(FieldKey::bare(field)); });
    entry.usesFiles = entry.usesFiles || usesFiles(fields);
    for (const Record::Entry& each : layer.record.entries()) {
        if (!each.key.isUniform() || each.key.isComponent() || each.value.type() == Value::Type::Raw)
            continue;
        setUniform(data, each.key.field, each.value, locate(each.key));
        entry.usesFiles = entry.usesFiles || each.value.type() == Value::Type::String;
    }
}

MaterialData MaterialLibrary::overridden(const MaterialData& base, const Material& overrides, const Locator& locate)
{
    MaterialData data = base;
    if (usesFiles(overrides)) {
        for (std::size_t slot = 0; slot < TextureSlotCount; ++slot) {
            if (const std::optional<Name> path = assignedPath(overrides, textureFields[slot]))
                data.textures[slot].image = m_textures.image(*path, locate(textureFields[slot]), slot == BaseColorSlot);
        }
        setShader(data, overrides, locate);
    }

    // After the shader, whose modes give way to these.
    const TypeInfo& type = typeOf<Material>();
    Material merged{data.surface};
    for (const FieldInfo& field : type.fields) {
        if (type.isAssigned(&overrides, field))
            field.set(&merged, field.get(&overrides));
    }
    data.surface = static_cast<const Surface&>(merged);
    return data;
}

void MaterialLibrary::setShader(MaterialData& data, const Material& overrides, const Locator& locate)
{
    ShaderLibrary::Paths paths;
    bool changes = false;
    bool namesStage = false;
    for (std::size_t index = 0; index < paths.size(); ++index) {
        const CustomShader::Part& part = CustomShader::parts[index];
        const std::optional<Name> assigned = assignedPath(overrides, part.field);
        paths[index] = assigned.value_or(data.shader ? Name((*data.shader.*part.source).file) : Name());
        changes = changes || assigned;
        namesStage = namesStage || (assigned && !assigned->empty() && part.source != &CustomShader::surface);
    }
    if (!changes)
        return;

    // A surface shader takes the place of inherited stages, and a stage that of an inherited surface shader.
    if (!overrides.surface.empty()) {
        if (namesStage)
            m_diagnostics->warning(
                {locate("surface"), "a material has a surface shader or stages, so its stages are ignored"});
        std::fill(paths.begin(), paths.end() - 1, Name());
    } else if (namesStage) {
        paths.back() = {};
    }
    const bool hasShader = !std::ranges::all_of(paths, &Name::empty);
    exchangeShader(data, hasShader ? m_shaders.shader(paths, locate) : nullptr);
    data.broken = data.broken || (hasShader && !data.shader);
}

void MaterialLibrary::exchangeShader(MaterialData& data, std::shared_ptr<const CustomShader> shader)
{
    if (const std::shared_ptr<const CustomShader> old = std::exchange(data.shader, std::move(shader))) {
        m_shaders.modesOf(*old).removeFrom(data.surface);
        // Values stay for the uniforms that the two have in common, unless they are the old one's own defaults.
        std::erase_if(data.uniforms, [&](const Uniform& each) {
            const ShaderParameter* was = old->findParameter(each.name);
            return was && (each.location == was->location || !data.shader || !data.shader->findParameter(each.name));
        });
    }
    if (!data.shader)
        return;
    m_shaders.modesOf(*data.shader).applyTo(data.surface);
    for (const ShaderParameter& parameter : data.shader->parameters) {
        const FieldInfo& field = parameter.field;
        if (parameter.isSampler() && field.defaultValue != Value("")
            && std::ranges::count(data.uniforms, field.name, &Uniform::name) == 0)
            setUniform(data, field.name, field.defaultValue, parameter.location);
    }
}

void MaterialLibrary::setUniform(MaterialData& material, Name name, const Value& value, const Location& place)
{
    std::erase_if(material.uniforms, [name](const Uniform& each) { return each.name == name; });
    Uniform& uniform = material.uniforms.emplace_back(Uniform{name, value, {}, place});
    const ShaderParameter* parameter = material.shader ? material.shader->findParameter(name) : nullptr;
    const auto* path = value.getIf<std::string>();
    if (!path || (parameter && !parameter->isSampler()))
        return;
    const auto isNamed = [path](Name field) { return *path == concat(ScriptPictures::prefix, field); };
    const auto own =
        path->starts_with(ScriptPictures::prefix) ? std::ranges::find_if(textureFields, isNamed) : textureFields.end();
    if (own != textureFields.end())
        uniform.texture = material.textures[own - textureFields.begin()];
    else
        uniform.texture.image = m_textures.image(*path, place, true);
}

MaterialData MaterialLibrary::forObject(Object object, const MaterialData& base, const KeyLocator& locate)
{
    const auto* overrides = object.find<Material>();
    const auto locateField = [&locate](Name field) { return locate({typeOf<Material>().name, field}); };
    MaterialData material = overrides ? overridden(base, *overrides, locateField) : base;
    if (const auto* uniforms = object.find<Uniforms>()) {
        // Those that the material lacks may be meant for the object's screen filter.
        const bool areShared = material.shader && object.find<Filter>();
        for (const auto& [name, value] : uniforms->entries) {
            if (!areShared || material.shader->findParameter(name) || name.text().ends_with(']'))
                setUniform(material, name, value, locate(FieldKey::uniform(name)));
        }
    }
    if (!material.shader)
        return material;
    for (const ShaderParameter& parameter : material.shader->parameters) {
        const FieldKey key = FieldKey::property(parameter.property);
        if (const std::optional<Value> value = key.isComponent() ? std::nullopt : object.get(key)) {
            if (numbersIn(*value).empty())
                m_diagnostics->warning(
                    {locate(key), concat("the shader needs a number in ", key.text(), ", not text")});
            else
                setUniform(material, parameter.field.name, *value, locate(key));
        }
    }
    return material;
}

Result<> MaterialLibrary::change(Name path, FieldKey key, const Value& value)
{
    if (const auto found = m_document->files().resolve(path.text()); !found)
        return found.error();
    const TypeInfo& type = typeOf<Material>();
    if (key.isComponent() || (!key.isUniform() && (!key.group.empty() || !type.find(key.field))))
        return Error{{},
                     concat("a material has no field '", key.text(), '\'', didYouMean(key.text(), type.fieldNames()))};
    SettingsFile& changes =
        m_changes.try_emplace(m_document->files().identify(path.text()), SettingsFile{&type}).first->second;
    const Result<Value> checked = changes.check(key, value);
    if (!checked)
        return checked.error();
    if (changes.record.exchange(key, *checked) != *checked)
        fileEdited(path);
    return {};
}

std::string MaterialLibrary::changes() const
{
    std::string text;
    for (const auto& [path, changes] : m_changes) {
        for (const Record::Entry& entry : changes.record.entries())
            text += encode(Edit(SetMaterialField{path, entry.key, entry.value})) + '\n';
    }
    return text;
}

void MaterialLibrary::setChanges(std::string_view text)
{
    for (const auto& [path, changes] : std::exchange(m_changes, {}))
        fileEdited(path);
    for (const std::string_view line : split(text, '\n')) {
        const Result<Edit> edit = decodeEdit(line);
        const auto* set = edit ? std::get_if<SetMaterialField>(&*edit) : nullptr;
        if (const Result<> changed = set && set->value ? change(set->file, set->key, *set->value) : Result<>();
            !changed)
            m_diagnostics->warning(changed.error());
    }
}

void MaterialLibrary::fileEdited(Name path)
{
    if (isTextureFile(path.text()))
        return m_textures.reloadChanged();
    const ProjectFiles& files = m_document->files();
    const std::string edited = files.identify(path.text());
    for (auto& [each, file] : m_files)
        file.isStale = file.isStale || files.identify(each.text()) == edited;
    ++m_revision;
}

void MaterialLibrary::reloadChanged()
{
    for (auto& [path, file] : m_files) {
        if (!file.isStale && textOnDisk(path) != file.text) {
            m_diagnostics->withdraw(path.text());
            file.isStale = true;
            ++m_revision;
        }
    }
    m_shaders.reloadChanged();
    m_textures.reloadChanged();
}

std::string MaterialLibrary::textOnDisk(Name path) const
{
    const Result<std::string> text = m_document->files().readText(path.text());
    return text ? *text : std::string();
}

std::uint64_t MaterialLibrary::revision() const
{
    return m_revision + m_shaders.revision() + m_textures.revision();
}

} // namespace kiln
