#include "game/textures/TextureFile.h"

#include "core/assets/AssetCache.h"
#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/components/Material.h"
#include "core/scene/Document.h"
#include "core/textures/Canvas.h"
#include "core/textures/LiveTexture.h"
#include "game/materials/MaterialLibrary.h"

namespace kiln {
namespace {

using Kind = TextureSettings::Kind;

TextureWrap wrapOf(const TextureSettings& settings)
{
    switch (settings.wrap) {
    case TextureSettings::Wrap::Repeat: return TextureWrap::Repeat;
    case TextureSettings::Wrap::Clamp: return TextureWrap::Clamp;
    case TextureSettings::Wrap::Mirror: return TextureWrap::Mirror;
    case TextureSettings::Wrap::Auto: break;
    }
    return settings.kind == Kind::Procedural ? TextureWrap::Repeat : TextureWrap::Clamp;
}

/// What a texture of its kind cannot do without, if it lacks that.
std::string_view lackOf(const TextureSettings& settings)
{
    if (settings.kind == Kind::Procedural && settings.surface.empty() && settings.fragment.empty())
        return "a procedural texture needs a `surface` or a `fragment`; for any other, set `kind`";
    if (settings.kind == Kind::Camera && settings.camera.empty())
        return "this texture needs the name of a `camera`";
    if (settings.kind == Kind::FlipBook && settings.image.empty())
        return "a flip-book needs an `image` with its frames";
    return {};
}

} // namespace

TextureFile::TextureFile(std::string path, const Document& document, AssetCache& assets, Diagnostics& diagnostics)
    : m_path(std::move(path))
    , m_document(&document)
    , m_assets(&assets)
    , m_diagnostics(&diagnostics)
{
    reload();
}

bool TextureFile::reload()
{
    const std::optional<std::string> text = currentText();
    if (std::exchange(m_text, text) == text)
        return false;
    m_diagnostics->withdraw(m_path);
    if (text)
        read(*text);
    else
        m_diagnostics->warning({{m_path}, "this file can no longer be read, so the texture stays as it was"});
    return true;
}

std::optional<std::string> TextureFile::currentText() const
{
    if (const SettingsFile* edited = m_document->editedMaterial(m_path))
        return edited->canonicalText();
    const Result<std::string> text = m_document->text(m_path);
    return text ? std::optional(*text) : std::nullopt;
}

void TextureFile::read(const std::string& text)
{
    m_diagnostics->withdraw(m_path);
    Diagnostics faults([this](const Diagnostic& each) { m_diagnostics->report(each); });
    Result<SettingsFile> file = SettingsFile::parse(typeOf<TextureSettings>(), text, m_path, faults);
    if (!file)
        faults.error(file.error());
    if (faults.hasErrors())
        return;

    TextureSettings settings;
    file->applyTo(&settings);
    if (m_settings && m_settings->kind != settings.kind)
        m_live.reset();
    m_settings = settings;
    m_record = std::move(file->record);
    if (const std::string_view lack = lackOf(settings); !lack.empty())
        m_diagnostics->warning({locate("kind"), std::string(lack)});
    if (settings.kind == Kind::FlipBook && settings.frames > settings.frameCount())
        m_diagnostics->warning({locate("frames"), concat("the sheet has only ", settings.frameCount(), " cells")});
}

Location TextureFile::locate(Name field) const
{
    return {m_path, m_record.lineOf(FieldKey::bare(field))};
}

bool TextureFile::usesImage() const
{
    return m_settings && !m_settings->image.empty()
           && (m_settings->kind == Kind::Canvas || m_settings->kind == Kind::FlipBook);
}

std::optional<glm::ivec2> TextureFile::size() const
{
    if (!m_settings || !lackOf(*m_settings).empty())
        return std::nullopt;
    if (!usesImage())
        return glm::ivec2(m_settings->width, m_settings->height);
    const auto refuse = [this](const std::string& cause) {
        m_diagnostics->warning({locate("image"), cause});
        return std::nullopt;
    };
    if (isTextureFile(m_settings->image.text()))
        return refuse("this needs an image file, not another .texture");

    const AssetCache::Asset<Image>& asset = m_assets->image(m_settings->image, locate("image"));
    if (!asset.data)
        return asset.failed ? std::nullopt : std::optional(glm::ivec2(0));
    const glm::ivec2 cells =
        m_settings->kind == Kind::FlipBook ? glm::ivec2(m_settings->columns, m_settings->rows) : glm::ivec2(1);
    const glm::ivec2 cell = glm::ivec2(asset.data->width, asset.data->height) / cells;
    if (cell != glm::clamp(cell, 1, TextureSettings::longestSide)) {
        return refuse(concat("this would make a texture of ", cell.x, 'x', cell.y, " pixels; sides may be from 1 to ",
                             TextureSettings::longestSide));
    }
    return cell;
}

std::shared_ptr<const Image> TextureFile::standIn()
{
    const glm::ivec2 wanted = size().value_or(glm::ivec2(0));
    if (wanted.x == 0) {
        m_live.reset();
        return nullptr;
    }
    const TextureWrap wrap = wrapOf(*m_settings);
    if (live() && m_live->size == wanted && m_live->wrap == wrap && m_live->smooth == m_settings->smooth)
        return m_live->standIn.lock();
    auto made = std::make_shared<const Image>(Image{wanted.x, wanted.y, {}});
    m_live = std::make_shared<LiveTexture>(LiveTexture{m_path, made, wanted, wrap, m_settings->smooth, {}});
    return made;
}

std::shared_ptr<LiveTexture> TextureFile::live() const
{
    return m_live && !m_live->standIn.expired() ? m_live : nullptr;
}

MaterialData TextureFile::material(MaterialLibrary& materials) const
{
    if (!m_settings || m_settings->kind != Kind::Procedural)
        return {};
    const Material fields = m_settings->surface.empty() ? materialNaming("fragment", m_settings->fragment)
                                                        : materialNaming("surface", m_settings->surface);

    // These modes pass the shader's colour and alpha on as they are.
    const MaterialData base{.surface = {.shading = Shading::Unlit, .alphaMode = AlphaMode::Blend}};
    MaterialData made = materials.overridden(base, fields, [this](Name field) { return locate(field); });
    for (const Record::Entry& each : m_record.entries()) {
        if (each.key.isUniform() && !each.key.isComponent() && each.value.type() != Value::Type::Raw)
            materials.setUniform(made, each.key.field, each.value, {m_path, each.line});
    }
    return made;
}

std::shared_ptr<const Image> TextureFile::image() const
{
    return usesImage() && size() ? m_assets->image(m_settings->image, {}).data : nullptr;
}

void TextureFile::waitForImage() const
{
    while (size() == glm::ivec2(0))
        m_assets->wait(std::chrono::milliseconds(10));
}

std::shared_ptr<Canvas> TextureFile::canvas()
{
    const glm::ivec2 wanted = size().value_or(glm::ivec2(0));
    if (wanted.x == 0 || m_settings->kind != Kind::Canvas)
        return nullptr;
    const Canvas::Start start{wanted, Canvas::encode(m_settings->color), image()};
    if (!m_canvas || m_canvas->start() != start)
        m_canvas = std::make_shared<Canvas>(start);
    return m_canvas;
}

const Canvas* TextureFile::paintedCanvas() const
{
    return m_canvas && m_canvas->isPainted() ? m_canvas.get() : nullptr;
}

void TextureFile::restart()
{
    cue = {};
    if (paintedCanvas())
        m_canvas->reset();
}

} // namespace kiln
