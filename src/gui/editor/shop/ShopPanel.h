#pragma once

#include "gui/editor/shop/ShopItem.h"
#include "gui/editor/shop/ShopWorker.h"
#include "tools/shop/Stock.h"
#include "tools/shop/install/Plan.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace kiln {

class PackageCards;
class PackageDetails;
class WorkBar;
class Workspace;

/// Finds, installs, updates and removes the packages of one project.
class ShopPanel : public QWidget {
    Q_OBJECT

public:
    explicit ShopPanel(Workspace& workspace);
    ~ShopPanel() override;

    const std::filesystem::path& project() const { return m_project; }

private:
    struct Survey;

    QLayout* makeToolbar();
    void connectDetails();
    void manageShops();

    /// Reads the lock file and perhaps the shops, and then says `outcome`.
    void refresh(bool readsShops, const QString& outcome = {});
    void take(Survey survey);
    void loadPreviews();
    void filter();
    void showCurrent();

    void start(const shop::Request& request);
    void carryOut(shop::Plan plan, bool changesShops);
    bool obtainConsent(const shop::Plan& plan);
    void showFault(const Error& fault);

    Workspace* m_workspace;
    std::filesystem::path m_project;
    bool m_isProject; ///< A scene that stands alone has no packages.
    shop::Stock m_stock;
    shop::Lock m_lock;
    std::vector<ShopItem> m_items;
    std::map<std::string, QImage> m_previews; ///< By the archive's checksum; null while it loads or if it cannot.
    ShopWorker m_worker;
    ShopWorker m_previewWorker; ///< Apart, so that an installation does not wait for pictures.

    QLineEdit* m_search;
    QComboBox* m_kind;
    QPushButton* m_restore;
    QPushButton* m_shops;
    PackageCards* m_cards;
    PackageDetails* m_details;
    WorkBar* m_bar;
};

} // namespace kiln
