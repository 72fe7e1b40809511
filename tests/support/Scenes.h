#pragma once

#include "core/base/Diagnostics.h"
#include "core/formats/SceneFile.h"

#include <QtGlobal>

namespace kiln::test {

/// A scene from text that must have no fault.
inline Scene sceneFrom(std::string_view text)
{
    Diagnostics diagnostics([](const Diagnostic& fault) { qFatal("%s", fault.text().c_str()); });
    Result<Scene> scene = parseScene(text, "main.scene", diagnostics);
    if (!scene)
        diagnostics.error(scene.error());
    return std::move(*scene);
}

inline bool near(glm::vec3 a, glm::vec3 b, float tolerance = 1e-4f)
{
    return glm::distance(a, b) <= tolerance;
}

} // namespace kiln::test
