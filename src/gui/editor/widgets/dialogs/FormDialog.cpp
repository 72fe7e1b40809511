#include "gui/editor/widgets/dialogs/FormDialog.h"

#include "gui/editor/QtText.h"
#include "gui/editor/widgets/Controls.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace kiln {

FormDialog::FormDialog(QWidget* parent, const QString& title, int width)
    : QDialog(parent)
    , m_form(new QFormLayout(this))
    , m_fault(makePlainLabel({}, "error"))
{
    setObjectName("formDialog");
    setWindowTitle(title);
    setWindowFlag(Qt::WindowContextHelpButtonHint, false);
    setMinimumWidth(width);
    m_form->setContentsMargins(18, 18, 18, 14);
    m_form->setSpacing(10);
    m_fault->setObjectName("formFault");
    m_fault->setWordWrap(true);
}

QPushButton* FormDialog::addButtons(const QString& acceptText)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* confirm = buttons->addButton(acceptText, QDialogButtonBox::AcceptRole);
    confirm->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_form->addRow(QString(), m_fault);
    m_form->addRow(buttons);
    return confirm;
}

void FormDialog::showFault(const Error& fault)
{
    // An Error is worded to follow "FILE:LINE: ".
    QString words = toQt(fault.message);
    words.replace(0, 1, words.left(1).toUpper());
    if (!words.endsWith('.') && !words.endsWith('?'))
        words += '.';
    if (!fault.location.file.empty())
        words += '\n' + toQt(fault.location.file);
    if (fault.location.line > 0)
        words += tr(", line %1").arg(fault.location.line);
    m_fault->setText(words);
    resize(width(), std::max(height(), m_form->totalHeightForWidth(width())));
}

std::optional<QStringList> askForFields(QWidget* parent, const QString& title, const QString& explanation,
                                        const std::vector<FormField>& fields, const QString& accept)
{
    FormDialog dialog(parent, title, 460);
    QLabel* words = makePlainLabel(explanation);
    words->setWordWrap(true);
    dialog.form().addRow(words);

    QList<QLineEdit*> lines;
    for (const FormField& field : fields) {
        lines << new QLineEdit(field.text);
        lines.back()->setEchoMode(field.isSecret ? QLineEdit::Password : QLineEdit::Normal);
        dialog.form().addRow(field.label, lines.back());
    }
    QPushButton* confirm = dialog.addButtons(accept);

    const auto isBlank = [](const QLineEdit* line) { return line->text().trimmed().isEmpty(); };
    const auto refresh = [&] { confirm->setEnabled(std::ranges::none_of(lines, isBlank)); };
    for (const QLineEdit* line : std::as_const(lines))
        QObject::connect(line, &QLineEdit::textChanged, &dialog, refresh);
    refresh();
    if (const auto blank = std::ranges::find_if(lines, isBlank); blank != lines.end())
        (*blank)->setFocus();
    dialog.resize(dialog.minimumWidth(), dialog.form().totalHeightForWidth(dialog.minimumWidth()));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;

    QStringList answers;
    for (const QLineEdit* line : std::as_const(lines))
        answers << (line->echoMode() == QLineEdit::Password ? line->text() : line->text().trimmed());
    return answers;
}

} // namespace kiln
