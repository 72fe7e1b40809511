#pragma once

#include "import/GltfFile.h"

// A small valid file of each format. All hold the triangle (0, 0, 0), (1, 0, 0), (0, 2, 0).

namespace kiln::test {

/// Skinned, morphed, textured and animated.
inline GltfFile sampleGltf()
{
    GltfFile file;
    file.texture("data:image/png;base64," + base64(pngOf(Qt::red)));
    file.add("materials", "{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}");
    const int joints = file.accessor<std::uint8_t>({0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0}, "VEC4");
    const int weights = file.floats({1, 0, 0, 0, 0.5, 0.5, 0, 0, 1, 0, 0, 0}, "VEC4");
    const int indices = file.accessor<std::uint16_t>({0, 1, 2}, "SCALAR");
    const int offsets = file.floats({0, 0, 1, 0, 0, 1, 0, 0, 1}, "VEC3");
    file.triangle(concat(",'JOINTS_0':", joints, ",'WEIGHTS_0':", weights),
                  concat(",'material':0,'indices':", indices, ",'targets':[{'POSITION':", offsets, "}]"));
    file.add("nodes", "{'name':'body','mesh':0,'skin':0,'weights':[0.25]}");
    file.add("nodes", "{'name':'hip','children':[2]}");
    file.add("nodes", "{'name':'knee','translation':[0,0,3]}");
    file.add("skins", "{'joints':[1,2]}");
    const int times = file.floats({0, 2}, "SCALAR");
    file.add("animations", concat("{'samplers':[{'input':", times, ",'output':", times,
                                  "}],'channels':[{'sampler':0,'target':{'node':0,'path':'weights'}}]}"));
    return file;
}

constexpr std::string_view sampleObj = "o Sail\nv 0 0 0\nv 1 0 0\nv 0 2 0\nvt 0 0\nvt 1 0\nvt 0 1\nvn 0 0 1\n"
                                       "f 1/1/1 2/2/1 3/3/1\n";

constexpr std::string_view sampleTextStl = "solid Sail\nfacet normal 1 0 0\nouter loop\nvertex 0 0 0\nvertex 1 0 0\n"
                                           "vertex 0 2 0\nendloop\nendfacet\nendsolid Sail\n";

inline std::string sampleBinaryStl()
{
    return concat("solid", std::string(75, ' '), bytesOf<std::uint32_t>({1}),
                  bytesOf<float>({1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 2, 0}), "\xff\xff");
}

/// The first byte of a binary body is a line end, and each vertex has the colour (10, 128, 255).
inline std::string samplePly(std::string_view format)
{
    std::string file = concat("ply\r\nformat ", format, " 1.0\r\ncomment a sail\r\nelement vertex 3\r\n",
                              "property uchar red\r\nproperty uchar green\r\nproperty uchar blue\r\n",
                              "property float x\r\nproperty float y\r\nproperty float z\r\nelement face 1\r\n",
                              "property list uchar int vertex_indices\r\nend_header\n");
    if (format == "ascii")
        return file + "10 128 255 0 0 0\r\n10 128 255 1 0 0\r\n10 128 255 0 2 0\r\n3 0 1 2\r\n";
    const auto number = [format](auto value) {
        std::string bytes = bytesOf(std::vector{value});
        if (format == "binary_big_endian")
            std::ranges::reverse(bytes);
        return bytes;
    };
    for (const glm::vec2 corner : {glm::vec2(0, 0), glm::vec2(1, 0), glm::vec2(0, 2)})
        file += concat("\x0a\x80\xff", number(corner.x), number(corner.y), number(0.0f));
    return concat(file, '\3', number(0), number(1), number(2));
}

/// Z up, in centimetres. The last vertex follows a bone that stands 300 higher than it was bound, and moves for 2 s.
constexpr std::string_view sampleCollada = R"(<?xml version="1.0"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><unit meter="0.01"/><up_axis>Z_UP</up_axis></asset>
<library_effects><effect id="effect"><profile_COMMON><technique sid="common"><phong>
  <diffuse><color> 0.25 0.5 1 1</color></diffuse><specular><color>0.75 0.75 0.75 1</color></specular>
  <shininess><float>40</float></shininess>
</phong></technique></profile_COMMON></effect></library_effects>
<library_materials><material id="cloth"><instance_effect url="#effect"/></material></library_materials>
<library_geometries><geometry id="shape"><mesh>
  <source id="xyz"><float_array id="xyz-a" count="9">0 0 0 1 0 0 0 2 0</float_array><technique_common>
    <accessor source="#xyz-a" count="3" stride="3"><param name="X" type="float"/><param name="Y" type="float"/>
    <param name="Z" type="float"/></accessor></technique_common></source>
  <vertices id="corners"><input semantic="POSITION" source="#xyz"/></vertices>
  <triangles material="slot" count="1"><input semantic="VERTEX" source="#corners" offset="0"/><p>0 1 2</p></triangles>
</mesh></geometry></library_geometries>
<library_controllers><controller id="rig"><skin source="#shape">
  <source id="bones"><Name_array id="bones-a" count="1">Bone</Name_array><technique_common>
    <accessor source="#bones-a" count="1"><param name="JOINT" type="name"/></accessor></technique_common></source>
  <source id="bind"><float_array id="bind-a" count="16">1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1</float_array><technique_common>
    <accessor source="#bind-a" count="1" stride="16"><param name="TRANSFORM" type="float4x4"/></accessor>
  </technique_common></source>
  <source id="w"><float_array id="w-a" count="1">1</float_array><technique_common>
    <accessor source="#w-a" count="1"><param name="WEIGHT" type="float"/></accessor></technique_common></source>
  <joints><input semantic="JOINT" source="#bones"/><input semantic="INV_BIND_MATRIX" source="#bind"/></joints>
  <vertex_weights count="3"><input semantic="JOINT" source="#bones" offset="0"/>
    <input semantic="WEIGHT" source="#w" offset="1"/><vcount>0 0 1</vcount><v>0 0</v></vertex_weights>
</skin></controller></library_controllers>
<library_animations><animation id="rise">
  <source id="t"><float_array id="t-a" count="2">0 2</float_array><technique_common>
    <accessor source="#t-a" count="2"><param name="TIME" type="float"/></accessor></technique_common></source>
  <source id="z"><float_array id="z-a" count="2">300 500</float_array><technique_common>
    <accessor source="#z-a" count="2"><param name="Z" type="float"/></accessor></technique_common></source>
  <sampler id="keys"><input semantic="INPUT" source="#t"/><input semantic="OUTPUT" source="#z"/></sampler>
  <channel source="#keys" target="Bone/place.Z"/>
</animation></library_animations>
<library_visual_scenes><visual_scene id="scene">
  <node id="Sail"><instance_controller url="#rig"><bind_material><technique_common>
    <instance_material symbol="slot" target="#cloth"/></technique_common></bind_material></instance_controller></node>
  <node id="Bone" sid="Bone" type="JOINT"><translate sid="place">0 0 300</translate></node>
</visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#scene"/></scene>
</COLLADA>)";

