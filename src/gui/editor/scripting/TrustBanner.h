#pragma once

#include "gui/editor/widgets/Banner.h"

namespace kiln {

class Workspace;

/// Asks whether the plugins of a project may run, while it has any and is not trusted.
class TrustBanner : public Banner {
    Q_OBJECT

public:
    explicit TrustBanner(Workspace& workspace);
};

} // namespace kiln
