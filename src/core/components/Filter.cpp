#include "core/components/Filter.h"

#include "core/base/Text.h"
#include "core/project/ProjectFiles.h"

namespace kiln {

const StringList& Filter::kindNames()
{
    static const StringList names{"custom", "motion_blur", "blur", "sharpen", "dilate", "erode",    "laplacian",
                                  "sobel",  "prewitt",     "grey", "sepia",   "invert", "vignette", "pixelate"};
    return names;
}

void Filter::describe(TypeBuilder<Filter>& type)
{
    type.name("Filter").doc("A [screen filter](filters.md): changes the whole picture, under the HUD.");
    type.choice("kind", &Filter::kind, kindNames()).doc("A built-in filter, or one of your own.");
    type.field("shader", &Filter::shader)
        .asset(AssetKind::Shader)
        .when("kind", {"custom"})
        .doc("A GLSL fragment stage.");
    type.field("amount", &Filter::amount)
        .range(0, 1)
        .when("kind", {"motion_blur", "vignette"})
        .doc("How much of the old picture is left after 1/60 s, or how far the corners fade.");
    type.field("color", &Filter::color).asColor().when("kind", {"vignette"}).doc("What the corners fade to.");
    type.field("size", &Filter::size)
        .range(1, largestBlock)
        .slider(1, 64)
        .unit("px")
        .when("kind", {"pixelate"})
        .doc("The side of a block.");
    type.field("strength", &Filter::strength)
        .range(0, 1)
        .doc("Blends from the unfiltered picture to the filtered one.");
    type.field("pass", &Filter::pass).min(0).max(lastPass).doc("Lower passes run first; equal ones, in scene order.");
    type.field("enabled", &Filter::enabled).doc("Whether it runs.");
}

Name Filter::file() const
{
    if (kind == FilterKind::Custom)
        return shader;
    static const std::vector<Name> builtIn = [] {
        std::vector<Name> files;
        for (const std::string& name : kindNames())
            files.emplace_back(concat(ProjectFiles::libraryPrefix, "filter_", name, ".frag"));
        return files;
    }();
    return builtIn[static_cast<std::size_t>(kind)];
}

} // namespace kiln
