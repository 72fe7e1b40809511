#pragma once

#include "gui/editor/window/Dock.h"

namespace kiln {

class Workspace;

class ShopDock : public Dock {
public:
    ShopDock(Workspace& /*workspace*/, QWidget* window) : Dock("shop", tr("Shop"), new QWidget, window) {}
};

} // namespace kiln
