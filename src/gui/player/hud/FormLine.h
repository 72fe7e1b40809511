#pragma once

#include "gui/forms/FormsPlugin.h"

namespace kiln {

class HudChannel;
class SceneObject;

/// What the widgets of one object's form may do with the game.
FormLine formLineFor(HudChannel& channel, const SceneObject& owner);

} // namespace kiln
