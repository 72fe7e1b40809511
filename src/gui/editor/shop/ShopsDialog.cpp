#include "gui/editor/shop/ShopsDialog.h"

#include "gui/editor/QtText.h"
#include "gui/editor/shop/FolderField.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "tools/shop/Shop.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace kiln {
namespace {

QListWidget* makeShopList(const std::set<std::string>& shops, const shop::Stock& stock)
{
    auto* list = new QListWidget;
    StringList addresses{shop::builtInShop};
    addresses.insert(addresses.end(), shops.begin(), shops.end());
    for (const std::string& address : addresses) {
        auto* item = new QListWidgetItem(theme::icon("shop-package"), toQt(address), list);
        if (const auto fault = stock.faults.find(address); fault != stock.faults.end()) {
            item->setIcon(theme::icon("warning", theme::warning));
            item->setToolTip(plainToolTip(toQt(fault->second.text())));
        }
    }
    return list;
}

} // namespace

ShopsDialog::ShopsDialog(const std::filesystem::path& project, const std::set<std::string>& shops,
                         const shop::Stock& stock, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("This Project's Shops"));
    setAttribute(Qt::WA_DeleteOnClose);
    QListWidget* list = makeShopList(shops, stock);
    auto* address =
        new FolderField("shopAddress", tr("A folder, or an address such as https://example.org/shop"), project);
    auto* add = new QPushButton(tr("Add"));
    add->setObjectName("addShop");
    add->setEnabled(false);
    QLabel* fault = makePlainLabel({}, "error");
    fault->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* forget = buttons->addButton(tr("Forget"), QDialogButtonBox::ResetRole);
    forget->setObjectName("forgetShop");
    forget->setEnabled(false);

    auto* row = new QHBoxLayout;
    row->addWidget(address, 1);
    row->addWidget(add);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makePlainLabel(tr("Kiln reads only these. They are kept in packages.lock."), "dim"));
    layout->addWidget(list, 1);
    layout->addLayout(row);
    layout->addWidget(fault);
    layout->addWidget(buttons);
    add->setDefault(true); // Only now does the dialog hear of it.
    resize(560, 260);
    address->setFocus();

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list, &QListWidget::currentRowChanged, forget, [forget](int current) { forget->setEnabled(current > 0); });
    connect(address, &QLineEdit::textChanged, add,
            [add](const QString& text) { add->setEnabled(!text.trimmed().isEmpty()); });
    connect(forget, &QPushButton::clicked, this, [this, list] {
        emit requested({shop::Request::Action::ForgetShop, {}, list->currentItem()->text().toStdString()});
        accept();
    });
    connect(add, &QPushButton::clicked, this, [this, address, fault, project] {
        const Result<std::string> named = shop::Shop::addressOf(address->place(), project);
        if (!named)
            return fault->setText(toQt(named.error().text()));
        emit requested({shop::Request::Action::AddShop, {}, *named});
        accept();
    });
}

} // namespace kiln
