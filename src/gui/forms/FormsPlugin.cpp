#include "gui/forms/FormsPlugin.h"

#include "gui/forms/WidgetBinding.h"
#include "gui/forms/WidgetItem.h"
#include "gui/player/Application.h"

#include <QApplication>
#include <QBuffer>
#include <QDir>
#include <QStyle>
#include <QUiLoader>
#include <QWidget>

namespace kiln {
namespace {

class StrictLoader final : public QUiLoader {
public:
    QWidget* createWidget(const QString& type, QWidget* parent, const QString& name) override
    {
        if (availableWidgets().contains(type) || type == "Line")
            return QUiLoader::createWidget(type, parent, name);
        unknown = type;
        return new QWidget(parent);
    }

    QString unknown;
};

class QtForms final : public FormsPlugin {
public:
    std::unique_ptr<QGuiApplication> makeApplication() override
    {
        std::unique_ptr<QGuiApplication> application = kiln::makeApplication<QApplication>();
        QApplication::setStyle("Fusion"); // The same on every desktop, and with none.
        QApplication::setPalette(QApplication::style()->standardPalette());
        return application;
    }

    QWidget* read(const QByteArray& form, const QString& folder, QString& fault) override
    {
        QBuffer text;
        text.setData(form);
        StrictLoader loader;
        loader.setWorkingDirectory(QDir(folder));
        loader.setLanguageChangeEnabled(true);
        QWidget* widget = loader.load(&text);
        if (!widget)
            fault = loader.errorString();
        if (!widget || loader.unknown.isEmpty())
            return widget;
        fault =
            "there is no kind of widget called '" + loader.unknown + "'; widgets of your own come from an application";
        delete widget;
        return nullptr;
    }

    std::unique_ptr<QQuickItem> show(QWidget& widget, const FormLine& line, bool isOpaque, QString& fault) override
    {
        auto item = std::make_unique<WidgetItem>(widget, isOpaque);
        for (QWidget* each : widget.findChildren<QWidget*>() + QList{&widget}) {
            if (const QString own = WidgetBinding::attach(*each, line, *item); !own.isEmpty())
                fault = own;
        }
        item->refresh();
        return item;
    }
};

} // namespace
} // namespace kiln

extern "C" Q_DECL_EXPORT kiln::FormsPlugin* kilnFormsPlugin()
{
    static kiln::QtForms plugin;
    return &plugin;
}