/// Y up, in metres. "Sail" and "Flag" share the mesh. It has a blend shape at 25%, and its last
/// vertex follows "Bone", which stands at y = 3 with a pre-rotation and a post-rotation, and moves for 2 s.
constexpr std::string_view sampleFbx = R"(; FBX 7.4.0 project file
FBXHeaderExtension: {
  FBXVersion: 7400
}
GlobalSettings: {
  Properties70: {
    P: "UpAxis", "int", "Integer", "", 1
    P: "FrontAxis", "int", "Integer", "", 2
    P: "FrontAxisSign", "int", "Integer", "", 1
    P: "UnitScaleFactor", "double", "Number", "", 100
    P: "TimeMode", "enum", "", "", 11
  }
}
Objects: {
  Geometry: 10, "Geometry::", "Mesh" {
    Vertices: *9 { a: 0,0,0,1,0,0,0,2,0 }
    PolygonVertexIndex: *3 { a: 0,1,-3 }
    LayerElementMaterial: 0 {
      MappingInformationType: "AllSame"
      ReferenceInformationType: "IndexToDirect"
      Materials: *1 { a: 0 }
    }
    Layer: 0 {
      LayerElement: {
        Type: "LayerElementMaterial"
        TypedIndex: 0
      }
    }
  }
  Model: 20, "Model::Sail", "Mesh" { Version: 232 }
  Model: 21, "Model::Flag", "Mesh" { Version: 232 }
  Model: 22, "Model::Bone", "LimbNode" {
    Properties70: {
      P: "PreRotation", "Vector3D", "Vector", "", 0, 0, 120
      P: "PostRotation", "Vector3D", "Vector", "", 0, 0, 30
      P: "Lcl Translation", "Lcl Translation", "", "A", 0, 3, 0
    }
  }
  Material: 30, "Material::Cloth", "" {
    Properties70: {
      P: "DiffuseColor", "Color", "", "A", 0.25, 0.5, 1
      P: "DiffuseFactor", "Number", "", "A", 0.8
      P: "SpecularColor", "Color", "", "A", 0.75, 0.75, 0.75
      P: "ShininessExponent", "Number", "", "A", 40
    }
  }
  Texture: 32, "Texture::Weave", "" {
    RelativeFilename: "D:\art\weave.png"
    Properties70: {
      P: "Translation", "Vector", "", "A", 0.25, 0, 0
      P: "Scaling", "Vector", "", "A", 2, 1, 1
    }
  }
  Deformer: 40, "Deformer::", "Skin" { Version: 101 }
  Deformer: 41, "SubDeformer::", "Cluster" {
    Indexes: *1 { a: 2 }
    Weights: *1 { a: 1 }
    Transform: *16 { a: 1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1 }
    TransformLink: *16 { a: 1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1 }
  }
  Deformer: 50, "Deformer::", "BlendShape" { Version: 100 }
  Deformer: 51, "SubDeformer::Billow", "BlendShapeChannel" { DeformPercent: 25 }
  Geometry: 52, "Geometry::Billow", "Shape" {
    Indexes: *1 { a: 1 }
    Vertices: *3 { a: 0,0,4 }
    Normals: *3 { a: 0,0,0 }
  }
  AnimationStack: 60, "AnimStack::Hoist", "" { Version: 1 }
  AnimationLayer: 61, "AnimLayer::", "" { Version: 1 }
  AnimationCurveNode: 62, "AnimCurveNode::T", "" { Version: 1 }
  AnimationCurve: 63, "AnimCurve::", "" {
    KeyTime: *2 { a: 0,92372316000 }
    KeyValueFloat: *2 { a: 3,5 }
  }
  AnimationCurveNode: 64, "AnimCurveNode::DeformPercent", "" { Version: 1 }
}
Connections: {
  C: "OO", 20, 0
  C: "OO", 21, 0
  C: "OO", 22, 0
  C: "OO", 10, 20
  C: "OO", 10, 21
  C: "OO", 30, 20
  C: "OO", 30, 21
  C: "OO", 40, 10
  C: "OO", 41, 40
  C: "OO", 22, 41
  C: "OO", 50, 10
  C: "OO", 51, 50
  C: "OO", 52, 51
  C: "OO", 61, 60
  C: "OO", 62, 61
  C: "OO", 64, 61
  C: "OP", 62, 22, "Lcl Translation"
  C: "OP", 63, 62, "d|Y"
  C: "OP", 64, 51, "DeformPercent"
  C: "OP", 63, 64, "d|DeformPercent"
})";

