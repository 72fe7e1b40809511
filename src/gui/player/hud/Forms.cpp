#include "gui/player/hud/Forms.h"

#include "core/base/Text.h"
#include "core/files/Installation.h"
#include "core/project/ProjectFiles.h"
#include "core/system/System.h"
#include "gui/forms/FormsPlugin.h"
#include "gui/player/Application.h"

#include <QGuiApplication>
#include <QLibrary>
#include <QQuickItem>
#include <QXmlStreamReader>

namespace kiln {
namespace {

Result<FormsPlugin*> formsPlugin()
{
    static QLibrary library(
        QString::fromStdString(libraryPath(concat("kiln/libkiln-forms", os::moduleEnding)).string()));
    const QFunctionPointer entry = library.resolve(FormsPlugin::entryName);
    if (!entry)
        return Error{{}, "widgets cannot be shown: " + library.errorString().toStdString()};
    return reinterpret_cast<FormsPlugin* (*)()>(entry)();
}

Result<FormsPlugin*> startedFormsPlugin()
{
    if (!QCoreApplication::instance()->inherits("QApplication"))
        return Error{{}, "widgets need a QApplication, which a game starts with if its project has a .ui file by then"};
    return formsPlugin();
}

/// Qt's own reader names no line for a fault in the XML.
Result<std::string> readForm(const ProjectFiles& files, const std::string& path)
{
    Result<std::string> text = files.readText(path);
    if (!text)
        return text;
    QXmlStreamReader xml(QByteArray::fromStdString(*text));
    if (xml.readNextStartElement() && xml.name() != "ui")
        xml.raiseError("this is not a form of Qt Designer");
    while (!xml.atEnd())
        xml.readNext();
    if (xml.hasError())
        return Error{{path, static_cast<int>(xml.lineNumber())}, xml.errorString().toStdString()};
    return text;
}

} // namespace

bool isFormFile(std::string_view path)
{
    return lowerCase(path).ends_with(".ui");
}

bool mayShowForms(const std::filesystem::path& path)
{
    namespace fs = std::filesystem;
    int patience = 20'000; // A lone scene may lie in a home folder.
    std::error_code fault;
    const fs::path folder = fs::is_directory(path, fault) ? path : fs::absolute(path, fault).parent_path();
    fs::recursive_directory_iterator each(folder, fs::directory_options::skip_permission_denied, fault);
    for (; each != fs::end(each) && --patience > 0; each.increment(fault)) {
        const std::string name = each->path().filename().string();
        if (name.starts_with('.'))
            each.disable_recursion_pending();
        else if (isFormFile(name))
            return true;
    }
    return patience == 0;
}

std::unique_ptr<QGuiApplication> makeApplicationForForms()
{
    const Result<FormsPlugin*> plugin = formsPlugin();
    return plugin ? (*plugin)->makeApplication() : makeApplication<QGuiApplication>();
}

Result<> checkForm(const ProjectFiles& files, const std::string& path)
{
    const Result<std::string> text = readForm(files, path);
    return text ? Result<>() : text.error();
}

Result<std::unique_ptr<QQuickItem>> loadForm(const ProjectFiles& files, const std::string& path, const FormLine& line,
                                             bool isOpaque)
{
    const Result<std::string> text = readForm(files, path);
    if (!text)
        return text.error();
    const Result<FormsPlugin*> plugin = startedFormsPlugin();
    if (!plugin)
        return Error{{path}, plugin.error().message};
    QString fault;
    const QString folder = QString::fromStdString((files.root() / path).parent_path().generic_string());
    QWidget* widget = (*plugin)->read(QByteArray::fromStdString(*text), folder, fault);
    if (!widget)
        return Error{{path}, fault.toStdString()};
    Result<std::unique_ptr<QQuickItem>> shown = showWidget(*widget, line, isOpaque);
    if (!shown)
        return Error{{path}, shown.error().message};
    return shown;
}

Result<std::unique_ptr<QQuickItem>> showWidget(QWidget& widget, const FormLine& line, bool isOpaque)
{
    const Result<FormsPlugin*> plugin = startedFormsPlugin();
    if (!plugin)
        return plugin.error();
    QString fault;
    std::unique_ptr<QQuickItem> item = (*plugin)->show(widget, line, isOpaque, fault);
    if (!fault.isEmpty())
        return Error{{}, fault.toStdString()};
    return item;
}

} // namespace kiln
