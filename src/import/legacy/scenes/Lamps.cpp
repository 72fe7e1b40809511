#include "import/legacy/scenes/Lamps.h"

#include "import/legacy/Job.h"
#include "import/legacy/Numbers.h"
#include "import/legacy/ObjectType.h"
#include "import/legacy/assets/Look.h"

namespace kiln::legacy {
namespace {

enum LampType { PointLamp, SunLamp, SpotLamp, HemiLamp, AreaLamp };
enum LampMode : unsigned {
    BufferShadow = 1,
    OwnLayer = 4,
    Negative = 16,
    Sphere = 64,
    OnlyShadow = 32,
    NoDiffuse = 2048,
    RayShadow = 8192
};

/// A hemi lamp lights even what faces away from it. This share of it becomes ambient light.
constexpr float wrappedShare = 0.4f;

glm::vec3 colorOf(Struct lamp)
{
    return {lamp.number("r", 1.0f), lamp.number("g", 1.0f), lamp.number("b", 1.0f)};
}

void addFalloff(Conversion& conversion, Struct object, Record& record)
{
    enum { Constant, InverseLinear, InverseSquare };
    const Struct lamp = object.follow("data");
    const float distance = std::max(lamp.number("dist", 25.0f), 0.01f);
    const int falloff = lamp.integer("falloff_type", InverseSquare);
    const float half = falloff == Constant ? 1000 * distance : distance;
    setField(record, "Light", "half_distance", half);
    setField(record, "Light", "range",
             lamp.flag("mode", Sphere) ? distance : std::max(10 * distance, falloff == Constant ? 1000.0f : 0.0f));
    if ((falloff != Constant && falloff != InverseSquare) || lamp.flag("mode", Sphere))
        conversion.report.approximated(object.name(), "falloff",
                                       "it is half as bright at its distance, on Kiln's own curve");
}

} // namespace

bool isHemi(Struct object)
{
    return typeOf(object) == ObjectType::Lamp && object.follow("data").integer("type") == HemiLamp;
}

void addLamp(Job& job, Struct object, Record& record)
{
    ImportReport& report = job.conversion.report;
    const Struct lamp = object.follow("data");
    const int type = lamp.integer("type");
    const bool isSun = type == SunLamp || type == HemiLamp;
    const bool gives = !lamp.flag("mode", Negative | OnlyShadow | NoDiffuse) && lamp.number("energy") >= 0;
    const bool castsShadows =
        (type == SpotLamp && lamp.flag("mode", BufferShadow)) || (type == SunLamp && lamp.flag("mode", RayShadow));
    setField(record, "Light", "kind", isSun ? "sun" : type == SpotLamp ? "spot" : "point");
    setField(record, "Light", "color", glm::max(colorOf(lamp), 0.0f) * (type == HemiLamp ? 1 - wrappedShare : 1.0f));
    setField(record, "Light", "strength", gives ? lamp.number("energy", 1.0f) : 0.0f);
    setField(record, "Light", "shadows", castsShadows && assets::Look::of(job.conversion.startScene).isGlsl());
    if (!isSun)
        addFalloff(job.conversion, object, record);
    if (type == SpotLamp) {
        const float size = lamp.number("spotsize", 45.0f); // In degrees until 2.70.
        setField(record, "Light", "angle", lamp.file().isBefore(269, 1) || size > 3.2f ? size : glm::degrees(size));
        setField(record, "Light", "softness", lamp.number("spotblend", 0.15f));
    }

    if (!gives)
        report.leftOut(object.name(), "light", "it only darkened, shaded or gave highlights; its strength is 0");
    else if (type == HemiLamp)
        report.approximated(object.name(), "light", "the hemi lamp is a sun, and some of the scene's ambient light");
    else if (type == AreaLamp)
        report.approximated(object.name(), "light", "the area lamp is a point light");
    if (gives && lamp.flag("mode", OwnLayer))
        report.approximated(object.name(), "light", "it lights all objects, and not only those of its layer");
}

glm::vec3 ambientOf(Struct object)
{
    const Struct lamp = object.follow("data");
    const bool adds = isHemi(object) && !lamp.flag("mode", Negative | OnlyShadow | NoDiffuse);
    return adds ? glm::max(colorOf(lamp) * lamp.number("energy"), 0.0f) * wrappedShare : glm::vec3(0.0f);
}

} // namespace kiln::legacy
