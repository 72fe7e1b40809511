#include "gui/editor/shop/PublishDialog.h"

#include "core/files/FileIo.h"
#include "gui/editor/QtText.h"
#include "gui/editor/shop/FolderField.h"
#include "gui/editor/shop/WorkBar.h"
#include "gui/editor/widgets/Controls.h"
#include "tools/shop/Publish.h"
#include "tools/shop/format/Formats.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace kiln {
namespace {

/// It has no name if there is no such file.
Result<shop::Manifest> manifestIn(const std::filesystem::path& file)
{
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored))
        return shop::Manifest{.kiln = shop::Version::ofKiln()};
    const Result<std::string> text = readBytes(file);
    return text ? shop::parseManifest(*text, file.string()) : text.error();
}

} // namespace

PublishDialog::PublishDialog(const std::filesystem::path& project, QWidget* parent)
    : QDialog(parent)
    , m_source(new FolderField("publishSource", tr("The folder that holds the package's files"), project))
    , m_shop(new FolderField("publishShop", tr("The shop's folder, which may be new"), project))
    , m_name(makeNamedField("publishName", tr("Small letters, digits and underscores")))
    , m_version(makeNamedField("publishVersion", "1.0.0"))
    , m_kind(new QComboBox)
    , m_summary(makeNamedField("publishSummary", tr("One line on what it does")))
    , m_licence(makeNamedField("publishLicence", tr("Such as MIT or CC0-1.0")))
    , m_author(makeNamedField("publishAuthor"))
    , m_preview(makeNamedField("publishPreview", tr("A PNG or JPEG file in the folder; optional")))
    , m_runsPlugins(new QCheckBox(tr("Run its plugins to check it")))
    , m_faults(new QPlainTextEdit)
{
    setWindowTitle(tr("Publish a Package"));
    setAttribute(Qt::WA_DeleteOnClose);
    for (const std::string_view kind : shop::packageKinds)
        m_kind->addItem(toQt(std::string(kind)));
    m_faults->setReadOnly(true);
    m_faults->setMaximumHeight(110);
    m_faults->hide();

    auto* form = new QFormLayout;
    form->addRow(tr("Folder"), m_source);
    form->addRow(tr("Name"), m_name);
    form->addRow(tr("Version"), m_version);
    form->addRow(tr("Kind"), m_kind);
    form->addRow(tr("Summary"), m_summary);
    form->addRow(tr("Licence"), m_licence);
    form->addRow(tr("Author"), m_author);
    form->addRow(tr("Preview"), m_preview);
    form->addRow(tr("Shop"), m_shop);
    form->addRow(QString(), m_runsPlugins);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* go = buttons->addButton(tr("Publish"), QDialogButtonBox::AcceptRole);
    go->setObjectName("publishNow");
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(m_faults);
    layout->addWidget(new WorkBar(m_worker));
    layout->addWidget(buttons);
    go->setDefault(true); // Only now does the dialog hear of it.
    setMinimumWidth(560);

    const auto enable = [this, go] {
        go->setEnabled(!m_worker.isBusy() && !m_source->place().empty() && !m_shop->place().empty());
    };
    enable();
    connect(&m_worker, &ShopWorker::busyChanged, this, enable);
    for (const FolderField* field : {m_source, m_shop})
        connect(field, &QLineEdit::textChanged, this, enable);
    connect(m_source, &QLineEdit::textChanged, this, &PublishDialog::readManifest);
    connect(buttons, &QDialogButtonBox::accepted, this, &PublishDialog::publish);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

std::filesystem::path PublishDialog::manifestFile() const
{
    return std::filesystem::path(m_source->place()) / shop::Manifest::fileName;
}

void PublishDialog::readManifest()
{
    m_faults->hide();
    const Result<shop::Manifest> saved = manifestIn(manifestFile());
    if (!saved)
        return showFault(saved.error());
    if (saved->name.empty())
        return;
    m_name->setText(toQt(saved->name));
    m_version->setText(toQt(saved->version.text()));
    m_kind->setCurrentText(toQt(saved->kind));
    m_summary->setText(toQt(saved->summary));
    m_licence->setText(toQt(saved->licence));
    m_author->setText(toQt(saved->author));
    m_preview->setText(toQt(saved->preview));
}

Result<> PublishDialog::writeManifest() const
{
    const Result<shop::Manifest> saved = manifestIn(manifestFile()); // For what the form does not show.
    if (!saved)
        return saved.error();
    const auto textOf = [](const QLineEdit* field) { return field->text().trimmed().toStdString(); };
    const std::optional<shop::Version> version = shop::Version::parse(textOf(m_version));
    if (!version)
        return Error{{}, "the version needs three numbers, such as 1.0.0"};
    const std::string text = canonicalText(shop::Manifest{textOf(m_name), *version, m_kind->currentText().toStdString(),
                                                          textOf(m_summary), textOf(m_licence), textOf(m_author),
                                                          textOf(m_preview), saved->kiln, saved->dependencies});
    if (const Result<shop::Manifest> sound = shop::parseManifest(text, {}); !sound)
        return Error{{}, sound.error().message};
    return text == canonicalText(*saved) ? Result<>() : writeAtomically(manifestFile(), text);
}

void PublishDialog::publish()
{
    m_faults->hide();
    if (const Result<> written = writeManifest(); !written)
        return showFault(written.error());
    const auto work = [source = m_source->place(), target = m_shop->place(), runsPlugins = m_runsPlugins->isChecked()](
                          const shop::Job& job) { return shop::publish(source, target, runsPlugins, job); };
    m_worker.run(work, [this, target = m_shop->place()](const Result<shop::Entry>& entry) {
        if (!entry)
            return showFault(entry.error());
        emit published(tr("Published %1 in %2").arg(toQt(entry->title()), toQt(target)));
        accept();
    });
}

void PublishDialog::showFault(const Error& fault)
{
    m_faults->setPlainText(toQt(fault.text()));
    m_faults->show();
}

} // namespace kiln
