#include "core/project/ExportNote.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/Installation.h"
#include "core/formats/SettingsFile.h"
#include "core/reflect/TypeBuilder.h"

namespace kiln {

void ExportNote::describe(TypeBuilder<ExportNote>& type)
{
    type.name("Export");
    type.field("game", &ExportNote::game);
    type.field("name", &ExportNote::name);
    type.field("entries", &ExportNote::entries);
}

bool ExportNote::isIn(const std::filesystem::path& folder)
{
    std::error_code ignored;
    return std::filesystem::is_regular_file(folder / fileName, ignored);
}

Result<ExportNote> ExportNote::readFrom(const std::filesystem::path& folder)
{
    const Result<std::string> text = readText(folder / fileName);
    Diagnostics unheard;
    const Result<SettingsFile> file =
        text ? SettingsFile::parse(typeOf<ExportNote>(), *text, (folder / fileName).string(), unheard) : text.error();
    if (!file)
        return file.error();
    ExportNote note;
    file->applyTo(&note);
    return note;
}

std::string ExportNote::text() const
{
    const Record record{
        {FieldKey::bare("game"), game}, {FieldKey::bare("name"), name}, {FieldKey::bare("entries"), entries}};
    return SettingsFile{&typeOf<ExportNote>(), record, {}}.canonicalText();
}

const ExportNote* runningExport()
{
    static const Result<ExportNote> note = ExportNote::readFrom(exportPath({}));
    return note ? &*note : nullptr;
}

std::filesystem::path exportPath(std::string_view name)
{
    return (programFolder().parent_path() / name).lexically_normal();
}

} // namespace kiln
