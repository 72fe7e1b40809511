#include "game/materials/TextureLibrary.h"

#include "core/assets/AssetCache.h"
#include "core/base/Diagnostics.h"
#include "core/scene/Document.h"
#include "game/textures/ScriptPictures.h"
#include "game/textures/TextureFile.h"

namespace kiln {

TextureLibrary::TextureLibrary(const Document& document, AssetCache& assets, Diagnostics& diagnostics)
    : m_document(&document)
    , m_assets(&assets)
    , m_diagnostics(&diagnostics)
    , m_scriptPictures(std::make_unique<ScriptPictures>())
{}

TextureLibrary::~TextureLibrary() = default;

std::shared_ptr<const Image> TextureLibrary::image(Name path, const Location& user, bool isColor)
{
    static const auto placeholder = std::make_shared<const Image>(Image::placeholder());
    if (path.empty())
        return nullptr;
    if (path.text().starts_with(ScriptPictures::prefix))
        return m_scriptPictures->standIn(path.text());
    if (!isTextureFile(path.text())) {
        const AssetCache::Asset<Image>& asset = m_assets->image(path, user);
        return asset.failed && isColor ? placeholder : asset.data;
    }

    const bool isNewSpelling = !m_filesByPath.contains(path);
    TextureFile& texture = file(path);
    if (isNewSpelling || !texture.settings()) {
        if (const auto found = m_document->files().resolve(path.text(), user, *m_diagnostics); !found)
            m_diagnostics->warning({user, found.error().text()});
    }
    const std::shared_ptr<const Image> standIn = texture.standIn();
    return isColor && texture.hasFailed() ? placeholder : standIn;
}

TextureFile& TextureLibrary::file(Name path)
{
    if (const auto known = m_filesByPath.find(path); known != m_filesByPath.end())
        return *known->second;
    const std::string identity = m_document->files().identify(path.text());
    TextureFile*& shared = m_filesByPath[identity];
    if (!shared) {
        m_files.push_back(std::make_unique<TextureFile>(identity, *m_document, *m_assets, *m_diagnostics));
        shared = m_files.back().get();
    }
    return *(m_filesByPath[path] = shared);
}

Result<Canvas*> TextureLibrary::canvas(Name path)
{
    if (isTextureFile(path.text())) {
        TextureFile& texture = file(path);
        texture.waitForImage();
        if (const std::shared_ptr<Canvas> found = texture.canvas())
            return found.get();
        if (texture.hasFailed())
            return Error{{path.text()}, "this texture cannot be loaded"};
    }
    return Error{{path.text()}, "this is not a .texture file whose kind is \"canvas\""};
}

void TextureLibrary::restart()
{
    for (const std::unique_ptr<TextureFile>& each : m_files)
        each->restart();
    m_scriptPictures->clear();
}

void TextureLibrary::reloadChanged()
{
    for (const std::unique_ptr<TextureFile>& each : m_files) {
        if (each->reload())
            ++m_revision;
    }
}

std::uint64_t TextureLibrary::revision() const
{
    return m_revision + m_assets->revision() + m_scriptPictures->revision();
}

} // namespace kiln
