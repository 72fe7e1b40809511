#include "gui/editor/git/FormDialog.h"

#include "gui/editor/widgets/Controls.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace kiln {

std::optional<QStringList> askForFields(QWidget* parent, const QString& title, const QString& explanation,
                                        const std::vector<FormField>& fields, const QString& accept)
{
    QDialog dialog(parent);
    dialog.setObjectName("formDialog");
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(460);
    auto* form = new QFormLayout(&dialog);
    form->setContentsMargins(16, 16, 16, 12);
    form->setSpacing(10);
    QLabel* words = makePlainLabel(explanation);
    words->setWordWrap(true);
    form->addRow(words);

    QList<QLineEdit*> lines;
    for (const FormField& field : fields) {
        lines << new QLineEdit(field.text);
        lines.back()->setEchoMode(field.isSecret ? QLineEdit::Password : QLineEdit::Normal);
        form->addRow(field.label, lines.back());
    }
    auto* buttons = new QDialogButtonBox;
    QPushButton* confirm = buttons->addButton(accept, QDialogButtonBox::AcceptRole);
    buttons->addButton(QDialog::tr("Cancel"), QDialogButtonBox::RejectRole);
    confirm->setDefault(true);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    const auto isBlank = [](const QLineEdit* line) { return line->text().trimmed().isEmpty(); };
    const auto refresh = [&] { confirm->setEnabled(std::ranges::none_of(lines, isBlank)); };
    for (const QLineEdit* line : std::as_const(lines))
        QObject::connect(line, &QLineEdit::textChanged, &dialog, refresh);
    refresh();
    if (const auto blank = std::ranges::find_if(lines, isBlank); blank != lines.end())
        (*blank)->setFocus();
    dialog.resize(dialog.minimumWidth(), form->totalHeightForWidth(dialog.minimumWidth()));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;

    QStringList answers;
    for (const QLineEdit* line : std::as_const(lines))
        answers << (line->echoMode() == QLineEdit::Password ? line->text() : line->text().trimmed());
    return answers;
}

} // namespace kiln
