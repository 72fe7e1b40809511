#include "render/Studio.h"

#include "Graphs.h"
#include "core/formats/GraphFile.h"
#include "core/glsl/Includes.h"
#include "core/graph/CustomCode.h"
#include "core/graph/GraphEdits.h"
#include "core/graph/code/GlslNames.h"
#include "core/graph/code/SurfaceGenerator.h"
#include "render/Glslang.h"
#include "render/surface/SurfaceSource.h"
#include "support/Play.h"
#include "tools/Format.h"
#include "tools/GraphShader.h"

#include <random>

using namespace kiln;
using namespace kiln::test;

namespace {

Graph graphOf(const std::string& text)
{
    return *parseGraph(text, "a.graph");
}

std::string libraryText(std::string_view path)
{
    return *ProjectFiles(".").readText(path);
}

std::string faultsOf(const GeneratedSurface& generated)
{
    std::string text;
    for (const GraphFault& fault : generated.faults)
        text += fault.diagnostic.text() + '\n';
    return text;
}

/// What Kiln or the reference compiler finds wrong with a generated shader.
std::string refusalOf(const GeneratedSurface& generated)
{
    if (!generated.source)
        return faultsOf(generated);
    const IncludeReader read = [](const std::string& name, const std::string&) {
        return ShaderSource{name, libraryText(name)};
    };
    CustomShader shader;
    shader.surface = *expandIncludes(*generated.source, read);
    if (const std::vector<Error> warnings = shader.readParameters(); !warnings.empty())
        return warnings.front().text();
    Features features;
    features.add(Feature::Pbr, true);
    features.add(Feature::Normals, true);
    const Result<CustomSource> assembled = assembleSurfaceSource(shader, features);
    return assembled ? faultsIn(assembled->source) : assembled.error().text();
}

/// The default options, and each other value of each choice or flag.
StringList optionLines(const NodeKind& kind)
{
    StringList lines{""};
    for (const FieldInfo& option : kind.options) {
        for (std::size_t index = 1; index < option.choices.size(); ++index)
            lines.push_back(concat(option.name, " = `", option.choices[index], "`|"));
        if (const bool* flag = option.defaultValue.getIf<bool>())
            lines.push_back(concat(option.name, *flag ? " = false|" : " = true|"));
    }
    return lines;
}

/// Adds up every output of every kind with every option. Every `stride`th input is linked to `source`.
std::string graphOfEveryKind(const std::string& source, std::size_t stride)
{
    std::string text = node("f", "time") + node("v", "uv") + node("c", "vertex_color")
                       + customNode("w", "vec4 four() { return vec4(time); }");
    std::array<std::string, 2> sums{"f", "f"}; // For the albedo and for the vertex offset.
    int count = 0;
    for (const NodeKind& kind : nodeKinds()) {
        for (std::string lines : kind.isOutput() ? StringList() : optionLines(kind)) {
            const std::string id = concat(kind.name, '_', ++count);
            for (std::size_t index = stride - 1; index < kind.inputs.size(); index += stride)
                lines += concat(kind.inputs[index].name(), " = `", source, "`|");
            text += node(id, kind.name.text(), lines);
            for (const NodeSocket& output : kind.outputs) {
                const std::size_t stages = output.type == SocketType::Image ? 0 : kind.perPixel ? 1 : 2;
                for (std::string& sum : std::span(sums).first(stages)) {
                    const std::string added = concat("a = `", sum, "`|b = `", id, '.', output.name(), '`');
                    sum = concat("add_", ++count);
                    text += node(sum, "add", added);
                }
            }
        }
    }
    return text + node("output", "output", concat("albedo = `", sums[0], "`|vertex_offset = `", sums[1], '`'));
}

/// Makes edits at random, of which many are refused.
Graph randomGraph(std::mt19937& random)
{
    const auto pick = [&random](const auto& list) { return list[random() % list.size()]; };
    Graph graph = graphOf(node("uv", "uv") + node("output", "output"));
    for (int step = 0; step < 24; ++step) {
        const Result<Name> id = addNode(graph, pick(nodeKinds()).name, {step, -step});
        if (!id)
            continue;
        const NodeSockets sockets = socketsOf(*graph.find(*id));
        for (const NodeSocket& input : sockets.inputs) {
            const GraphNode source = pick(graph.nodes);
            const std::vector<Value> values{0, 1, -2.5, glm::vec2(0.0f), glm::vec3(1, 2, 3), glm::vec4(1.0f)};
            if (const std::vector<NodeSocket> outputs = socketsOf(source).outputs; !outputs.empty() && random() % 3 > 0)
                std::ignore = addLink(graph, {source.id, pick(outputs).name()}, {*id, input.name()});
            else
                std::ignore = setNodeValue(graph, *id, input.name(), pick(values));
        }
        const SocketId target{"output", pick(findNodeKind("output")->inputs).name()};
        std::ignore = addLink(graph, {*id, pick(sockets.outputs).name()}, target);
    }
    return graph;
}

/// A tile that wears a.graph, in a game.
class Tile {
public:
    explicit Tile(const std::string& graph) : m_play(tileScene, {{"a.graph", graph}}) {}

