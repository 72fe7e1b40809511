#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

struct Hud {
    Name source;
    std::string widget;

    static void describe(TypeBuilder<Hud>& type)
    {
        type.name("Hud").doc("Draws an [interface](hud.md) over the game.");
        type.field("source", &Hud::source).asset(AssetKind::Qml).doc("A QML file or a Designer form.");
        type.field("widget", &Hud::widget)
            .when("source", {""})
            .doc("Or else the name under which an [application](embedding.md) gives a widget.");
    }
};

} // namespace kiln