/// In centimetres: "Sail", with a texture of one red pixel embedded.
inline std::string sampleBinaryFbx()
{
    std::string file = concat("Kaydara FBX Binary  ", '\0', '\x1a', '\0', bytesOf<std::uint32_t>({7400}));
    const auto size = [](std::size_t value) { return bytesOf(std::vector{static_cast<std::uint32_t>(value)}); };
    const auto id = [](std::int64_t value) { return 'L' + bytesOf(std::vector{value}); };
    const auto text = [&](const std::string& value) { return 'S' + size(value.size()) + value; };
    const auto named = [&](const char* name, const char* kind) { return text(concat(name, '\0', '\1', kind)); };
    const auto array = [&](char type, const auto& values) {
        return concat(type, size(values.size()), size(0), size(bytesOf(values).size()), bytesOf(values));
    };
    const std::string endOfList(13, '\0');
    const auto record = [&](std::string_view name, const std::vector<std::string>& values,
                            const std::function<void()>& children = {}) {
        const std::size_t start = file.size();
        const std::string all = join(values, "");
        file += concat(size(0), size(values.size()), size(all.size()), static_cast<char>(name.size()), name, all);
        if (children) {
            children();
            file += endOfList;
        }
        file.replace(start, 4, size(file.size()));
    };

    const auto fileName = [&] { record("RelativeFilename", {text("weave.png")}); };
    record("FBXHeaderExtension", {}, [&] { record("FBXVersion", {'I' + size(7400)}); });
    record("Objects", {}, [&] {
        record("Geometry", {id(10), named("", "Geometry"), text("Mesh")}, [&] {
            record("Vertices", {array('d', std::vector<double>{0, 0, 0, 1, 0, 0, 0, 2, 0})});
            record("PolygonVertexIndex", {array('i', std::vector{0, 1, -3})});
            record("LayerElementMaterial", {'I' + size(0)}, [&] {
                record("MappingInformationType", {text("AllSame")});
                record("ReferenceInformationType", {text("IndexToDirect")});
                record("Materials", {array('i', std::vector{0})});
            });
            record("Layer", {'I' + size(0)}, [&] {
                record("LayerElement", {}, [&] {
                    record("Type", {text("LayerElementMaterial")});
                    record("TypedIndex", {'I' + size(0)});
                });
            });
        });
        record("Model", {id(20), named("Sail", "Model"), text("Mesh")}, [] {});
        record("Material", {id(30), named("Cloth", "Material"), text("")}, [] {});
        record("Texture", {id(31), named("Weave", "Texture"), text("")}, fileName);
        record("Video", {id(32), named("Weave", "Video"), text("Clip")}, [&] {
            fileName();
            record("Content", {'R' + size(pngOf(Qt::red).size()) + pngOf(Qt::red)});
        });
    });
    record("Connections", {}, [&] {
        for (const auto& [object, owner] : {std::pair(20, 0), {10, 20}, {30, 20}, {32, 31}})
            record("C", {text("OO"), id(object), id(owner)});
        record("C", {text("OP"), id(31), id(30), text("DiffuseColor")});
    });
    return file + endOfList;
}

} // namespace kiln::test
