#pragma once

#include "gui/forms/FormsPlugin.h"

namespace kiln {

class HudChannel;
class LiveObject;

/// What the widgets of one object's form may do with the game.
FormLine formLineFor(HudChannel& channel, const LiveObject& owner);

} // namespace kiln
