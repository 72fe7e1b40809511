#pragma once

#include "tools/shop/format/Formats.h"

#include <QImage>

namespace kiln {

/// A package as the dock shows it.
struct ShopItem {
    shop::Entry entry; ///< The newest that its shop offers, or else the installed one.
    std::optional<shop::Installed> installed;
    StringList users; ///< The installed packages that need it.
    bool lacksFiles = false;
    QImage preview;

    bool canUpdate() const { return installed && installed->version < entry.version; }
};

} // namespace kiln
