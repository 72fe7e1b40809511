#include "import/legacy/scenes/Cameras.h"

#include "import/legacy/Conversion.h"
#include "import/legacy/Lens.h"
#include "import/legacy/Numbers.h"
#include "import/legacy/scenes/Objects.h"

#include <glm/gtc/matrix_transform.hpp>

namespace kiln::legacy {
namespace {

/// From the view's space to the world's, for the largest 3D view of the screen that was open.
glm::mat4 savedView(const BlendFile& file)
{
    glm::mat4 view = glm::inverse(glm::lookAt(glm::vec3(7, -7, 5), glm::vec3(0.0f), glm::vec3(0, 0, 1)));
    float largest = 0;
    for (const Struct area : file.global().follow("curscreen").list("areabase")) {
        for (const Struct region : area.list("regionbase")) {
            const Struct data = region.follow("regiondata");
            if (const float size = region.number("winx") * region.number("winy");
                data.has("viewinv") && size > largest) {
                largest = size;
                view = data.mat4("viewinv");
            }
        }
    }
    return view;
}

} // namespace

void addCamera(Conversion& conversion, Struct object, bool isActive, Record& record)
{
    const Struct camera = object.follow("data");
    const Lens lens = Lens::of(camera, conversion.windowSize());

    if (camera.integer("type") == 1) {
        setField(record, "Camera", "projection", "orthographic");
        setField(record, "Camera", "height", camera.number("ortho_scale", 7.314f) * lens.heightShare);
    }
    setField(record, "Camera", "fov", lens.fovAt(camera.number("lens", 35.0f)));
    setField(record, "Camera", "near", camera.number("clipsta", 0.1f));
    setField(record, "Camera", "far", camera.number("clipend", 100.0f));
    setField(record, "Camera", "priority", isActive ? 1 : 0);
    if (camera.number("shiftx") != 0 || camera.number("shifty") != 0)
        conversion.report.leftOut(object.name(), "lens shift", "Kiln's cameras look straight ahead");
}

Record standInCamera(Conversion& conversion, Struct scene)
{
    Record record{{ObjectKey::name, "__default__cam__"}};
    setTransform(record, savedView(scene.file()));
    setField(record, "Camera", "fov", 50.0);
    setField(record, "Camera", "priority", -1);
    conversion.report.approximated(scene.name(), "camera",
                                   "the scene has none, so one is added where Blender's view was");
    return record;
}

} // namespace kiln::legacy
