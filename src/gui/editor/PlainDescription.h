#pragma once

#include "gui/editor/QtText.h"

#include <QRegularExpression>

namespace kiln {

/// A `doc` from reflection, without the Markdown that is meant for the manual.
inline QString plainDescription(const std::string& doc)
{
    static const QRegularExpression link(R"(\[([^\]]*)\]\([^)]*\))");
    return toQt(doc).replace(link, "\\1").remove('`');
}

} // namespace kiln
