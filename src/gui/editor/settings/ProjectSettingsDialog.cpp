#include "gui/editor/settings/ProjectSettingsDialog.h"

#include "core/project/Project.h"
#include "core/scene/Document.h"
#include "core/scene/History.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/inspector/FieldRow.h"
#include "gui/editor/inspector/editors/FieldEditor.h"
#include "gui/editor/settings/ActionTable.h"
#include "gui/editor/widgets/Commands.h"
#include "gui/editor/widgets/Section.h"
#include "gui/editor/widgets/dialogs/Dialogs.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace kiln {
namespace {

/// Lets the inspector's editors work on a draft. They mark their drags on the Workspace, so it follows those.
class DraftSource : public ValueSource {
public:
    DraftSource(const Workspace& workspace, ProjectDraft& draft) : m_workspace(&workspace), m_draft(&draft) {}

    std::optional<Value> value(FieldKey key) const override { return m_draft->value(key); }
    bool isChanged(FieldKey key) const override { return m_draft->isChanged(key); }
    void dragCancelled(FieldKey key, const Value& before) const override { m_draft->set(key, before); }

    void apply(const QString& /*label*/, FieldKey key, const Change& change) const override
    {
        if (m_workspace->history().inGesture())
            m_draft->beginGesture();
        m_draft->set(key, change(value(key).value_or(Value())));
    }

private:
    const Workspace* m_workspace;
    ProjectDraft* m_draft;
};

FieldKey settingKeyOf(const FieldInfo& field)
{
    const std::string_view name = field.name.text();
    const std::size_t dot = name.find('.');
    return dot == std::string_view::npos ? FieldKey::bare(name) : FieldKey{name.substr(0, dot), name.substr(dot + 1)};
}

QIcon iconOfTable(Name table)
{
    static const QHash<QString, QString> borrowed{{"window", "computer"}, {"network", "networked"}};
    const QIcon own = theme::icon(borrowed.value(toQt(table), toQt(table)), theme::dimText);
    return own.isNull() ? theme::icon("project-settings", theme::dimText) : own;
}

QBoxLayout& addScrollingColumn(QBoxLayout& row, int stretch)
{
    auto* scroll = new QScrollArea;
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(new QWidget);
    row.addWidget(scroll, stretch);
    auto* column = new QVBoxLayout(scroll->widget());
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    return *column;
}

} // namespace

