#include "gui/editor/help/HelpMenu.h"

#include "core/files/Installation.h"
#include "gui/editor/QtText.h"
#include "gui/editor/help/ManualWindow.h"
#include "gui/editor/widgets/Commands.h"
#include "tools/shop/format/Version.h"

#include <QMenu>
#include <QMessageBox>

namespace kiln {
namespace {

void showAboutKiln(QWidget& window)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, QMenu::tr("About Kiln"), {}, QMessageBox::Ok, &window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setIconPixmap(QIcon(toQt(dataPath("assets/icon.svg"))).pixmap(64));
    box->setTextFormat(Qt::RichText);
    box->setText(
        QMenu::tr("<h3>Kiln %1</h3><p>A 3D game engine and editor.</p>"
                  "<p>Kiln is free software under the MIT licence. That licence, and the notices of the "
                  "libraries that are compiled into Kiln, are in<br>%2</p>")
            .arg(toQt(shop::Version::ofKiln().text()), toQt(dataPath("LICENSE").parent_path()).toHtmlEscaped()));
    box->open();
}

} // namespace

void fillHelpMenu(QMenu& menu, QWidget& window)
{
    const auto add = [&](const QString& name, const QString& text, const auto& run) {
        menu.addAction(makeCommand(&window, name, text, {}, run));
    };
    add("tutorial", QMenu::tr("&Tutorial"), [&window] { ManualWindow::showFor(window, "docs/tutorial.md"); });
    add("manual", QMenu::tr("&Manual"), [&window] { ManualWindow::showFor(window, ManualWindow::contentsPage); });
    menu.addSeparator();
    add("about", QMenu::tr("&About Kiln"), [&window] { showAboutKiln(window); });
    add("about-qt", QMenu::tr("About &Qt"), [&window] { QMessageBox::aboutQt(&window); });
}

} // namespace kiln
