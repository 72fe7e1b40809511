#include "tools/CheckSource.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/ProjectFiles.h"
#include "core/files/TextSlips.h"

namespace kiln {

Diagnostic withCauseInSource(Diagnostic fault, const ProjectFiles& files)
{
    const std::string path = fault.location.file;
    const bool isPython = path.ends_with(".py");
    const bool isQml = path.ends_with(".qml") || path.ends_with(".js");
    if (fault.severity != Severity::Error || (!isSourceFile(path) && !isQml))
        return fault;
    const Result<std::filesystem::path> file = files.resolve(path);
    const Result<std::string> bytes = file ? readBytes(*file) : file.error();
    if (!bytes)
        return fault;

    const std::string text = decodeText(*bytes);
    const std::vector<std::string_view> lines = split(text, '\n');
    const int line = fault.location.line;
    std::optional<Diagnostic> cause;
    if ((isPython || isQml) && line <= 1 && bytes->find('\0') != std::string::npos)
        cause = Diagnostic{Severity::Error, {path, 1}, "this is not UTF-8 text; save the file as UTF-8"};
    else if (line >= 1 && line <= std::ssize(lines))
        cause = findSlip(lines[line - 1], fault.location, isPython ? CommentStyle::Hash : CommentStyle::Slashes);
    if (!cause || cause->message == fault.message)
        return fault;
    return {Severity::Error, cause->location, concat(cause->message, " (", fault.message, ')')};
}

bool isSourceFile(std::string_view path)
{
    return path.ends_with(".py") || path.ends_with(".cpp") || path.ends_with(".java") || path.ends_with(".cs");
}

} // namespace kiln
