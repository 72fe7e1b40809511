#pragma once

#include "import/GltfFile.h"

namespace kiln::test {

/// A triangle that stands on the X axis. Its foot follows the bone "Hips", and its top, 2 m up, follows "Chest",
/// which is 1 m above the hips. "Hand" is 1 m along X from the chest. Each clip takes 1 s, in Kiln's axes:
///
///     Slide   the hips go from 0 to 1 along X         Lean    the chest stays 2 m along X
///     Lift    the hips stay 1 m up                    Sway    the chest stays 2 m along -X
///     Turn    the chest turns 90 degrees about Z      Swell   a morph moves the foot's far corner 1 m along X
///     Both    the hips stay 1 m up, and the chest 2 m along X
inline std::string puppetGltf()
{
    GltfFile file;
    const int joints = file.accessor<std::uint8_t>({0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0}, "VEC4");
    const int weights = file.floats({1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}, "VEC4");
    const int swollen = file.floats({0, 0, 0, 1, 0, 0, 0, 0, 0}, "VEC3");
    file.triangle(concat(",'JOINTS_0':", joints, ",'WEIGHTS_0':", weights),
                  concat(",'targets':[{'POSITION':", swollen, "}]"));
    file.add("nodes", "{'name':'Hips','children':[1]}");
    file.add("nodes", "{'name':'Chest','translation':[0,1,0],'children':[2]}");
    file.add("nodes", "{'name':'Hand','translation':[1,0,0]}");
    file.add("nodes", "{'name':'Body','mesh':0,'skin':0}");
    const int inverseBind = file.floats(
        {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1}, "MAT4");
    file.add("skins", concat("{'joints':[0,1],'inverseBindMatrices':", inverseBind, '}'));

    struct Keys {
        int node;
        std::string path;
        std::string type;
        std::vector<float> values;
    };
    const int times = file.floats({0, 1}, "SCALAR");
    const auto addClip = [&](const char* name, const std::vector<Keys>& all) {
        StringList samplers;
        StringList channels;
        for (const Keys& keys : all) {
            channels.push_back(
                concat("{'sampler':", samplers.size(), ",'target':{'node':", keys.node, ",'path':'", keys.path, "'}}"));
            samplers.push_back(concat("{'input':", times, ",'output':", file.floats(keys.values, keys.type), '}'));
        }
        file.add("animations", concat("{'name':'", name, "','samplers':[", join(samplers, ","), "],'channels':[",
                                      join(channels, ","), "]}"));
    };
    const Keys lift{0, "translation", "VEC3", {0, 1, 0, 0, 1, 0}};
    const Keys lean{1, "translation", "VEC3", {2, 1, 0, 2, 1, 0}};
    const float half = std::sqrt(0.5f);
    addClip("Slide", {{0, "translation", "VEC3", {0, 0, 0, 1, 0, 0}}});
    addClip("Lift", {lift});
    addClip("Lean", {lean});
    addClip("Sway", {{1, "translation", "VEC3", {-2, 1, 0, -2, 1, 0}}});
    addClip("Turn", {{1, "rotation", "VEC4", {0, 0, 0, 1, 0, half, 0, half}}});
    addClip("Swell", {{3, "weights", "SCALAR", {0, 1}}});
    addClip("Both", {lift, lean});
    return file.text();
}

} // namespace kiln::test
