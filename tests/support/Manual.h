#pragma once

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/Installation.h"

#include <QtGlobal>

namespace kiln::test {

/// The example on a page of the manual whose first line ends in `firstLine`.
inline std::string manualExample(const std::string& page, const std::string& firstLine)
{
    const Result<std::string> text = readText(canonical(dataPath("assets")).parent_path() / "docs" / page);
    const std::size_t found = text ? text->find(firstLine + '\n') : std::string::npos;
    if (found == std::string::npos)
        qFatal("%s has no example '%s'", page.c_str(), firstLine.c_str());
    const std::size_t start = text->rfind('\n', found) + 1;
    return text->substr(start, text->find("```", start) - start);
}

} // namespace kiln::test
