#pragma once

#include "gui/editor/widgets/Banner.h"

namespace kiln {

class AssetCommands;

/// Offers to relink the files that were moved outside the editor and have been found again.
class RelinkBanner : public Banner {
public:
    explicit RelinkBanner(AssetCommands& commands);

private:
    QString m_declined;
};

} // namespace kiln
