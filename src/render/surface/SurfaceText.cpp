#include "render/surface/SurfaceText.h"

#include "core/base/Text.h"
#include "core/glsl/GlslFunctions.h"
#include "core/reflect/Value.h"
#include "render/shader/ShaderFiles.h"

#include <algorithm>

namespace kiln {
namespace {

const StringList entryNames{"surface", "vertex", "geometry"};

bool takesOne(const GlslFunction& function, std::string_view direction, std::string_view type)
{
    return function.returnType == "void" && function.parameters.size() == 1
           && function.parameters[0].direction == direction && function.parameters[0].type == type;
}

/// 0 unless it is declared as it must be.
int cornersOf(const GlslFunction& geometry)
{
    for (const int corners : {1, 2, 3, 4, 6}) {
        if (takesOne(geometry, "in", "Vertex") && geometry.parameters[0].array == concat('[', corners, ']'))
            return corners;
    }
    return 0;
}

/// Returns what is wrong with the function, or nothing.
std::string noteFunction(SurfaceText& surface, const GlslFunction& function)
{
    if (function.name == "surface") {
        surface.hasSurface = true;
        return takesOne(function, "inout", "Surface") ? "" : "write this as 'void surface(inout Surface s)'";
    }
    if (function.name == "vertex") {
        surface.hasVertex = true;
        return takesOne(function, "inout", "Vertex") ? "" : "write this as 'void vertex(inout Vertex v)'";
    }
    if (function.name == "geometry") {
        surface.corners = cornersOf(function);
        if (surface.corners == 0) {
            return "write this as 'void geometry(Vertex corners[3])', with 3 for triangles, 2 for lines, 1 for points, "
                   "or 6 or 4 for triangles or lines with their neighbours";
        }
        return wordsReachedFrom(surface.text.tokens(), "geometry").contains("emit")
                   ? ""
                   : "geometry() never calls emit(), so nothing would be drawn";
    }
    if (function.name == "main")
        return "a surface shader has 'void surface(inout Surface s)' in place of main(); name a whole stage in the "
               "material's 'vertex' or 'fragment'";
    const bool looksLikeEntry = takesOne(function, "inout", "Surface") || takesOne(function, "inout", "Vertex");
    const std::string nearest = looksLikeEntry ? didYouMean(function.name, entryNames) : "";
    const bool isCalled = surface.text.mentions(function.name) > 1;
    return nearest.empty() || isCalled ? "" : concat("nothing calls '", function.name, '\'', nearest);
}

/// The members of Vertex and Surface, as their declarations have them.
const std::set<std::string>& takenMembers()
{
    static const std::set<std::string> names = [] {
        std::set<std::string> found;
        const std::vector<GlslToken> tokens = tokenizeGlsl(shaderFile("surface.frag"));
        bool isInside = false;
        for (std::size_t index = 1; index < tokens.size(); ++index) {
            const std::string& before = tokens[index - 1].text;
            if (tokens[index].text == "{" || tokens[index].text == "}")
                isInside = before == "Surface" || before == "Vertex";
            else if (isInside && tokens[index].text == ";")
                found.insert(before);
        }
        return found;
    }();
    return names;
}

std::string faultOfVarying(const GlslVariable& varying)
{
    const StringList types{"float", "vec2", "vec3", "vec4", "int"};
    if (std::ranges::count(types, varying.type) == 0 || !varying.array.empty())
        return "a varying is one of " + join(types, ", ");
    if (takenMembers().contains(varying.name))
        return concat("Vertex or Surface has a member '", varying.name, "' already");
    return {};
}

/// Each statement such as `layout(points) out;`, which says what a geometry stage takes or makes.
template <class Token> std::vector<std::span<Token>> primitiveLayouts(std::span<Token> tokens)
{
    std::vector<std::span<Token>> found;
    for (auto begin = tokens.begin(); begin != tokens.end(); ++begin) {
        if (begin->text != "layout")
            continue;
        const auto close = std::ranges::find(begin, tokens.end(), ")", &GlslToken::text);
        if (tokens.end() - close > 2 && close[2].text == ";")
            found.emplace_back(begin, close + 3);
    }
    return found;
}

void removeCode(std::span<GlslToken> tokens)
{
    for (GlslToken& token : tokens) {
        if (!token.inDirective)
            token.text.clear();
    }
}

} // namespace

Result<SurfaceText> SurfaceText::read(const ShaderSource& source)
{
    SurfaceText surface{GlslText(source.text)};
    for (const GlslFunction& function : findFunctions(surface.text.tokens())) {
        if (std::string fault = noteFunction(surface, function); !fault.empty())
            return Error{source.locate(function.line), std::move(fault)};
    }
    // A function that the text names, but that was not found, has a slip before it which the driver will point at.
    surface.hasSurface = surface.hasSurface || (surface.text.declares("surface") && !surface.hasVertex);
    if (!surface.hasSurface && !surface.hasVertex && surface.corners == 0)
        return Error{{source.file, 1}, "a surface shader needs a function 'void surface(inout Surface s)'"};

    surface.text.rename("texture2D", "texture");
    surface.text.rename("varying", "in");
    for (GlslVariable varying : surface.text.variables("in")) {
        if (std::string fault = faultOfVarying(varying); !fault.empty())
            return Error{source.locate(varying.line), std::move(fault)};
        surface.text.undeclare(varying);
        if (varying.type == "int")
            varying.interpolation = "flat ";
        if (std::ranges::count(surface.varyings, varying.name, &GlslVariable::name) == 0)
            surface.varyings.push_back(std::move(varying));
    }
    return surface;
}

GlslText SurfaceText::forStage(const std::string& entry) const
{
    const auto reachedFrom = [this](const std::string& name) {
        std::set<std::string> words = wordsReachedFrom(text.tokens(), name);
        std::erase_if(words, [](const std::string& word) { return std::ranges::count(entryNames, word) > 0; });
        words.insert(name);
        return words;
    };
    const std::vector<GlslFunction> functions = findFunctions(text.tokens());
    std::set<std::string> needed = reachedFrom(entry);
    if (entry == "surface") {
        std::set<std::string> elsewhere = reachedFrom("vertex");
        elsewhere.merge(reachedFrom("geometry"));
        for (const GlslFunction& function : functions) {
            if (function.line == 0 || needed.contains(function.name) || elsewhere.contains(function.name))
                continue;
            if (std::set<std::string> words = reachedFrom(function.name); !words.contains("emit"))
                needed.merge(words);
        }
    }

    GlslText stage = text;
    for (const GlslFunction& function : functions) {
        if (function.line > 0 && !needed.contains(function.name)) // What Kiln has added has line 0.
            removeCode(stage.tokens().subspan(function.beginToken, function.endToken - function.beginToken));
    }
    if (entry != "geometry")
        std::ranges::for_each(primitiveLayouts(stage.tokens()), removeCode);
    return stage;
}

bool SurfaceText::hasOutputLayout() const
{
    return std::ranges::any_of(primitiveLayouts(text.tokens()),
                               [](std::span<const GlslToken> layout) { return layout.end()[-2].text == "out"; });
}

std::set<std::string> globalNames(const GlslText& text)
{
    std::set<std::string> names;
    const GlslToken* beforeLast = nullptr;
    const GlslToken* last = nullptr;
    int depth = 0;
    for (const GlslToken& token : text.tokens()) {
        if (token.inDirective || token.text.empty())
            continue;
        if (depth == 0 && beforeLast && last->isWord() && (beforeLast->isWord() || beforeLast->text == ",")
            && token.text.find_first_of("(;,=[{") == 0)
            names.insert(last->text);
        depth += int{token.text == "(" || token.text == "{"} - int{token.text == ")" || token.text == "}"};
        beforeLast = std::exchange(last, &token);
    }
    return names;
}

} // namespace kiln
