#pragma once

#include "gui/editor/shop/ShopItem.h"

#include <QListWidget>

namespace kiln {

/// A grid of packages, each with its preview.
class PackageCards : public QListWidget {
    Q_OBJECT

public:
    PackageCards();

    /// They must last until the next call. The current package stays so if it is among them, and else the first is.
    void showItems(std::vector<const ShopItem*> items);
    /// Null if there is none.
    const ShopItem* itemIn(int row) const;

private:
    std::vector<const ShopItem*> m_items;
};

} // namespace kiln
