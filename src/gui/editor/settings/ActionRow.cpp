#include "gui/editor/settings/ActionRow.h"

#include "gui/editor/QtText.h"
#include "gui/editor/settings/ControlMenu.h"
#include "gui/editor/settings/ProjectDraft.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/FlowLayout.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace kiln {
namespace {

constexpr int chipHeight = 24;

QToolButton* makeSmallButton(const QString& icon, const QString& toolTip)
{
    QToolButton* button = makeIconButton(icon, toolTip);
    button->setObjectName(icon);
    button->setIconSize({12, 12});
    button->setFixedSize(20, chipHeight);
    return button;
}

} // namespace

ActionRow::ActionRow(ProjectDraft& draft, const std::string& action)
    : m_draft(&draft)
    , m_key(SettingsFile::actionKey(action))
    , m_controls(new QWidget)
    , m_add(makeSmallButton("add", tr("Bind a key, a button or a stick")))
    , m_reset(ProjectDraft::isBuiltIn(action) ? makeSmallButton("revert", tr("Reset"))
                                              : makeSmallButton("delete", tr("Remove the action")))
{
    setObjectName(toQt(m_key.text()));
    auto* menu = new ControlMenu(this);
    m_add->setMenu(menu);
    m_add->setFocusPolicy(Qt::TabFocus);
    connect(menu, &ControlMenu::picked, this, [this](const QString& control) { bind(control.toStdString(), true); });
    connect(m_reset, &QToolButton::clicked, this, [this] { m_draft->set(m_key, std::nullopt); });
    (new FlowLayout(m_controls))->setSpacing(3);
    m_controls->layout()->addWidget(m_add);

    QWidget* name = makeName();
    name->setFixedSize(nameWidth, chipHeight);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 0, 0, 0);
    grid->setHorizontalSpacing(6);
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(2, m_reset->width());
    grid->addWidget(name, 0, 0, Qt::AlignTop);
    grid->addWidget(m_controls, 0, 1);
    grid->addWidget(m_reset, 0, 2, Qt::AlignTop);
}

void ActionRow::refresh()
{
    m_reset->setVisible(m_draft->isChanged(m_key));
    const std::optional<Value> value = m_draft->value(m_key);
    if (!value || std::exchange(m_displayed, value) == value)
        return;

    QLayout& flow = *m_controls->layout();
    for (QWidget* chip : std::exchange(m_chips, {})) {
        flow.removeWidget(chip);
        chip->hide();
        chip->deleteLater(); // Its button may be the caller.
    }
    if (const auto* controls = value->getIf<StringList>()) {
        for (const std::string& control : *controls)
            m_chips.push_back(makeChip(control));
    } else {
        QWidget* fault = m_chips.emplace_back(makePlainLabel(toQt(value->toml()), "warning"));
        fault->setFixedHeight(chipHeight);
        fault->setToolTip(plainToolTip(tr("This is no list of controls. Binding one replaces it.")));
    }
    flow.removeWidget(m_add);
    for (QWidget* chip : m_chips)
        flow.addWidget(chip);
    flow.addWidget(m_add);
}

QWidget* ActionRow::makeName()
{
    if (ProjectDraft::isBuiltIn(m_key.field.text())) {
        QLabel* label = makePlainLabel(toQt(m_key.field), "dim");
        label->setIndent(8);
        label->setToolTip(plainToolTip(tr("Every game has this action.")));
        return label;
    }
    auto* field = new QLineEdit(toQt(m_key.field));
    field->setAccessibleName(tr("Action"));
    field->setToolTip(plainToolTip(tr("Renaming it does not change the logic that uses it.")));
    connect(field, &QLineEdit::textEdited, this, [this, field](const QString& text) {
        const std::string name = text.trimmed().toStdString();
        setInvalid(*field, name != m_key.field.text() && !m_draft->isFreeActionName(name));
    });
    connect(field, &QLineEdit::editingFinished, this, [this, field] { rename(*field); });
    return field;
}

QWidget* ActionRow::makeChip(const std::string& control)
{
    auto* icon = new QLabel;
    icon->setPixmap(theme::icon(deviceOf(*parseControl(control)), theme::dimText).pixmap(14));
    QToolButton* remove = makeSmallButton("close", tr("Unbind %1").arg(toQt(control)));
    connect(remove, &QToolButton::clicked, this, [this, control] { bind(control, false); });

    auto* chip = new QFrame;
    chip->setObjectName("chip");
    auto* layout = new QHBoxLayout(chip);
    layout->setContentsMargins(6, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(icon);
    layout->addSpacing(5);
    layout->addWidget(makePlainLabel(toQt(control)));
    layout->addWidget(remove);
    return chip;
}

void ActionRow::rename(QLineEdit& field)
{
    const std::string name = field.text().trimmed().toStdString();
    // Renaming replaces this row. The field then finishes once more as it loses the focus, with nothing left to do.
    field.setText(toQt(m_key.field));
    setInvalid(field, false);
    if (m_draft->value(m_key) && m_draft->isFreeActionName(name))
        m_draft->renameAction(m_key.field.text(), name);
}

void ActionRow::bind(const std::string& control, bool isBound)
{
    const StringList* present = m_displayed ? m_displayed->getIf<StringList>() : nullptr;
    StringList controls = present ? *present : StringList();
    if (!isBound)
        std::erase(controls, control);
    else if (std::ranges::count(controls, control) == 0)
        controls.push_back(control);
    m_draft->set(m_key, controls);
}

} // namespace kiln
