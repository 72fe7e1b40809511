#pragma once

#include "core/base/Result.h"

#include <filesystem>
#include <functional>
#include <memory>

class QGuiApplication;

class QQuickItem;
class QString;
class QWidget;

// Widgets in a game. They are shown by a library of their own, so that a game with none does not load Qt Widgets.

namespace kiln {

class ProjectFiles;
struct FormLine;

/// Makes the widget that an application has given a name, or gives null.
using WidgetMaker = std::function<QWidget*(const QString& name)>;

bool isFormFile(std::string_view path);

/// Whether there is a Designer form in a project, or beside a scene.
bool mayShowForms(const std::filesystem::path& path);

/// The kind of application that widgets need, or a plain one if the library is missing.
std::unique_ptr<QGuiApplication> makeApplicationForForms();

/// Reads a form without showing it.
Result<> checkForm(const ProjectFiles& files, const std::string& path);

/// An item that shows a Designer form. Invoke its refresh() after each tick.
/// Unless it `isOpaque`, its background is clear, and lets clicks through.
Result<std::unique_ptr<QQuickItem>> loadForm(const ProjectFiles& files, const std::string& path, const FormLine& line,
                                             bool isOpaque);
/// The same for a widget, which it then owns.
Result<std::unique_ptr<QQuickItem>> showWidget(QWidget& widget, const FormLine& line, bool isOpaque);

} // namespace kiln