void ProjectSettingsDialog::showFor(Workspace& workspace, QWidget* parent)
{
    const ProjectFiles& files = workspace.document().files();
    const std::filesystem::path scene = workspace.sceneFile();
    auto draft = std::make_unique<ProjectDraft>();
    Result<> loaded = draft->load(files.root() / Project::fileName, scene.empty() ? "" : files.relative(scene));
    if (loaded && draft->isNew() && scene.empty())
        loaded = Error{{}, tr("Save the scene first, or make a project with File > New Project.").toStdString()};
    if (!loaded)
        return showFailure(parent, tr("The project's settings could not be opened."), loaded.error());
    auto* dialog = new ProjectSettingsDialog(workspace, std::move(draft), parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

ProjectSettingsDialog::ProjectSettingsDialog(Workspace& workspace, std::unique_ptr<ProjectDraft> draft, QWidget* parent)
    : QDialog(parent)
    , m_draft(std::move(draft))
    , m_undo(makeCommand(this, "undo", tr("Undo"), {QKeySequence::Undo}, [this] { m_draft->undo(); }))
    , m_redo(makeCommand(this, "redo", tr("Redo"), {tr("Ctrl+Shift+Z"), tr("Ctrl+Y")}, [this] { m_draft->redo(); }))
{
    setWindowTitle(tr("Project Settings"));
    setWindowFlag(Qt::WindowContextHelpButtonHint, false);
    setMinimumSize(760, 360);
    resize(1020, 620);
    addActions({m_undo, m_redo});

    auto* columns = new QHBoxLayout;
    columns->setSpacing(12);
    addFields(addScrollingColumn(*columns, 3), workspace);
    auto* actions = new Section(tr("Input Actions"), theme::icon("keyboard", theme::dimText));
    actions->setHeaderToolTip(tr("What the player can do. Logic asks for one with Input(action: \"jump\")."));
    actions->addRow(new ActionTable(*m_draft));
    QBoxLayout& right = addScrollingColumn(*columns, 5);
    right.addWidget(actions);
    right.addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 14, 14, 14);
    layout->setSpacing(10);
    layout->addLayout(columns, 1);
    layout->addLayout(makeButtons());

    connect(m_draft.get(), &ProjectDraft::changed, this, &ProjectSettingsDialog::refresh);
    connect(&workspace, &Workspace::historyChanged, this, [this, &workspace] {
        if (!workspace.history().inGesture())
            m_draft->endGesture();
    });
    refresh();
    setFocus();
}

ProjectSettingsDialog::~ProjectSettingsDialog()
{
    hide(); // A field applies its text as it loses the focus, and needs the draft for that.
}

/// One section for each table of the file.
void ProjectSettingsDialog::addFields(QBoxLayout& column, Workspace& workspace)
{
    const auto source = std::make_shared<DraftSource>(workspace, *m_draft);
    std::map<std::string, Section*> sections;
    for (const FieldInfo& field : typeOf<ProjectSettings>().fields) {
        const FieldKey key = settingKeyOf(field);
        Section*& section = sections[key.group.text()];
        if (!section) {
            section = new Section(key.group.empty() ? tr("Game") : displayName(key.group), iconOfTable(key.group));
            column.addWidget(section);
        }
        const Binding binding{&workspace, source, key, field, displayName(key.field)};
        section->addRow(m_rows.emplace_back(new FieldRow(FieldEditor::create(binding))));
    }
    column.addStretch();
}

QLayout* ProjectSettingsDialog::makeButtons()
{
    auto* row = new QHBoxLayout;
    for (QAction* action : {m_undo, m_redo}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button);
    }
    row->addWidget(makePlainLabel(m_draft->isNew() ? tr("Saving makes the scene's folder a project.")
                                                   : tr("A game takes these up when it next starts."),
                                  "dim"),
                   1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* save = buttons->addButton(tr("Save"), QDialogButtonBox::AcceptRole);
    save->setObjectName("save");
    save->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    row->addWidget(buttons);
    return row;
}

void ProjectSettingsDialog::refresh()
{
    for (FieldRow* row : m_rows)
        row->refresh();
    m_undo->setEnabled(m_draft->canUndo());
    m_redo->setEnabled(m_draft->canRedo());
}

/// Return finishes a field, and must not close the dialog as well.
void ProjectSettingsDialog::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QDialog::keyPressEvent(event);
}

void ProjectSettingsDialog::accept()
{
    commitTyping();
    if (!m_draft->isModified() && !m_draft->isNew())
        return QDialog::accept();
    if (m_draft->hasChangedOnDisk()
        && askUser(this, tr("project.kiln has changed on disk."), tr("Overwriting loses that change."),
                   {tr("Overwrite"), tr("Cancel")}, 1)
               != 0) {
        return;
    }
    if (const Result<> saved = m_draft->save(); !saved)
        return showFailure(this, tr("The project's settings could not be saved."), saved.error());
    QDialog::accept();
}

void ProjectSettingsDialog::reject()
{
    commitTyping();
    if (!m_draft->isModified())
        return QDialog::reject();
    const int answer = askUser(this, tr("Save the changes to the project's settings?"),
                               tr("They will be lost otherwise."), {tr("Save"), tr("Discard"), tr("Keep Editing")});
    if (answer == 0)
        accept();
    else if (answer == 1)
        QDialog::reject();
}

} // namespace kiln
