#include "gui/editor/widgets/dialogs/Dialogs.h"

#include "gui/editor/QtText.h"

#include <QMessageBox>
#include <QPushButton>

namespace kiln {
namespace {

void setWords(QMessageBox& box, const QString& heading, const QString& detail)
{
    box.setWindowTitle(QMessageBox::tr("Kiln"));
    box.setTextFormat(Qt::RichText);
    box.setText(QStringLiteral("<p style='font-weight:600'>%1</p><p style='white-space:pre-wrap'>%2</p>")
                    .arg(heading.toHtmlEscaped(), detail.toHtmlEscaped()));
}

} // namespace

QString fileFilter(const QString& title, const std::vector<AssetKind>& kinds, const QStringList& more)
{
    QStringList patterns = more;
    for (const AssetKind kind : kinds) {
        for (const std::string& extension : extensionsOf(kind))
            patterns << '*' + toQt(extension);
    }
    return QStringLiteral("%1 (%2)").arg(title, patterns.join(' '));
}

void showFailure(QWidget* parent, const QString& what, const Error& why)
{
    auto* box = new QMessageBox(QMessageBox::Critical, {}, {}, QMessageBox::Ok, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    setWords(*box, what, toQt(why.text()));
    box->open();
}

int askUser(QWidget* parent, const QString& question, const QString& detail, const QStringList& answers,
            int defaultAnswer)
{
    QMessageBox box(QMessageBox::Warning, {}, {}, QMessageBox::NoButton, parent);
    setWords(box, question, detail);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers)
        buttons << box.addButton(answer, QMessageBox::ActionRole);
    box.setDefaultButton(static_cast<QPushButton*>(buttons.at(defaultAnswer)));
    box.setEscapeButton(buttons.back());
    box.exec();
    const int chosen = buttons.indexOf(box.clickedButton());
    return chosen < 0 ? buttons.size() - 1 : chosen;
}

} // namespace kiln
