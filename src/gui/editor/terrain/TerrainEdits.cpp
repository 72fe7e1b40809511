#include "gui/editor/terrain/TerrainEdits.h"

#include "core/files/FileIo.h"
#include "core/formats/TerrainFile.h"
#include "core/scene/Document.h"
#include "core/scene/SceneEdits.h"
#include "game/draw/Stage.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/content/ObjectPreset.h"
#include "gui/editor/content/project/FreePath.h"
#include "gui/editor/terrain/Ground.h"

#include <QImageReader>

#include <bit>

namespace kiln {
namespace {

constexpr int longestImageSide = 8193;
constexpr int mostImportedCells = 512;

Heightmap starterHills()
{
    Heightmap map;
    for (int y = 0; y <= map.cells; ++y) {
        for (int x = 0; x <= map.cells; ++x) {
            const glm::vec2 place = glm::vec2(x, y) * 2.0f / static_cast<float>(map.cells) - 1.0f;
            const float waves = 3.0f + 2.2f * std::sin(5 * place.x + 1) * std::cos(4 * place.y)
                                + 0.7f * std::sin(11 * place.x + 3 * std::sin(7 * place.y));
            const float height = waves * glm::smoothstep(0.3f, 0.9f, glm::length(place));
            map.heights[map.indexOf({x, y})] = height;
            map.shares[1][map.indexOf({x, y})] = glm::smoothstep(4.2f, 5.2f, height);
        }
    }
    return map;
}

/// Gives its path.
Result<std::string> writeNewTerrain(Workspace& workspace, const std::string& objectName, const Heightmap& map)
{
    const ProjectFiles& files = workspace.document().files();
    std::string path = freePath(files, "terrains", objectName, ".terrain");
    if (const Result<> written = writeIntoProject(files, path, terrainText(map)); !written)
        return written.error();
    workspace.reloadAssets(); // In case the file was missed before.
    return path;
}

/// With 16 bits a channel, which is why this does not go through the importer.
Result<QImage> readHeightImage(const QString& file)
{
    QImageReader reader(file);
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > longestImageSide)
        return Error{{file.toStdString()}, concat("an image of heights may have sides up to ", longestImageSide)};
    const QImage image = reader.read();
    if (image.isNull())
        return Error{{file.toStdString()},
                     "this image cannot be read: " + reader.errorString().toLower().toStdString()};
    return image;
}

/// From 0 to 1, at a place that is from 0 to 1 from the top left.
float greyAt(const QImage& image, glm::vec2 place)
{
    const glm::ivec2 last(image.width() - 1, image.height() - 1);
    const glm::vec2 exact = place * glm::vec2(last);
    const auto grey = [&](int x, int y) {
        const glm::ivec2 pixel = glm::min(glm::ivec2(exact) + glm::ivec2(x, y), last);
        const QColor color = image.pixelColor(pixel.x, pixel.y);
        return static_cast<float>(color.redF() + color.greenF() + color.blueF()) / 3;
    };
    const glm::vec2 blend = glm::fract(exact);
    return glm::mix(glm::mix(grey(0, 0), grey(1, 0), blend.x), glm::mix(grey(0, 1), grey(1, 1), blend.x), blend.y);
}

} // namespace

void addTerrain(Workspace& workspace, glm::vec3 position)
{
    const Result<std::string> path =
        writeNewTerrain(workspace, uniqueName(workspace.scene(), "Terrain"), starterHills());
    if (!path)
        return workspace.reportFailure(path.error());
    // Below a floor rather than on top of whatever is in view, which it would bury. A sky reaches far lower.
    position.z = std::clamp(workspace.stage().extractor().bounds().min.z, -1.0f, 0.0f);
    const ObjectPreset preset{.name = "Terrain",
                              .record = {{FieldKey::component("Terrain"), true},
                                         {{"Terrain", "file"}, *path},
                                         {FieldKey::component("Body"), true}}};
    workspace.apply(QObject::tr("Add Terrain"), {preset.instantiate(workspace.scene(), position)});
}

bool setHeightmap(Workspace& workspace, const Ground& ground, const QString& label, const Heightmap& map)
{
    Edits edits;
    Result<std::string> path = ground.terrain.file.text();
    if (ground.fault) {
        path = *ground.fault;
    } else if (path->empty()) {
        path = writeNewTerrain(workspace, workspace.stage().world().at(ground.slot).name(), *ground.map);
        edits.emplace_back(SetField{ground.object, {"Terrain", "file"}, path ? *path : std::string()});
    }
    const Result<std::string> previous = path ? workspace.document().text(*path) : path.error();
    if (!previous) {
        workspace.reportFailure(previous.error());
        return false;
    }
    edits.emplace_back(SetFileText{*path, terrainText(map, *previous)});
    return workspace.apply(label, edits);
}

bool importHeights(Workspace& workspace, const Ground& ground, const QString& imageFile, float height)
{
    const Result<QImage> image = readHeightImage(imageFile);
    if (!image) {
        workspace.reportFailure(image.error());
        return false;
    }
    const auto wanted = static_cast<int>(std::bit_ceil<unsigned>(std::max(image->width(), image->height()) - 1));
    Heightmap map = ground.map->resampled(std::max(ground.map->cells, std::min(wanted, mostImportedCells)));
    for (int y = 0; y <= map.cells; ++y) {
        for (int x = 0; x <= map.cells; ++x) {
            const glm::vec2 place = glm::vec2(x, map.cells - y) / static_cast<float>(map.cells);
            map.heights[map.indexOf({x, y})] = greyAt(*image, place) * height;
        }
    }
    return setHeightmap(workspace, ground, QObject::tr("Import Heights"), map);
}

} // namespace kiln
