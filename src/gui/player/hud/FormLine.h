#pragma once

#include "gui/forms/FormsPlugin.h"

namespace kiln {

class HudChannel;
class LiveObject;
struct Location;

/// What the widgets of one object's form may do with the game.
FormLine formLineFor(HudChannel& channel, const LiveObject& owner, const Location& place);

} // namespace kiln
