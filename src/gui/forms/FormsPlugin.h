#pragma once

#include <QVariant>

#include <functional>
#include <memory>

class QGuiApplication;
class QQuickItem;
class QWidget;

namespace kiln {

/// What widgets may do with a game.
struct FormLine {
    /// To one property or field. Reading gives an invalid value while there is none.
    struct Link {
        std::function<QVariant()> read;
        std::function<void(const QVariant&)> write;
    };

    std::function<Link(const QString& object, const QString& key)> link;
    std::function<void(const QString& subject, const QString& body)> send;
};

/// The library that shows widgets in a game. It links Qt and nothing of Kiln's, so any of Kiln's programs can load it.
class FormsPlugin {
public:
    /// That of a C function which gives the library's one instance.
    static constexpr const char* entryName = "kilnFormsPlugin";

    virtual ~FormsPlugin() = default;

    virtual std::unique_ptr<QGuiApplication> makeApplication() = 0;

    /// Makes the widgets of a Designer form, whose images are found from `folder`. Null if that fails.
    virtual QWidget* read(const QByteArray& form, const QString& folder, QString& fault) = 0;

    /// An item that owns and shows a widget. Invoke its refresh() after each tick.
    /// It sets `fault` if a widget is bound that has no value.
    virtual std::unique_ptr<QQuickItem> show(QWidget& widget, const FormLine& line, bool isOpaque, QString& fault) = 0;
};

} // namespace kiln
