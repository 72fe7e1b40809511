#include "gui/quick/GameView.h"

#include <QQmlExtensionPlugin>

namespace kiln {

/// What `import Kiln 1.0` loads.
class QuickPlugin : public QQmlExtensionPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QQmlExtensionInterface_iid)

public:
    void registerTypes(const char* uri) override { qmlRegisterType<GameView>(uri, 1, 0, "GameView"); }
};

} // namespace kiln

#include "QuickPlugin.moc"