    Color at(float x, float y)
    {
        Stage& stage = m_play.game().stage();
        stage.loadAll();
        m_studio.renderer().draw(stage.extractor().drawList(), m_studio.view, m_studio.target());
        m_studio.readBack();
        return m_studio.at(x, y);
    }

    void save(const std::string& graph)
    {
        m_play.folder.write("a.graph", graph);
        m_play.game().stage().reloadChanged();
    }

    std::string reports() const { return m_play.reports() + m_studio.reported(); }

private:
    Studio m_studio;
    Play m_play;
};

std::string showing(const std::string& nodes)
{
    return nodes + node("output", "output", "unlit = true|albedo = `x`");
}

Color encoded(glm::vec3 linear)
{
    const glm::vec3 curved = 1.055f * glm::pow(linear, glm::vec3(1.0f / 2.4f)) - 0.055f;
    return glm::round(255.0f * glm::max(curved, 0.0f));
}

} // namespace

class GraphTest : public QObject {
    Q_OBJECT

private slots:
    void anySpellingIsFormattedAndNothingIsLost()
    {
        const TempFolder folder;
        Diagnostics diagnostics;
        formatFiles(folder.write("a.graph", untidyGraph), diagnostics);
        QCOMPARE(folder.read("a.graph"), tidyGraph);
        VERIFY_CONTAINS(reported(diagnostics), "a.graph:11: warning: there is no kind of node called 'hologram'");
        QCOMPARE(canonicalText(graphOf(tidyGraph)), tidyGraph);
    }

    void theLibrarysGraphsAreCanonicalAndCompile()
    {
        for (const std::string name : {"starter", "water", "marble", "lava"}) {
            const std::string text = libraryText(concat("kiln:", name, ".graph"));
            QCOMPARE(canonicalText(graphOf(text)), text);
            const GeneratedSurface generated = generateSurface(graphOf(text));
            QCOMPARE(faultsOf(generated) + refusalOf(generated), std::string());
        }
    }

    void theGeneratorKnowsEveryNameInItsLibraries()
    {
        for (const GlslLibrary& library : glslLibraries())
            QCOMPARE(join(CustomCode(libraryText(library.path)).globalNames(), " "), std::string(library.names));
    }

    void theShaderReadsAsIfWrittenByHand()
    {
        const TempFolder folder;
        Diagnostics diagnostics;
        QCOMPARE(shaderOfGraph(folder.write("a.graph", readableGraph), diagnostics).value_or(""), readableShader);
    }

    void usersTextStaysOutOfTheCode() { QCOMPARE(refusalOf(generateSurface(graphOf(hostileGraph))), std::string()); }

    void everyKindAndOptionIsValidGlsl()
    {
        const std::vector<std::pair<std::string, std::size_t>> cases{{"f", 99}, {"f", 1}, {"v", 1},
                                                                     {"c", 1},  {"c", 2}, {"w", 1}};
        for (const auto& [source, stride] : cases)
            QCOMPARE(refusalOf(generateSurface(graphOf(graphOfEveryKind(source, stride)))), std::string());
    }

    void whateverEditsAllowIsSavedAndCompiles()
    {
        std::mt19937 random(4);
        for (int round = 0; round < 8; ++round) {
            Graph graph = randomGraph(random);
            const std::string text = canonicalText(graph);
            QCOMPARE(canonicalText(graphOf(text)), text);
            const GeneratedSurface generated = generateSurface(graphOf(text));
            QVERIFY2(refusalOf(generated).empty(), (refusalOf(generated) + text).c_str());

            std::ranges::shuffle(graph.nodes, random);
            moveNode(graph, "output", {500, 500});
            QCOMPARE(generateSurface(graph).source->text, generated.source->text);
        }
    }

    void aTextureIsAUniformThatCustomCodeCanSample()
    {
        const std::string texture = node("t", "texture", "label = `Oak bark`|image = `art/bark (2).png`");
        CustomShader shader;
        shader.surface =
            *generateSurface(
                 graphOf(showing(texture
                                 + customNode("x", "vec4 f(sampler2D map) { return texture(map, vec2(0.5)); }",
                                              "map = `t.image`"))))
                 .source;
        QVERIFY(shader.readParameters().empty());
        const ShaderParameter* parameter = shader.findParameter("oak_bark");
        QVERIFY(parameter && parameter->field.hint == FieldHint::Color);
        QCOMPARE(parameter->field.defaultValue.get<std::string>(), std::string("art/bark (2).png"));
        VERIFY_CONTAINS(shader.surface.text, "= f(oak_bark);");
    }

