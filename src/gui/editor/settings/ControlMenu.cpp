#include "gui/editor/settings/ControlMenu.h"

#include "core/input/Key.h"
#include "gui/editor/QtText.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/dialogs/KeyPrompt.h"
#include "gui/player/input/Keyboard.h"

#include <QKeyEvent>

#include <map>

namespace kiln {

QString deviceOf(Control control)
{
    if (control.kind == Control::Kind::PadButton || control.kind == Control::Kind::PadAxis)
        return "gamepad";
    return control.kind == Control::Kind::Wheel || nameOf(control).starts_with("Mouse") ? "mouse" : "keyboard";
}

ControlMenu::ControlMenu(QWidget* parent) : QMenu(parent)
{
    connect(this, &QMenu::aboutToShow, this, &ControlMenu::fill);
}

/// Not before it is needed, since every action has such a menu.
void ControlMenu::fill()
{
    if (!isEmpty())
        return;
    addAction(tr("&Press a Key…"), this, &ControlMenu::listenForKey);
    addSeparator();
    const std::map<QString, QMenu*> menus{
        {"keyboard", addMenu(theme::icon("keyboard"), tr("&Keyboard"))},
        {"mouse", addMenu(theme::icon("mouse"), tr("&Mouse"))},
        {"gamepad", addMenu(theme::icon("gamepad"), tr("&Gamepad"))},
    };
    for (const std::string& name : controlNames())
        menus.at(deviceOf(*parseControl(name)))->addAction(toQt(name), this, [this, name] { emit picked(toQt(name)); });
}

void ControlMenu::listenForKey()
{
    auto* prompt = new KeyPrompt(
        parentWidget(), tr("Press a key, or click to cancel"),
        [](const QKeyEvent& press) { return keyPlaceOf(press) != Key::None; },
        [this](const QKeyEvent& press) { emit picked(toQt(std::string(nameOf(keyPlaceOf(press))))); });
    prompt->move(pos());
    prompt->show();
}

} // namespace kiln
