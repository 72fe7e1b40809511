#pragma once

#include "gui/editor/shop/ShopItem.h"

#include <QWidget>

class QFormLayout;
class QLabel;
class QPushButton;

namespace kiln {

/// All that is known of one package, with the buttons that act on it.
class PackageDetails : public QWidget {
    Q_OBJECT

public:
    PackageDetails();

    /// `item` may be null.
    void showItem(const ShopItem* item, bool mayAct);

signals:
    void installRequested();
    void updateRequested();
    void removeRequested();
    void readmeRequested();

private:
    void addFact(const QString& name, const QString& text);
    void showFacts(const ShopItem& item);

    QWidget* m_page;
    QLabel* m_title;
    QLabel* m_summary;
    QLabel* m_warning;
    QFormLayout* m_facts;
    QPushButton* m_install;
    QPushButton* m_update;
    QPushButton* m_remove;
    QPushButton* m_readme;
};

} // namespace kiln
