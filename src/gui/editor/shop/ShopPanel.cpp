#include "gui/editor/shop/ShopPanel.h"

#include "core/base/Text.h"
#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/shop/PackageCards.h"
#include "gui/editor/shop/PackageDetails.h"
#include "gui/editor/shop/PublishDialog.h"
#include "gui/editor/shop/ShopsDialog.h"
#include "gui/editor/shop/WorkBar.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/dialogs/Dialogs.h"
#include "tools/shop/Shop.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QToolButton>

#include <algorithm>

namespace kiln {
namespace {

using ShopAction = shop::Request::Action;

constexpr const char* installedOnly = "installed";

/// What the shops offer, and what is installed though none does.
std::vector<ShopItem> itemsOf(const shop::Stock& stock, const shop::Lock& lock, const std::filesystem::path& project)
{
    std::vector<ShopItem> items;
    for (const shop::Entry& entry : stock.newest())
        items.push_back({entry});
    for (const auto& [name, package] : lock.packages) {
        auto item = std::ranges::find_if(items, [&sought = package](const ShopItem& each) {
            return each.entry.name == sought.name && each.entry.shop == sought.shop;
        });
        if (item == items.end())
            item = items.insert(item, {package});
        item->installed = package;
        item->users = lock.usersOf(name);
        item->lacksFiles =
            std::ranges::any_of(package.hashes, [folder = project / shop::folderOfPackage(name)](const auto& file) {
                std::error_code ignored;
                return !std::filesystem::exists(folder / file.first, ignored);
            });
    }
    std::ranges::stable_sort(items, {}, [](const ShopItem& each) { return each.entry.name; });
    return items;
}

/// The middle of it, in a card's shape and with pixels enough for a dense screen.
QImage cutForCard(const QImage& picture)
{
    constexpr QSize size(416, 234);
    QRect middle({}, size.scaled(picture.size(), Qt::KeepAspectRatio));
    middle.moveCenter(picture.rect().center());
    return picture.copy(middle).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

struct ShopPanel::Survey {
    shop::Stock stock;
    shop::Lock lock;
    std::vector<ShopItem> items;
    StringList notes;
    std::vector<Error> faults;
};

ShopPanel::ShopPanel(Workspace& workspace)
    : m_workspace(&workspace)
    , m_project(workspace.document().files().root())
    , m_isProject(static_cast<bool>(shop::projectAround(m_project)))
    , m_search(makeFilterField(tr("Search packages")))
    , m_kind(new QComboBox)
    , m_restore(new QPushButton(tr("Restore Missing")))
    , m_shops(new QPushButton(tr("Shops…")))
    , m_cards(new PackageCards)
    , m_details(new PackageDetails)
    , m_bar(new WorkBar(m_worker))
{
    auto* middle = new QHBoxLayout;
    middle->setSpacing(0);
    middle->addWidget(m_cards, 1);
    middle->addWidget(m_details);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 4);
    layout->addLayout(makeToolbar());
    layout->addLayout(middle, 1);
    layout->addWidget(m_bar);

    connectDetails();
    connect(m_cards, &QListWidget::currentRowChanged, this, &ShopPanel::showCurrent);
    connect(&m_worker, &ShopWorker::busyChanged, this, &ShopPanel::showCurrent);
    for (ShopWorker* worker : {&m_worker, &m_previewWorker})
        connect(worker, &ShopWorker::busyChanged, this, &ShopPanel::loadPreviews, Qt::QueuedConnection);
    connect(m_cards->verticalScrollBar(), &QScrollBar::valueChanged, this, &ShopPanel::loadPreviews);
    connect(m_cards->verticalScrollBar(), &QScrollBar::rangeChanged, this, &ShopPanel::loadPreviews,
            Qt::QueuedConnection);
    refresh(true, m_isProject ? QString() : tr("Packages are installed in a project, and this scene has none."));
}

ShopPanel::~ShopPanel()
{
    // These would otherwise outlive what they show.
    m_cards->disconnect(this);
    m_cards->verticalScrollBar()->disconnect(this);
}

QLayout* ShopPanel::makeToolbar()
{
    m_search->setObjectName("shopSearch");
    m_search->setMaximumWidth(320);
    m_kind->setObjectName("shopKind");
    m_kind->addItem(tr("All packages"));
    const std::array titles{tr("Assets"),  tr("Prefabs"), tr("Logic sets"),
                            tr("Shaders"), tr("Plugins"), tr("HUD themes")};
    for (std::size_t index = 0; index < shop::packageKinds.size(); ++index)
        m_kind->addItem(titles.at(index), toQt(std::string(shop::packageKinds.at(index))));
    m_kind->addItem(tr("Installed"), installedOnly);
    m_restore->setObjectName("restorePackages");
    m_restore->setToolTip(tr("Install what packages.lock pins and the project lacks"));
    m_restore->hide();
    m_shops->setObjectName("manageShops");
    QToolButton* again = makeIconButton("shop-refresh", tr("Read the shops again"));
    again->setObjectName("refreshShops");
    auto* publish = new QPushButton(tr("Publish…"));
    publish->setObjectName("publishPackage");

    connect(m_search, &QLineEdit::textChanged, this, &ShopPanel::filter);
    connect(m_kind, qOverload<int>(&QComboBox::currentIndexChanged), this, &ShopPanel::filter);
    connect(m_restore, &QPushButton::clicked, this, [this] { start({}); });
    connect(m_shops, &QPushButton::clicked, this, &ShopPanel::manageShops);
    connect(again, &QToolButton::clicked, this, [this] { refresh(true); });
    connect(&m_worker, &ShopWorker::busyChanged, again, [this, again] { again->setEnabled(!m_worker.isBusy()); });
    connect(publish, &QPushButton::clicked, this, [this] {
        auto* dialog = new PublishDialog(m_project, this);
        connect(dialog, &PublishDialog::published, this, [this](const QString& outcome) { refresh(true, outcome); });
        dialog->open();
    });

    auto* toolbar = new QHBoxLayout;
    toolbar->addWidget(m_search, 3);
    toolbar->addWidget(m_kind);
    toolbar->addWidget(again);
    toolbar->addStretch(1);
    for (QPushButton* button : {m_restore, m_shops, publish})
        toolbar->addWidget(button);
    return toolbar;
}

void ShopPanel::connectDetails()
{
    const auto current = [this]() -> const shop::Entry& { return m_cards->itemIn(m_cards->currentRow())->entry; };
    connect(m_details, &PackageDetails::installRequested, this, [this, current] {
        const bool isPinned = m_cards->itemIn(m_cards->currentRow())->installed.has_value();
        start(isPinned ? shop::Request() : shop::Request{ShopAction::Install, {{current().name, {}}}, current().shop});
    });
    connect(m_details, &PackageDetails::updateRequested, this,
            [this, current] { start({ShopAction::Update, {{current().name, {}}}}); });
    connect(m_details, &PackageDetails::removeRequested, this,
            [this, current] { start({ShopAction::Remove, {{current().name, {}}}}); });
    connect(m_details, &PackageDetails::readmeRequested, this, [this, current] {
        emit m_workspace->codeRequested(toQt(shop::folderOfPackage(current().name) + "/README.md"), 0);
    });
}

void ShopPanel::manageShops()
{
    auto* dialog = new ShopsDialog(m_project, m_lock.shops, m_stock, this);
    connect(dialog, &ShopsDialog::requested, this, &ShopPanel::start, Qt::DirectConnection);
    dialog->open();
}

void ShopPanel::refresh(bool readsShops, const QString& outcome)
{
    const auto read = [project = m_project, readsShops, known = m_stock](const shop::Job& job) {
        Survey survey;
        const Result<StringList> recovered = shop::recover(project);
        const Result<shop::Lock> lock = recovered ? shop::Lock::read(project) : recovered.error();
        if (lock) {
            survey.lock = *lock;
            survey.notes = *recovered;
        } else {
            survey.faults.push_back(lock.error());
        }
        survey.stock = readsShops ? shop::Stock::of(survey.lock.shops, project, job) : known;
        for (const auto& [address, fault] : readsShops ? survey.stock.faults : decltype(known.faults)())
            survey.faults.push_back(fault);
        survey.items = itemsOf(survey.stock, survey.lock, project);
        return survey;
    };
    m_worker.run(read, [this, outcome](Survey survey) {
        m_bar->say(survey.faults.empty() ? outcome : toQt(survey.faults.front().text()), !survey.faults.empty());
        take(std::move(survey));
    });
}

void ShopPanel::take(Survey survey)
{
    for (const std::string& note : survey.notes)
        emit m_workspace->reported({Severity::Warning, {}, note});
    std::swap(m_items, survey.items); // The cards point to the old ones until filter() is through.
    m_stock = std::move(survey.stock);
    m_lock = std::move(survey.lock);
    std::erase_if(m_previews, [](const auto& each) { return each.second.isNull(); });
    for (ShopItem& item : m_items) {
        if (const auto known = m_previews.find(item.entry.sha256); known != m_previews.end())
            item.preview = known->second;
    }
    m_restore->setVisible(std::ranges::any_of(m_items, &ShopItem::lacksFiles));
    filter();
}

/// One at a time, and only for the cards in view.
void ShopPanel::loadPreviews()
{
    for (int row = 0; row < m_cards->count() && !m_previewWorker.isBusy(); ++row) {
        const shop::Entry& entry = m_cards->itemIn(row)->entry;
        if (entry.preview.empty() || m_previews.contains(entry.sha256)
            || !m_cards->visualItemRect(m_cards->item(row)).intersects(m_cards->viewport()->rect()))
            continue;
        m_previews[entry.sha256] = {};
        const auto load = [entry, project = m_project](const shop::Job& job) {
            const Result<QImage> picture = shop::Shop(entry.shop, project).preview(entry, job);
            return picture ? cutForCard(*picture) : QImage();
        };
        m_previewWorker.run(load, [this, sum = entry.sha256](const QImage& picture) {
            m_previews[sum] = picture;
            for (ShopItem& item : m_items) {
                if (item.entry.sha256 == sum)
                    item.preview = picture;
            }
            m_cards->viewport()->update();
        });
    }
}

void ShopPanel::filter()
{
    StringList words;
    for (const QString& word : m_search->text().split(' ', Qt::SkipEmptyParts))
        words.push_back(word.toStdString());
    const std::string kind = m_kind->currentData().toString().toStdString();
    std::vector<const ShopItem*> shown;
    for (const ShopItem& item : m_items) {
        const bool isOfKind =
            kind == installedOnly ? item.installed.has_value() : kind.empty() || kind == item.entry.kind;
        if (isOfKind && item.entry.matches(words))
            shown.push_back(&item);
    }
    m_cards->showItems(std::move(shown));
    showCurrent();
    loadPreviews();
}

void ShopPanel::showCurrent()
{
    const bool mayAct = m_isProject && !m_worker.isBusy();
    m_details->showItem(m_cards->itemIn(m_cards->currentRow()), mayAct);
    m_restore->setEnabled(mayAct);
    m_shops->setEnabled(mayAct);
}

void ShopPanel::start(const shop::Request& request)
{
    const bool changesShops = request.action == ShopAction::AddShop || request.action == ShopAction::ForgetShop;
    m_worker.run(
        [project = m_project, request](const shop::Job& job) { return shop::Plan::prepare(project, request, job); },
        [this, changesShops](Result<shop::Plan> plan) {
            if (!plan)
                showFault(plan.error());
            else if (obtainConsent(*plan))
                carryOut(std::move(*plan), changesShops);
            else
                showFault(shop::cancellation());
        });
}

bool ShopPanel::obtainConsent(const shop::Plan& plan)
{
    const auto agrees = [this](const StringList& paths, const QString& question, const QString& why,
                               const QString& yes) {
        return paths.empty()
               || askUser(this, question, why + "\n\n" + toQt(shop::listPaths(paths)), {yes, tr("Cancel")}, 1) == 0;
    };
    return agrees(plan.code(), tr("Install code from this package?"),
                  tr("Code can do all that you can. It runs when you play, and plugins run at once in a project that "
                     "you trust."),
                  tr("Install"))
           && agrees(plan.losses(), tr("Discard your changes?"),
                     tr("These files are not as the package had them, and will be overwritten or removed."),
                     tr("Discard"));
}

void ShopPanel::carryOut(shop::Plan plan, bool changesShops)
{
    const auto agreed = std::make_shared<const shop::Plan>(std::move(plan));
    m_worker.run([agreed](const shop::Job& job) { return agreed->apply({.toCode = true, .toLosses = true}, job); },
                 [this, agreed, changesShops](const Result<>& done) {
                     if (!done)
                         return showFault(done.error());
                     for (const std::string& note : agreed->notes())
                         emit m_workspace->reported({Severity::Warning, {}, note});
                     m_workspace->reloadAssets();
                     StringList said = agreed->outcome();
                     said.insert(said.end(), agreed->notes().begin(), agreed->notes().end());
                     refresh(changesShops, said.empty() ? tr("Nothing to do") : toQt(join(said, ". ")));
                 });
}

void ShopPanel::showFault(const Error& fault)
{
    if (fault.message == shop::cancellation().message)
        return m_bar->say(tr("Cancelled. Nothing was changed."));
    m_bar->say(toQt(fault.text()), true);
    showFailure(this, tr("Nothing was changed."), fault);
}

} // namespace kiln
