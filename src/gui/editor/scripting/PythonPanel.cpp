#include "gui/editor/scripting/PythonPanel.h"

#include "gui/editor/Workspace.h"
#include "gui/editor/code/CodeView.h"
#include "gui/editor/code/complete/CodeAdvisor.h"
#include "gui/editor/code/complete/Completer.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "link/ScriptProcess.h"

#include <QRegularExpression>
#include <QScrollBar>
#include <QToolButton>

namespace kiln {

PythonPanel::PythonPanel(Workspace& workspace, CodeAdvisor& advisor)
    : m_workspace(&workspace)
    , m_process(new ScriptProcess(this))
    , m_output(new QPlainTextEdit)
    , m_input(new CodeView(CodeKind::Python, false))
    , m_stop(makeIconButton("stop", tr("Stop the command, and start Python anew")))
{
    setAttribute(Qt::WA_StyledBackground);
    setFocusProxy(m_input);
    m_output->setObjectName("pythonOutput");
    m_output->setReadOnly(true);
    m_output->setFont(theme::codeFont());
    m_output->setMaximumBlockCount(2000);
    m_output->setMinimumHeight(24);
    m_input->setObjectName("pythonInput");
    m_input->setPlaceholderText("for each in kiln.editor.selection: each.position += (0, 0, 1)");
    m_input->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_input->installEventFilter(this);
    new Completer(*m_input, advisor.suggesterFor(CodeKind::Python, {})); // Its filter is later, and so comes first.
    const auto fit = [this] {
        m_input->setFixedHeight(std::min(m_input->blockCount(), 6) * m_input->fontMetrics().lineSpacing() + 14);
    };
    connect(m_input, &QPlainTextEdit::blockCountChanged, this, fit);
    fit();
    m_stop->setObjectName("stopPython");
    m_stop->setEnabled(false);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(8, 0, 6, 6);
    layout->setSpacing(4);
    layout->addWidget(m_output, 0, 0, 1, 2);
    layout->addWidget(m_input, 1, 0);
    layout->addWidget(m_stop, 1, 1, Qt::AlignBottom);

    connect(m_stop, &QToolButton::clicked, this, [this] { stop(tr("Stopped. Nothing was changed.")); });
    connect(&workspace, &Workspace::documentReplaced, this, [this] {
        if (m_process->isBusy())
            stop(tr("Stopped, since the scene was replaced."));
    });
    connect(m_process, &ScriptProcess::printed, this, [this](const QString& line) { print(line, theme::text); });
    connect(m_process, &ScriptProcess::failed, this, [this](QString why) {
        m_stop->setEnabled(false);
        print(why.replace(QRegularExpression("^<console>:(\\d+)"), tr("Line \\1")), theme::error);
    });
    connect(m_process, &ScriptProcess::succeeded, this,
            [this](const Edits& edits, const std::vector<ObjectId>& selection) {
                m_stop->setEnabled(false);
                if (edits.empty() || m_workspace->apply(tr("Python"), edits))
                    m_workspace->select(selection);
                else
                    print(tr("The scene has changed meanwhile, so the command's edits no longer fit."), theme::error);
            });
}

void PythonPanel::run(const QString& code, const QString& name)
{
    if (m_process->isBusy())
        return print(tr("The last command is still running."), theme::warning);
    print(name.isEmpty() ? ">>> " + code.trimmed().replace('\n', "\n... ") : tr("Running %1").arg(name),
          theme::dimText);
    m_stop->setEnabled(true);
    m_process->run(code, m_workspace->document(), m_workspace->selection());
}

bool PythonPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // With nothing typed, Undo is for the last command.
    if (event->type() == QEvent::ShortcutOverride && m_input->document()->isEmpty())
        return static_cast<QKeyEvent*>(event)->matches(QKeySequence::Undo)
               || static_cast<QKeyEvent*>(event)->matches(QKeySequence::Redo);
    return event->type() == QEvent::KeyPress && takeKey(*static_cast<QKeyEvent*>(event));
}

bool PythonPanel::takeKey(const QKeyEvent& key)
{
    const int line = m_input->textCursor().blockNumber();
    if ((key.key() == Qt::Key_Up && line == 0) || (key.key() == Qt::Key_Down && line == m_input->blockCount() - 1)) {
        recall(key.key() == Qt::Key_Up ? -1 : 1);
        return true;
    }
    if ((key.key() != Qt::Key_Return && key.key() != Qt::Key_Enter) || key.modifiers().testFlag(Qt::ShiftModifier))
        return false;
    // A block goes on until an empty line.
    const QString code = m_input->code();
    const QString last = code.section('\n', -1);
    if (!key.modifiers().testFlag(Qt::ControlModifier)
        && (last.contains(QRegularExpression("[:([{,]\\s*$"))
            || (line > 0 && last.contains(QRegularExpression("^\\s+\\S")))))
        return false;
    if (code.trimmed().isEmpty())
        return true;
    if (!m_process->isBusy()) {
        m_history.back() = code.trimmed();
        m_history << QString();
        m_recalled = m_history.size() - 1;
        m_input->clear();
    }
    run(code.trimmed());
    return true;
}

void PythonPanel::recall(int step)
{
    if (m_recalled == m_history.size() - 1)
        m_history.back() = m_input->code();
    m_recalled = std::clamp(m_recalled + step, 0, m_history.size() - 1);
    m_input->setPlainText(m_history[m_recalled]);
    m_input->moveCursor(QTextCursor::End);
}

void PythonPanel::print(const QString& text, const QColor& color)
{
    QTextCharFormat format;
    format.setForeground(color);
    QTextCursor end(m_output->document());
    end.movePosition(QTextCursor::End);
    end.insertText((m_output->document()->isEmpty() ? "" : "\n") + text.left(100'000), format);
    m_output->verticalScrollBar()->setValue(m_output->verticalScrollBar()->maximum());
}

void PythonPanel::stop(const QString& why)
{
    m_process->stop();
    m_stop->setEnabled(false);
    print(why, theme::warning);
}

} // namespace kiln