    void everyOutputHasAPreview()
    {
        const Graph graph = graphOf(node("t", "texture") + node("broken", "add", "a = `none`"));
        for (const Name socket : {"", "alpha", "image"})
            QCOMPARE(refusalOf(generatePreview(graph, {"t", socket})), std::string());
        QVERIFY(!generatePreview(graph, {"broken", {}}).source);
    }

    void nodesDrawWhatTheMathsPredicts()
    {
        const std::string zero = node("z", "multiply", "a = `p.world`|b = 0") + node("p", "position");
        const auto guarded = [&zero](std::string_view kind, const std::string& lines) {
            return zero + node("n", kind, lines) + node("x", "add", "a = `n`|b = 0.5");
        };
        const std::string half = "float one() { return 0.5; }|float f(float a) { return a * one(); }";
        const std::vector<std::pair<std::string, glm::vec3>> rows{
            {node("x", "material"), {0, 1, 0}},
            {node("x", "property"), glm::vec3(0.25f)},
            {node("x", "color_parameter", "value = [1, 0.5, 0]"), {1, 0.5f, 0}},
            {node("c", "color", "value = [0, 1, 0]") + node("x", "combine", "x = `c`"), {0.7152f, 0, 0}},
            {node("subtract", "subtract", "a = 0.5|b = 0.25") + node("x", "subtract", "a = 1|b = `subtract`"),
             glm::vec3(0.75f)},
            {node("multiply", "multiply", "a = 2|b = 2") + node("x", "divide", "a = [1, 2, 4]|b = `multiply`"),
             {0.25f, 0.5f, 1}},
            {guarded("divide", "a = 1|b = `z`"), glm::vec3(0.5f)},
            {guarded("normalize", "vector = `z`"), glm::vec3(0.5f)},
            {guarded("power", "a = -0.5|b = [2, 3, 0.5]"), {0.75f, 0.375f, 0.5f}},
            {node("x", "map_range", "value = [3, 9, 0]|from_min = 2|from_max = 6|to_min = 1|to_max = 0"),
             {0.75f, 0, 1}},
            {node("x", "blend", "mode = `screen`|a = [0.5, 0, 1]|b = 0.5|factor = 1"), {0.75f, 0.5f, 1}},
            {node("x", "ramp", "stops = [[0, 1, 0, 0], [0.5, 0, 1, 0], [1, 0, 0, 1]]|value = 0.75"), {0, 0.5f, 0.5f}},
            {node("x", "adjust_color", "color = [1, 0.5, 0]|hue = 0.5"), {0, 0.5f, 1}},
            {node("x", "rotate", "vector = [1, 0, 0.5]|angle = 90"), {0, 1, 0.5f}},
            {node("x", "uv_transform", "uv = [1, 0.5]|rotation = 90|scale = 0.5|offset = [0.25, 0]"), {0.5f, 0.5f, 0}},
            {node("x", "checker", "position = [0.2, 0.1, 0]"), glm::vec3(0.8f)},
            {node("x", "noise", "layers = 1|position = [1, 2, 3]"), glm::vec3(0.5f)},
            {node("x", "voronoi", "position = [0.5, 0.5, 0.75]|scale = 1|randomness = 0"), glm::vec3(0.25f)},
            {node("x", "fresnel", "normal = [0, 0, 0]"), glm::vec3(1.0f)},
            {node("p", "position") + node("h", "split", "vector = `p`")
                 + node("x", "bump", "height = `h.x`|depth = -0.75"),
             {0.6f, 0, 0.8f}},
            {customNode("a", half, "a = 1")
                 + customNode("x", "float one() { return 0.25; }|float f(float a) { return a + one(); }", "a = `a`"),
             glm::vec3(0.75f)},
            {customNode("c", "void f(inout float at, out bool big, int n) { at *= float(n); big = n > 1; }",
                        "at_ = 0.25|n = 2")
                 + node("x", "combine", "x = `c.at_`|z = `c.big`"),
             {0.5f, 0, 1}},
        };
        Tile tile(showing(rows.front().first));
        for (const auto& [nodes, expected] : rows) {
            tile.save(showing(nodes));
            const std::string difference = colorDifference(tile.at(0.5f, 0.5f), encoded(expected));
            QVERIFY2((difference + tile.reports()).empty(), concat(difference, tile.reports(), nodes).c_str());
        }
    }

