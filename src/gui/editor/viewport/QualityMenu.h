#pragma once

#include "core/draw/Quality.h"

#include <functional>

class QMenu;
class QWidget;

namespace kiln {

/// Chooses the Quality of the editor's own view, which is the user's setting and no project's. `use` is called at
/// once with the last choice.
QMenu* makeQualityMenu(QWidget* owner, const std::function<void(Quality)>& use);

} // namespace kiln
