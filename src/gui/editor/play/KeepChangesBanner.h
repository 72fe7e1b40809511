#pragma once

#include "gui/editor/widgets/Banner.h"

namespace kiln {

class PlaySession;

/// Shows itself after a play in which something was changed, until the user keeps or discards that.
/// Of several changes, each has a box to tick.
class KeepChangesBanner : public Banner {
    Q_OBJECT

public:
    explicit KeepChangesBanner(PlaySession& play);
};

} // namespace kiln
