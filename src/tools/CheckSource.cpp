#include "tools/CheckSource.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/TextSlips.h"
#include "core/project/ProjectFiles.h"

namespace kiln {

std::optional<Diagnostic> findCauseInSource(const Location& fault, const ProjectFiles& files)
{
    const bool isPython = fault.file.ends_with(".py");
    const bool isQml = fault.file.ends_with(".qml") || fault.file.ends_with(".js");
    if (!isSourceFile(fault.file) && !isQml)
        return {};
    const Result<std::filesystem::path> file = files.resolve(fault.file);
    const Result<std::string> bytes = file ? readBytes(*file) : file.error();
    if (!bytes)
        return {};
    if ((isPython || isQml) && fault.line <= 1 && bytes->find('\0') != std::string::npos)
        return Diagnostic{Severity::Error, {fault.file, 1}, "this is not UTF-8 text; save the file as UTF-8"};

    const std::string text = decodeText(*bytes);
    const std::vector<std::string_view> lines = split(text, '\n');
    if (fault.line < 1 || fault.line > std::ssize(lines))
        return {};
    return findSlip(lines[fault.line - 1], fault, isPython ? CommentStyle::Hash : CommentStyle::Slashes);
}

bool isSourceFile(std::string_view path)
{
    return path.ends_with(".py") || path.ends_with(".cpp") || path.ends_with(".java") || path.ends_with(".cs");
}

} // namespace kiln
