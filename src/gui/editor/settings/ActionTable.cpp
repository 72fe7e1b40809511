#include "gui/editor/settings/ActionTable.h"

#include "gui/editor/settings/ActionRow.h"
#include "gui/editor/settings/ProjectDraft.h"
#include "gui/editor/widgets/Controls.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

#include <algorithm>

namespace kiln {

ActionTable::ActionTable(ProjectDraft& draft) : m_draft(&draft), m_layout(new QVBoxLayout(this))
{
    m_layout->setContentsMargins(0, 0, 0, 0);
    m_layout->setSpacing(4);
    m_layout->addWidget(makeAdder());
    connect(&draft, &ProjectDraft::changed, this, &ActionTable::refresh);
    refresh();
}

QWidget* ActionTable::makeAdder()
{
    auto* name = new QLineEdit;
    name->setObjectName("newAction");
    name->setPlaceholderText(tr("New action"));
    name->setFixedWidth(ActionRow::nameWidth);
    QToolButton* button = makeIconButton("add", tr("Add the action"));
    button->setIconSize({12, 12});
    button->setFixedSize(20, 24);

    const auto add = [this, name] {
        const std::string action = name->text().trimmed().toStdString();
        const bool refused = !m_draft->isFreeActionName(action);
        setInvalid(*name, refused);
        if (refused)
            return name->setFocus();
        name->setText({});
        name->clearFocus(); // So that Ctrl+Z takes back the action and not the typing.
        m_draft->set(SettingsFile::actionKey(action), StringList());
    };
    connect(name, &QLineEdit::returnPressed, this, add);
    connect(button, &QToolButton::clicked, this, add);
    connect(name, &QLineEdit::textEdited, name, [name] { setInvalid(*name, false); });

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(8, 0, 0, 0);
    layout->setSpacing(6);
    layout->addWidget(name);
    layout->addWidget(button);
    layout->addStretch();
    return row;
}

void ActionTable::refresh()
{
    const StringList names = m_draft->actionNames();
    std::erase_if(m_rows, [&](const auto& entry) {
        const auto& [name, row] = entry;
        if (std::ranges::count(names, name) > 0)
            return false;
        if (row->isAncestorOf(window()->focusWidget()))
            window()->focusWidget()->clearFocus(); // Or another field would get it, and with it Ctrl+Z.
        m_layout->removeWidget(row);
        row->hide();
        row->deleteLater(); // It may be the caller.
        return true;
    });
    int place = 1; // Below the adder.
    for (const std::string& name : names) {
        ActionRow*& row = m_rows[name];
        if (!row)
            m_layout->insertWidget(place, row = new ActionRow(*m_draft, name));
        row->refresh();
        ++place;
    }
}

} // namespace kiln
