#pragma once

#include "support/TempFolder.h"

#include <QBuffer>
#include <QImage>

namespace kiln::test {

/// A project in the folder `home`, whose camera looks down on the origin from 3 m.
struct SmallGame : TempFolder {
    explicit SmallGame(const std::string& objects, const std::string& settings = {}, std::string folder = "work/game/")
        : home(std::move(folder))
    {
        put("project.kiln", "format = 1\n" + settings + "\n[window]\nwidth = 64\nheight = 64\n");
        put("main.scene", "format = 1\n" + objects + "\n[objects.eye]\nTransform.position = [0, 0, 3]\nCamera = {}\n");
    }

    void put(const std::string& name, std::string_view bytes) const { write(home + name, bytes); }

    void paint(const std::string& name, Qt::GlobalColor color) const
    {
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(color);
        QBuffer buffer;
        image.save(&buffer, "PNG");
        put(name, buffer.data().toStdString());
    }

    /// A square that faces the camera.
    void putModel(const std::string& name, const std::string& texture) const
    {
        put(name + ".mtl", "newmtl skin\nmap_Kd " + texture + '\n');
        put(name + ".obj",
            "mtllib " + name.substr(name.rfind('/') + 1)
                + ".mtl\nusemtl skin\nv -1 0 1\nv 1 0 1\nv 1 0 -1\nv -1 0 -1\nvt 0.01 0.99\nf 1/1 2/1 3/1 4/1\n");
    }

    /// In shot.png.
    QColor shown(int x = 32, int y = 32) const
    {
        return QImage(QString::fromStdString(path() / "shot.png")).pixelColor(x, y);
    }

    std::string home;
};

} // namespace kiln::test
