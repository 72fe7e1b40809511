#pragma once

#include "game/textures/LoadTexture.h"
#include "render/Studio.h"
#include "support/Play.h"

#include <QBuffer>
#include <QImage>

namespace kiln::test {

/// An object's table. `more` is further lines of it.
inline std::string squareAt(const std::string& id, glm::vec3 at, const std::string& more)
{
    return concat("[objects.", id, "]\nname = \"", id, "\"\nMesh.primitive = \"plane\"\nMaterial.shading = \"unlit\"\n",
                  "Transform.position = [", at.x, ", ", at.y, ", ", at.z, "]\n", more, '\n');
}

/// A square of 2 m that shows a texture.
inline std::string screenAt(const std::string& id, glm::vec3 at, const std::string& texture,
                            const std::string& logic = {})
{
    return squareAt(id, at,
                    concat("Transform.scale = [2, 2, 1]\nMaterial.base_color_texture = \"", texture,
                           "\"\nlogic = '''\n", logic, "\n'''"));
}

/// It looks down from 1 m on a square of 2 m.
inline std::string cameraAt(const std::string& id, float x, const std::string& more = "Camera.priority = -1")
{
    return concat("[objects.", id, "]\nname = \"", id, "\"\nCamera.fov = 90\nTransform.position = [", x, ", 0, 1]\n",
                  more, '\n');
}

/// Red at the top left, green at the top right, blue at the bottom left and white, each `side` pixels across.
inline std::string quartersPng(int side)
{
    constexpr std::array colors{Qt::red, Qt::green, Qt::blue, Qt::white};
    QImage image(2 * side, 2 * side, QImage::Format_RGBA8888);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixelColor(x, y, colors[y / side * 2 + x / side]);
    }
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    image.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

/// A game whose scene is drawn in a Studio.
class Theatre : public Play {
public:
    /// A format line is put before the scene and each .texture file.
    Theatre(const std::string& scene, const Files& files) : Play("format = 1\n" + scene, withFormats(files)) {}

    const RenderStats& draw()
    {
        game().stage().loadAll();
        studio.renderer().draw(list(), studio.view, studio.target());
        studio.readBack();
        return studio.renderer().stats();
    }

    Color at(float x, float y) const { return studio.at(x, y); }

    /// The pixels of a .texture file. Empty if it has a fault.
    Image read(Name path)
    {
        const std::shared_ptr<const Image> standIn = loadTexture(game().stage(), path);
        return standIn ? *studio.renderer().readTexture(list(), *standIn) : Image();
    }

    void rewrite(const std::string& path, const std::string& text)
    {
        folder.write(path, withFormats({{path, text}}).at(path));
        game().stage().reloadChanged();
    }

    void press(std::string_view key)
    {
        input(concat(game().ticks() + 1, " down ", key, '\n', game().ticks() + 2, " up ", key));
        run(2);
    }

    const DrawList& list() { return game().stage().extractor().extract(game().scenes().main().seconds()); }
    std::string allReports() const { return reports() + studio.reported(); }

    Studio studio;

private:
    static Files withFormats(Files files)
    {
        for (auto& [path, text] : files)
            text.insert(0, path.ends_with(".texture") ? "format = 1\n" : "");
        return files;
    }
};

} // namespace kiln::test
