#include "script/FunctionName.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/FileWatch.h"
#include "core/project/ProjectFiles.h"

#include <algorithm>

namespace kiln::script {
namespace {

bool isIdentifier(std::string_view word)
{
    const auto isLetter = [](unsigned char each) { return std::isalnum(each) != 0 || each == '_' || each >= 0x80; };
    return !word.empty() && std::isdigit(static_cast<unsigned char>(word.front())) == 0
           && std::ranges::all_of(word, isLetter);
}

/// Of those that someone might well choose. A C++ function's name is only part of a longer one.
bool isKeyword(LanguageKind language, std::string_view word)
{
    const std::string_view own =
        language == LanguageKind::Python ? "and def del from global import in is lambda not or pass raise with yield"
        : language == LanguageKind::Java
            ? "case catch default do double final float import int long new package static super switch this throw void"
            : "base case catch default do double event float in int is lock long new object out static switch this "
              "throw void";
    const std::string all = concat(own, " break class continue else for if return try while");
    return language != LanguageKind::Cpp && std::ranges::count(split(all, ' '), word) > 0;
}

std::string pathOf(std::string module)
{
    std::ranges::replace(module, '.', '/');
    return module;
}

} // namespace

const LanguageInfo& infoOf(LanguageKind language)
{
    static const std::array<LanguageInfo, 4> all{{{"Python", "Python", ".py", "", "player.jump"},
                                                  {"Cpp", "C++", ".cpp", ".so", "player.jump"},
                                                  {"Java", "Java", ".java", "", "Player.jump"},
                                                  {"CSharp", "C#", ".cs", "", "Player.Jump"}}};
    return all[static_cast<std::size_t>(language)];
}

Result<FunctionName> FunctionName::parse(LanguageKind language, std::string_view text)
{
    const std::vector<std::string_view> words = split(text, '.');
    if (words.size() < 2 || !std::ranges::all_of(words, isIdentifier) || text.ends_with(infoOf(language).source)) {
        return Error{{},
                     concat("a function is named after its module and itself, as in \"", infoOf(language).example,
                            "\", and not '", text, "'")};
    }
    for (const std::string_view word : words) {
        if (isKeyword(language, word))
            return Error{{},
                         concat("'", word, "' is a word of ", infoOf(language).title,
                                "'s own, so it can name no module or function")};
    }
    if (language == LanguageKind::CSharp && words.back() == words[words.size() - 2])
        return Error{{}, "in C#, a function cannot have the name of its class"};
    return FunctionName{language, std::string(text.substr(0, text.rfind('.'))), std::string(words.back())};
}

std::string shownPath(const ProjectFiles& files, const std::string& file)
{
    if (!std::filesystem::path(file).is_absolute())
        return file;
    const std::string relative = files.relative(file);
    return relative.starts_with("../") ? file : relative;
}

FunctionName FunctionName::inFile(std::string_view file, std::string function)
{
    const LanguageKind language = file.ends_with(".py") ? LanguageKind::Python : LanguageKind::Cpp;
    std::string module(file.substr(0, file.rfind(file.ends_with("/__init__.py") ? '/' : '.')));
    std::ranges::replace(module, '/', '.');
    return {language, module.starts_with("scripts.") ? module.substr(module.find('.') + 1) : module,
            std::move(function)};
}

std::string FunctionName::newFile() const
{
    return concat("scripts/", pathOf(module), infoOf(language).source);
}

Result<std::string> FunctionName::findFile(const ProjectFiles& files) const
{
    const LanguageInfo& info = infoOf(language);
    for (const std::string_view ending :
         {info.source, language == LanguageKind::Python ? "/__init__.py" : info.built}) {
        for (const std::string_view folder : {"", "scripts/"}) {
            const std::string path = concat(folder, pathOf(module), ending);
            files.watch().add(files.root() / path);
            if (std::error_code ignored;
                !ending.empty() && std::filesystem::is_regular_file(files.root() / path, ignored))
                return path;
        }
    }
    for (const std::string_view folder : {"", "scripts/"}) {
        if (const Result<std::filesystem::path> other =
                kiln::findFile(files.root(), concat(folder, pathOf(module), info.source)))
            return Error{{}, concat("'", module, "' has another letter case than the file ", files.relative(*other))};
    }
    return Error{{},
                 concat("there is no ", pathOf(module), info.source,
                        " in the project's folder or in scripts/; the inspector or `kiln modules` can create it")};
}

} // namespace kiln::script
