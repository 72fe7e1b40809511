#include "core/glsl/Includes.h"

#include "core/base/Text.h"
#include "core/glsl/GlslTokens.h"
#include "core/project/ProjectFiles.h"

#include <map>
#include <set>

namespace kiln {
namespace {

/// The lines that hold an `#include`, and whether each is under an `#if`.
std::map<int, bool> findIncludes(std::string_view text)
{
    std::map<int, bool> found;
    const std::vector<GlslToken> tokens = tokenizeGlsl(text);
    for (std::size_t index = 1; index < tokens.size(); ++index) {
        if (tokens[index - 1].beginsDirective && tokens[index].text == "include")
            found[tokens[index].line] = tokens[index].underCondition;
    }
    return found;
}

struct IncludeLine {
    std::string_view before; ///< It may end a comment,
    std::string name;
    std::string_view after; ///< and this may begin one.
};

std::optional<IncludeLine> readIncludeLine(std::string_view line)
{
    const std::size_t word = line.find("include");
    const std::size_t open = line.find_first_of("\"<", word);
    if (open == std::string_view::npos)
        return {};
    const std::size_t close = line.find(line[open] == '<' ? '>' : '"', open + 1);
    if (close == std::string_view::npos || close == open + 1)
        return {};
    return IncludeLine{line.substr(0, line.rfind('#', word)), std::string(line.substr(open + 1, close - open - 1)),
                       line.substr(close + 1)};
}

class IncludeExpander {
public:
    explicit IncludeExpander(const IncludeReader& read) : m_read(&read) {}

    Result<ShaderSource> expand(const ShaderSource& source) &&
    {
        m_whole.file = source.file;
        if (const Result<> done = append(source); !done)
            return done.error();
        return std::move(m_whole);
    }

private:
    Result<> append(const ShaderSource& source)
    {
        if (!m_included.insert(source.file).second)
            return {};
        const std::string text = withPlainLines(source.text);
        const std::map<int, bool> includes = findIncludes(text);
        int number = 0;
        for (const std::string_view line : split(text, '\n')) {
            const Location place = source.locate(++number);
            if (const auto include = includes.find(number); include == includes.end())
                appendLine(line, place);
            else if (Result<> done = appendIncluded(line, place, source.file, include->second); !done)
                return done;
        }
        return {};
    }

    Result<> appendIncluded(std::string_view line, const Location& place, const std::string& from, bool isConditional)
    {
        constexpr std::size_t mostFiles = 1000; // This bounds the recursion too.
        if (m_included.size() > mostFiles)
            return Error{place, concat("a shader may include at most ", mostFiles, " files")};
        const std::optional<IncludeLine> include = readIncludeLine(line);
        const Result<ShaderSource> included =
            include ? (*m_read)(include->name, from)
                    : Error{{}, R"(#include needs a file's name in quotes, as in #include "noise.glsl")"};
        if (!included && !isConditional)
            return Error{place, included.error().text()};
        if (include)
            appendLine(include->before, place);
        if (!included)
            appendLine("#error the file to include cannot be read", place);
        else if (Result<> done = append(*included); !done)
            return done;
        if (include)
            appendLine(include->after, place);
        return {};
    }

    void appendLine(std::string_view line, const Location& place)
    {
        if (m_whole.locate(++m_lines) != place)
            m_whole.runs.push_back({m_lines, place});
        m_whole.text.append(line).push_back('\n');
    }

    const IncludeReader* m_read;
    std::set<std::string> m_included;
    ShaderSource m_whole;
    int m_lines = 0;
};

} // namespace

Result<ShaderSource> readIncluded(const ProjectFiles& files, const std::string& name, const std::string& from,
                                  const std::function<Result<ShaderSource>(const std::string& path)>& read)
{
    const std::size_t folderEnd = from.starts_with(ProjectFiles::libraryPrefix) ? from.find(':') : from.rfind('/');
    const std::string beside =
        name.starts_with(ProjectFiles::libraryPrefix) ? name : files.normalized(from.substr(0, folderEnd + 1) + name);
    Result<ShaderSource> found = read(beside);
    // A file that is there and has a fault is the one that is meant.
    if (!found && !files.resolve(beside)) {
        if (Result<ShaderSource> inProject = read(name); inProject || files.resolve(name))
            found = std::move(inProject);
    }
    if (found)
        found->file = files.identify(found->file);
    return found;
}

Result<ShaderSource> expandIncludes(const ShaderSource& source, const IncludeReader& read)
{
    return IncludeExpander(read).expand(source);
}

} // namespace kiln
