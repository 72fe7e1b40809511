#include <kiln/plugin.hpp>

using namespace kiln::plugin;

// when Keyboard(key: "Space") -> Starter(height: 2)
struct Starter {
    double height = 1;

    static void describe(Type<Starter>& type)
    {
        type.name("Starter").doc("Lifts its target.");
        type.field("height", &Starter::height).unit("m").doc("How far.");
    }

    void act(Object target) const { target.setPosition(target.position() + Vector{0, 0, height}); }
};

KILN_PLUGIN(plugin)
{
    plugin.add<Starter>();
}
