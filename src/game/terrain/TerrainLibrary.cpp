#include "game/terrain/TerrainLibrary.h"

#include "core/base/Diagnostics.h"
#include "core/formats/TerrainFile.h"
#include "core/scene/Document.h"

namespace kiln {

void TerrainLibrary::serve(const Document& document, Diagnostics& diagnostics)
{
    m_document = &document;
    m_diagnostics = &diagnostics;
}

const TerrainLibrary::File& TerrainLibrary::file(Name path, const Location& user)
{
    static const File flat{std::make_shared<const Heightmap>()};
    if (path.empty())
        return flat;
    File& entry = m_files[path];
    if (!entry.map) {
        entry = {.map = flat.map, .isStandIn = true};
        std::ignore = m_document->files().resolve(path.text(), user, *m_diagnostics); // Warns of its letter case.
        reload(path, entry);
    }
    if (!entry.text)
        m_diagnostics->warning({user, entry.fault->text()});
    return entry;
}

void TerrainLibrary::fileEdited(Name path)
{
    const ProjectFiles& files = m_document->files();
    for (auto& [each, entry] : m_files) {
        if (files.identify(each.text()) == files.identify(path.text()))
            reload(each, entry);
    }
}

void TerrainLibrary::reloadChanged()
{
    for (auto& [path, entry] : m_files)
        reload(path, entry);
}

void TerrainLibrary::reload(Name path, File& file)
{
    const bool isFirst = !file.text && !file.fault;
    const Result<std::string> text = m_document->text(path.text());
    if (!isFirst) {
        if (text ? file.text == *text : !file.text)
            return;
        m_diagnostics->withdraw(path.text());
        ++m_revision;
    }

    file.text = text ? std::optional(*text) : std::nullopt;
    Result<Heightmap> map = text ? parseTerrain(*text, path.text(), *m_diagnostics) : text.error();
    file.fault = map ? std::nullopt : std::optional(map.error());
    if (map) {
        file.map = std::make_shared<const Heightmap>(std::move(*map));
        file.isStandIn = false;
    } else if (text) {
        m_diagnostics->error(map.error());
    }
}

} // namespace kiln
