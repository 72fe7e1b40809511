#include "gui/editor/settings/ControlMenu.h"

#include "core/input/Key.h"
#include "gui/editor/QtText.h"
#include "gui/editor/theme/Theme.h"
#include "gui/player/input/Keyboard.h"

#include <QKeyEvent>
#include <QLabel>

#include <functional>
#include <map>

namespace kiln {
namespace {

/// Waits for one key, whichever it is. A click elsewhere closes it.
class KeyPrompt : public QLabel {
public:
    KeyPrompt(QWidget* parent, std::function<void(Key)> take) : QLabel(parent, Qt::Popup), m_take(std::move(take))
    {
        setObjectName("keyPrompt");
        setAttribute(Qt::WA_DeleteOnClose);
        setAttribute(Qt::WA_NoMouseReplay);
        setText(ControlMenu::tr("Press a key, or click to cancel"));
    }

protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::ShortcutOverride) {
            event->accept();
        } else if (event->type() == QEvent::MouseButtonPress) {
            close();
        } else if (event->type() == QEvent::KeyPress) {
            const auto* press = static_cast<QKeyEvent*>(event);
            // What repeats is the key that chose this from the menu.
            if (const Key key = keyPlaceOf(*press); key != Key::None && !press->isAutoRepeat()) {
                close();
                m_take(key);
            }
        } else {
            return QLabel::event(event);
        }
        return true;
    }

private:
    std::function<void(Key)> m_take;
};

} // namespace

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
    auto* prompt = new KeyPrompt(parentWidget(), [this](Key key) { emit picked(toQt(std::string(nameOf(key)))); });
    prompt->move(pos());
    prompt->show();
}

} // namespace kiln
