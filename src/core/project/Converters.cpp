#include "core/project/Converters.h"

#include "core/base/Text.h"

namespace kiln {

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

Result<std::filesystem::path> converted(const ProjectFiles& files, const std::filesystem::path& file)
{
    const Converter* converter = findConverter(file.string());
    Result<std::filesystem::path> made = converter ? converter->convert(files, file) : file;
    return made ? std::move(made) : Error{{file.string()}, made.error().message};
}

} // namespace kiln
