#include "core/project/Converters.h"

#include "core/base/Text.h"
#include "core/project/ExportNote.h"

#include <map>

namespace kiln {
namespace {

struct LastConversions {
    static LastConversions& instance()
    {
        static LastConversions& all = *new LastConversions;
        return all;
    }

    std::mutex mutex;
    std::map<std::filesystem::path, std::filesystem::path> byOriginal;
};

} // namespace

Catalogue<Converter>& converters()
{
    static Catalogue<Converter>& all = *new Catalogue<Converter>;
    return all;
}

const Converter* findConverter(std::string_view path)
{
    for (const Converter& converter : converters().all()) {
        if (lowerCase(path).ends_with(converter.ending))
            return &converter;
    }
    return nullptr;
}

Result<Conversion> runConverter(const ProjectFiles& files, const std::filesystem::path& file,
                                const std::atomic<bool>& cancelled)
{
    const Converter* converter = findConverter(file.string());
    if (!converter || runningExport())
        return Conversion{file, {}, {}};
    Result<Conversion> made = converter->convert(files, file, cancelled);
    if (!made)
        return Error{{file.string()}, made.error().message};
    LastConversions& last = LastConversions::instance();
    const std::scoped_lock lock(last.mutex);
    last.byOriginal[file] = made->file;
    return made;
}

Result<std::filesystem::path> converted(const ProjectFiles& files, const std::filesystem::path& file)
{
    const Result<Conversion> made = runConverter(files, file, false);
    return made ? Result<std::filesystem::path>(made->file) : made.error();
}

std::filesystem::path lastConverted(const std::filesystem::path& file)
{
    if (!findConverter(file.string()) || runningExport())
        return file;
    LastConversions& last = LastConversions::instance();
    const std::scoped_lock lock(last.mutex);
    return last.byOriginal[file];
}

} // namespace kiln
