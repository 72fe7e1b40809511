#pragma once

#include "core/base/Name.h"

#include <QString>

#include <filesystem>

// Kiln's text is UTF-8, whatever the locale.

namespace kiln {

inline QString toQt(const std::string& text)
{
    return QString::fromStdString(text);
}

inline QString toQt(Name name)
{
    return toQt(name.text());
}

inline QString toQt(const std::filesystem::path& path)
{
    return toQt(path.generic_string());
}

inline std::filesystem::path toPath(const QString& text)
{
    return text.toStdString();
}

/// A tooltip that wraps, and shows `text` as it is even if it looks like markup.
inline QString plainToolTip(const QString& text)
{
    if (text.isEmpty())
        return {};
    return QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

/// For menus and buttons, where a lone '&' would mark a shortcut.
inline QString plainMenuText(QString text)
{
    return text.replace('&', "&&");
}

} // namespace kiln
