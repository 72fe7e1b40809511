#include "gui/forms/FormsPlugin.h"

#include "gui/forms/WidgetBinding.h"
#include "gui/forms/WidgetItem.h"
#include "gui/player/Application.h"

#include <QApplication>
#include <QBuffer>
#include <QDir>
#include <QUiLoader>
#include <QWidget>

namespace kiln {
namespace {

class QtForms final : public FormsPlugin {
public:
    std::unique_ptr<QGuiApplication> makeApplication() override { return kiln::makeApplication<QApplication>(); }

    QWidget* read(const QByteArray& form, const QString& folder, QString& fault) override
    {
        QBuffer text;
        text.setData(form);
        QUiLoader loader;
        loader.setWorkingDirectory(QDir(folder));
        loader.setLanguageChangeEnabled(true);
        QWidget* widget = loader.load(&text);
        if (!widget)
            fault = loader.errorString();
        return widget;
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
