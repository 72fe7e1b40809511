#include "gui/editor/shop/PackageDetails.h"

#include "core/base/Text.h"
#include "gui/editor/QtText.h"
#include "gui/editor/widgets/Controls.h"

#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace kiln {
namespace {

/// A long word is cut off, and does not widen the panel.
QLabel* makeWrappedLabel(const QString& text, const char* role = "")
{
    QLabel* label = makePlainLabel(text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

} // namespace

PackageDetails::PackageDetails()
    : m_page(new QWidget)
    , m_title(makeWrappedLabel({}))
    , m_summary(makeWrappedLabel({}))
    , m_warning(makeWrappedLabel({}, "warning"))
    , m_facts(new QFormLayout)
    , m_install(new QPushButton)
    , m_update(new QPushButton)
    , m_remove(new QPushButton(tr("Remove")))
    , m_readme(new QPushButton(tr("Read Me")))
{
    m_title->setStyleSheet("font-size: 17px; font-weight: 600");
    m_summary->setObjectName("packageSummary");
    m_facts->setHorizontalSpacing(14);
    m_facts->setVerticalSpacing(4);

    auto* buttons = new QHBoxLayout;
    for (const auto& [button, name, signal] :
         {std::tuple(m_install, "installPackage", &PackageDetails::installRequested),
          {m_update, "updatePackage", &PackageDetails::updateRequested},
          {m_readme, "packageReadme", &PackageDetails::readmeRequested},
          {m_remove, "removePackage", &PackageDetails::removeRequested}}) {
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, signal);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    m_install->setDefault(true);
    m_update->setDefault(true);

    auto* page = new QVBoxLayout(m_page);
    page->setContentsMargins(14, 4, 10, 4);
    page->setSpacing(10);
    page->addWidget(m_title);
    page->addWidget(m_summary);
    page->addWidget(m_warning);
    page->addLayout(buttons);
    page->addLayout(m_facts);
    page->addStretch();

    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidget(m_page);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroll);
    setFixedWidth(350);
    m_page->hide();
}

void PackageDetails::showItem(const ShopItem* item, bool mayAct)
{
    m_page->setVisible(item != nullptr);
    if (!item)
        return;
    const shop::Entry& entry = item->entry;
    const bool isTooNew = entry.kiln > shop::Version::ofKiln();
    m_title->setText(toQt(entry.name));
    m_summary->setText(toQt(entry.summary));
    QStringList warnings;
    if (entry.holdsCode || (item->installed && item->installed->holdsCode))
        warnings << tr("Holds code, which runs when you play.");
    if (isTooNew)
        warnings << tr("Needs a newer Kiln.");
    m_warning->setText(warnings.join('\n'));
    m_warning->setVisible(!warnings.isEmpty());

    m_install->setText(item->lacksFiles ? tr("Restore") : tr("Install"));
    m_install->setVisible(!item->installed || item->lacksFiles);
    m_install->setEnabled(mayAct && !isTooNew);
    m_update->setText(tr("Update to %1").arg(toQt(entry.version.text())));
    m_update->setVisible(item->canUpdate());
    m_update->setEnabled(mayAct && !isTooNew);
    m_remove->setVisible(item->installed.has_value());
    m_remove->setEnabled(mayAct && item->users.empty());
    m_readme->setVisible(item->installed && !item->lacksFiles && item->installed->hashes.contains("README.md"));
    showFacts(*item);
}

void PackageDetails::showFacts(const ShopItem& item)
{
    const shop::Entry& entry = item.entry;
    while (m_facts->rowCount() > 0)
        m_facts->removeRow(0);
    StringList dependencies;
    for (const auto& [name, range] : entry.dependencies)
        dependencies.push_back(concat(name, ' ', range.text()));
    addFact(tr("Version"), toQt(entry.version.text()));
    if (item.installed)
        addFact(tr("Installed"),
                tr("%1, in %2").arg(toQt(item.installed->version.text()), toQt(shop::folderOfPackage(entry.name))));
    addFact(tr("Kind"), toQt(entry.kind));
    addFact(tr("Author"), toQt(entry.author));
    addFact(tr("Licence"), toQt(entry.licence));
    addFact(tr("Size"), toQt(shop::describeSize(entry.unpackedSize)));
    addFact(tr("Kiln"), tr("%1 or later").arg(toQt(entry.kiln.text())));
    addFact(tr("Needs"), toQt(join(dependencies, "\n")));
    addFact(tr("Needed by"), toQt(join(item.users, ", ")));
    addFact(tr("Shop"), toQt(entry.shop));
}

void PackageDetails::addFact(const QString& name, const QString& text)
{
    if (text.isEmpty())
        return;
    QLabel* value = makeWrappedLabel(text);
    value->setToolTip(plainToolTip(text));
    m_facts->addRow(makePlainLabel(name, "dim"), value);
}

} // namespace kiln
