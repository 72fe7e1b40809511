#include "gui/editor/code/CodeFile.h"

#include "core/files/FileIo.h"
#include "core/files/Installation.h"
#include "core/project/ProjectFiles.h"
#include "gui/editor/QtText.h"
#include "gui/editor/code/complete/CodeAdvisor.h"
#include "gui/editor/code/complete/Completer.h"

#include <QPointer>
#include <QProcess>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTimer>

namespace kiln {

CodeFile::CodeFile(std::string path, std::filesystem::path file, CodeAdvisor& advisor)
    : CodeView(codeKindOf(path))
    , m_path(std::move(path))
    , m_file(std::move(file))
    , m_advisor(&advisor)
    , m_pause(new QTimer(this))
    , m_check(new QProcess(this))
{
    const std::filesystem::path installation = programFolder().parent_path() / "";
    setReadOnly(
        m_path.starts_with(ProjectFiles::libraryPrefix)
        || (m_path.starts_with("../") && m_file.lexically_normal().string().starts_with(installation.string())));
    const auto* completer = new Completer(*this, advisor.suggesterFor(kind(), m_path));
    m_pause->setSingleShot(true);
    m_pause->setInterval(600);
    connect(document(), &QTextDocument::contentsChange, m_pause, qOverload<>(&QTimer::start));
    // A word that is half typed is no fault yet.
    connect(m_pause, &QTimer::timeout, this,
            [this, completer] { completer->isOpen() ? m_pause->start() : checkTyping(); });
    connect(m_check, qOverload<int, QProcess::ExitStatus>(&QProcess::finished), this, &CodeFile::markChecked);
}

CodeFile::~CodeFile()
{
    m_check->disconnect(this);
    m_check->kill();
    m_check->waitForFinished();
}

Result<> CodeFile::load()
{
    constexpr std::uintmax_t largest = 4 << 20;
    m_stamp = FileStamp::of(m_file);
    if (std::error_code ignored; m_stamp.size > largest && std::filesystem::exists(m_file, ignored))
        return Error{{m_path}, "it is larger than 4 MB, which is too much for the Code dock"};
    const Result<std::string> bytes = readBytes(m_file);
    if (!bytes)
        return Error{{m_path}, bytes.error().message};
    const std::string text = decodeText(*bytes);
    const QString shown = toQt(text);
    if (shown.toStdString() != text)
        return Error{{m_path}, "it is not UTF-8 or UTF-16 text, and saving it here would spoil it"};
    m_hasCrLf = bytes->find("\r\n") != std::string::npos;

    if (document()->isEmpty()) {
        setPlainText(shown);
    } else if (shown != code()) {
        const int position = textCursor().position();
        const int scroll = verticalScrollBar()->value();
        QTextCursor cursor(document());
        cursor.select(QTextCursor::Document);
        cursor.insertText(shown);
        cursor.setPosition(std::min(position, shown.size()));
        setTextCursor(cursor);
        verticalScrollBar()->setValue(scroll);
    }
    document()->setModified(false);
    checkSaved();
    return {};
}

Result<> CodeFile::save()
{
    if (const Result<> written = writeAtomically(m_file, code().replace('\n', m_hasCrLf ? "\r\n" : "\n").toStdString());
        !written)
        return Error{{m_path}, written.error().message};
    m_stamp = FileStamp::of(m_file);
    document()->setModified(false);
    checkSaved();
    return {};
}

void CodeFile::checkTyping()
{
    m_advisor->findFaults(kind(), m_path, code(),
                          [self = QPointer(this), asked = code()](const std::vector<Diagnostic>& faults) {
                              if (self && self->code() == asked)
                                  self->mark(Finder::Typing, faults);
                          });
}

/// A stage can be compiled only with its material, which the viewport does.
void CodeFile::checkSaved()
{
    m_check->kill();
    m_check->waitForFinished();
    mark(Finder::Check, {});
    if (!isReadOnly() && kind() != CodeKind::Python && kind() != CodeKind::Logic && kind() != CodeKind::Stage)
        m_check->start(toQt(programPath("kiln")), {"check", toQt(m_file)});
}

void CodeFile::markChecked()
{
    const QRegularExpression form('^' + QRegularExpression::escape(toQt(m_path)) + ":(\\d+): (.*)$",
                                  QRegularExpression::MultilineOption);
    std::vector<Diagnostic> faults;
    for (auto each = form.globalMatch(QString::fromUtf8(m_check->readAllStandardError())); each.hasNext();) {
        const QRegularExpressionMatch match = each.next();
        faults.push_back({Severity::Error, {m_path, match.captured(1).toInt()}, match.captured(2).toStdString()});
    }
    mark(Finder::Check, faults);
}

} // namespace kiln
