#include "gui/editor/graph/CodePane.h"

#include "gui/editor/QtText.h"
#include "gui/editor/code/Highlighting.h"
#include "gui/editor/graph/GraphModel.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/fields/CodeBox.h"

#include <QBoxLayout>
#include <QLabel>

namespace kiln {

CodePane::CodePane(GraphModel& model) : m_model(&model), m_code(new CodeBox), m_fault(makePlainLabel({}, "error"))
{
    highlight(*m_code->document(), CodeKind::Stage);
    m_code->installEventFilter(this);
    setFocusProxy(m_code);
    m_fault->setWordWrap(true);
    QLabel* hint = makePlainLabel(tr("The last function is called. Its parameters are the node's inputs; its result "
                                     "and its out parameters are the outputs."),
                                  "dim");
    hint->setWordWrap(true);

    setWidget(new QWidget);
    setWidgetResizable(true);
    auto* layout = new QVBoxLayout(widget());
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(m_code);
    layout->addWidget(m_fault);
    layout->addWidget(hint);
    layout->addStretch();

    connect(m_code, &CodeBox::textEdited, this, &CodePane::applyTyping);
    connect(m_code, &CodeBox::finished, this, &CodePane::finishTyping);
    connect(&model, &CanvasModel::changed, this, &CodePane::display);
}

void CodePane::setNode(Name node)
{
    finishTyping();
    m_node = node;
    display();
}

bool CodePane::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusOut && watched == m_code)
        finishTyping();
    return QScrollArea::eventFilter(watched, event);
}

void CodePane::applyTyping()
{
    if (m_code->code() == m_applied)
        return;
    m_applied = m_code->code();
    if (!std::exchange(m_isTyping, true))
        m_model->beginGesture();
    m_model->setValue({toQt(m_node), "code"}, m_applied.toStdString());
}

void CodePane::finishTyping()
{
    applyTyping();
    m_code->document()->setModified(false);
    if (std::exchange(m_isTyping, false))
        m_model->endGesture();
}

void CodePane::display()
{
    const GraphNode* node = m_model->graph().find(m_node);
    const FieldInfo* option = node && node->kind() ? node->kind()->findOption("code") : nullptr;
    if (!option)
        return;
    m_code->setReadOnly(m_model->isReadOnly());
    if (!m_isTyping && m_code->code() == m_applied) {
        m_code->setCode(toQt(node->valueOf(*option).get<std::string>()));
        m_applied = m_code->code();
    }
    const std::optional<Error> fault = m_model->faultOf(m_node);
    m_fault->setText(fault ? toQt(fault->message) : QString());
    m_fault->setVisible(fault.has_value());
    m_code->markLines(fault ? std::vector{fault->location.line - node->lineOf("code") + 1} : std::vector<int>());
}

} // namespace kiln
