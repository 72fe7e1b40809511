#include "gui/editor/viewport/QualityMenu.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace kiln {

QMenu* makeQualityMenu(QWidget* owner, const std::function<void(Quality)>& use)
{
    constexpr const char* setting = "viewport/quality";
    auto* menu = new QMenu(QMenu::tr("&Quality"), owner);
    auto* group = new QActionGroup(menu);
    const QString chosen = QSettings().value(setting, "auto").toString();
    for (const auto& [quality, name, text] : {std::tuple(Quality::Auto, "auto", QMenu::tr("&Automatic")),
                                              {Quality::Low, "low", QMenu::tr("&Low")},
                                              {Quality::Medium, "medium", QMenu::tr("&Medium")},
                                              {Quality::High, "high", QMenu::tr("&High")}}) {
        QAction* action = group->addAction(menu->addAction(text));
        action->setObjectName(QString("quality-") + name);
        action->setCheckable(true);
        action->setChecked(chosen == name);
        QObject::connect(action, &QAction::triggered, menu, [=] {
            QSettings().setValue(setting, name);
            use(quality);
        });
        if (action->isChecked())
            use(quality);
    }
    return menu;
}

} // namespace kiln
