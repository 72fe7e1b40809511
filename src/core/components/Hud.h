#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

struct Hud {
    Name source;

    static void describe(TypeBuilder<Hud>& type)
    {
        type.name("Hud").doc("Draws a QML interface over the game.");
        type.field("source", &Hud::source).asset(AssetKind::Qml).doc("A QML file whose root item fills the window.");
    }
};

} // namespace kiln
