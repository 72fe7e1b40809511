#pragma once

#include <QFrame>

namespace kiln {

class AssetCommands;

/// Offers to relink the files that were moved outside the editor and have been found again.
class RelinkBanner : public QFrame {
public:
    explicit RelinkBanner(AssetCommands& commands);

private:
    QString m_declined;
};

} // namespace kiln
