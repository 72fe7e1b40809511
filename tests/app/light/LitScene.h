#pragma once

#include "core/base/Text.h"
#include "support/Check.h"
#include "support/RunKiln.h"
#include "support/TempFolder.h"

#include <QImage>

#include <glm/gtc/color_space.hpp>

namespace kiln::test {

/// A box of chalk that never moves.
inline std::string slab(const std::string& id, const std::string& position, const std::string& scale,
                        const std::string& more = {})
{
    return concat("[objects.", id, "]\nTransform.position = [", position, "]\nTransform.scale = [", scale,
                  "]\nMesh.static = true\nMaterial.roughness = 1\nMaterial.specular = 0\n", more, '\n');
}

/// A lone scene that is shown with no tone curve, by a camera that looks down on 4 m by 4 m from a height of 1.9 m.
class LitScene {
public:
    static constexpr int side = 128;

    explicit LitScene(const std::string& objects, const std::string& environment = "Environment.ambient = 0\n")
    {
        folder.write("main.scene", concat("format = 1\n[objects.world]\nEnvironment.tone_map = \"none\"\n", environment,
                                          "[objects.eye]\nTransform.position = [0, 0, 1.9]\n"
                                          "Camera = {projection = \"orthographic\", height = 4}\n",
                                          objects));
    }

    Outcome run(const QString& command, const QStringList& more = {}) const
    {
        return runKiln(folder.path(), QStringList{command, "main.scene"} + more);
    }

    void replace(const std::string& old, const std::string& with) const
    {
        std::string text = folder.read("main.scene");
        folder.write("main.scene", text.replace(text.find(old), old.size(), with));
    }

    /// Both return what was reported.
    std::string render(const QStringList& more = {})
    {
        return look(run("render", QStringList{"-o", "seen.png", "--size", "128x128", "--quality", "low"} + more));
    }

    std::string play(int ticks)
    {
        return look(run("play", {"--headless", "--ticks", QString::number(ticks), "--size", "128x128", "--screenshot",
                                 "seen.png", "--state", "state.json"}));
    }

    /// The linear colour at a point in metres.
    glm::vec3 at(float x, float y) const
    {
        const QColor color =
            m_picture.pixelColor(static_cast<int>((x / 4 + 0.5f) * side), static_cast<int>((0.5f - y / 4) * side));
        return glm::convertSRGBToLinear(glm::vec3(color.redF(), color.greenF(), color.blueF()));
    }

    TempFolder folder;

private:
    std::string look(const Outcome& outcome)
    {
        m_picture.load(QString::fromStdString(folder.path() / "seen.png"));
        return outcome.errors;
    }

    QImage m_picture;
};

} // namespace kiln::test

#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance), kiln::concat(actual, " is not ", expected).c_str())