    void aDriversFaultNamesTheLineOfTheCodeAndABrokenEditKeepsTheLastGoodShader()
    {
        Tile tile(showing(node("x", "color", "value = [0, 0, 1]")));
        COMPARE_COLOR(tile.at(0, 0), blue);
        tile.save(showing(node("x", "nosie")));
        COMPARE_COLOR(tile.at(0, 0), blue);
        VERIFY_CONTAINS(tile.reports(), "a.graph:2: there is no kind of node called 'nosie'; did you mean 'noise'?");

        const std::string broken =
            showing(node("n", "noise") + customNode("x", "float f(float a)|{|return oops;|}", "a = `n`"));
        tile.save(broken);
        tile.at(0, 0);
        VERIFY_CONTAINS(tile.reports(), "a.graph:8: ");
        QCOMPARE(graphOf(broken).nodeAt(8)->id.text(), std::string("x"));
    }

    void faultsNameFileAndLine()
    {
        const std::vector<std::pair<std::string, std::string>> rows{
            {node("x", "add", "a = `y`") + node("y", "add", "b = `x`"), "6: this link makes a loop"},
            {node("x", "add", "a = `wavs`") + node("waves", "noise"),
             "3: there is no node with the id 'wavs'; did you mean 'waves'?"},
            {node("x", "add", "a = `n.z`") + node("n", "noise"), "3: 'n' has no output 'z'; it has value, color"},
            {node("x", "noise", "scael = 2"), "3: Noise has no input or option 'scael'; did you mean 'scale'?"},
            {node("x", "noise", "layers = 99"), "3: layers must be from 1 to 10"},
            {node("x", "ramp", "stops = [[0, 1]]"), "3: stops needs a list of stops"},
            {node("x", "texture", "image = 'a`) b'"), "3: image cannot hold a double quote"},
            {node("x", "sine", "value = `t.image`") + node("t", "texture"),
             "3: value needs a number or a vector, not an image"},
            {customNode("x", "float f()|{|return 1.0;"), "5: this brace is never closed"},
            {customNode("x", "|float f(mat3 m) { return 1.0; }"), "5: 'm' is a mat3"},
        };
        for (const auto& [nodes, fault] : rows) {
            const GeneratedSurface generated = generateSurface(graphOf(showing(nodes)));
            VERIFY_CONTAINS(faultsOf(generated), concat("a.graph:", fault));
            QVERIFY(!generated.source);
        }
        VERIFY_CONTAINS(faultsOf(generateSurface(graphOf(""))), "a.graph:1: the graph needs a node");
    }

    void aRefusedLinkGivesItsReason()
    {
        Graph graph = graphOf(node("a", "sine") + node("b", "sine", "value = `a`") + node("t", "texture")
                              + node("m", "material") + node("output", "output", "vertex_offset = `b`"));
        const std::string before = canonicalText(graph);
        VERIFY_CONTAINS(addLink(graph, {"b", "result"}, {"a", "value"}).error().message, "loop");
        VERIFY_CONTAINS(addLink(graph, {"t", "image"}, {"a", "value"}).error().message, "not an image");
        VERIFY_CONTAINS(addLink(graph, {"m", "alpha"}, {"a", "value"}).error().message, "Material works on pixels");
        QVERIFY(!addNode(graph, "output", {}));
        QCOMPARE(canonicalText(graph), before);
    }

    void pastedNodesKeepTheirLinksAndRemovedOnesLeaveNone()
    {
        Graph graph = graphOf(node("a", "uv", "at = [0, 0]") + node("b", "add", "at = [100, 20]|a = `a.uv2`|b = `c`")
                              + node("c", "time"));
        const std::string before = canonicalText(graph);
        const std::vector<Name> copied{"a", "b"};
        const Result<std::vector<Name>> pasted = pasteNodes(graph, copyNodes(graph, copied), {10, 10});
        VERIFY_OK(pasted);
        QCOMPARE(canonicalText(graph), concat(before, '\n', node("a_2", "uv", "at = [10, 10]"), '\n',
                                              node("b_2", "add", "at = [110, 30]|a = `a_2.uv2`")));
        removeNodes(graph, std::span(*pasted).first(1));
        QCOMPARE(canonicalText(graph), concat(before, '\n', node("b_2", "add", "at = [110, 30]")));
        QVERIFY(!pasteNodes(graph, "not a graph", {}));
    }

    void newCodeDropsTheSocketsThatItLost()
    {
        Graph graph = graphOf(customNode("c", "float f(float a, float b, out float o) { return o = a; }", "a = 1|b = 2")
                              + node("n", "add", "a = `c.o`|b = `c.result`"));
        VERIFY_OK(setNodeValue(graph, "c", "code", "float f(float a"));
        QVERIFY(graph.find("c")->find("b"));
        VERIFY_OK(setNodeValue(graph, "c", "code", "float f(float a) { return a; }"));
        QVERIFY(graph.find("c")->find("a") && !graph.find("c")->find("b"));
        QVERIFY(!graph.find("n")->find("a") && graph.find("n")->find("b"));
    }
};

QTEST_MAIN(GraphTest)
#include "GraphTest.moc"
