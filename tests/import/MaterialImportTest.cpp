#include "import/SampleFiles.h"

#include <webp/encode.h>

using namespace kiln;
using namespace kiln::test;

/// Materials, the search for textures, and images.
class MaterialImportTest : public QObject, ImportFixture {
    Q_OBJECT

    /// Loads FOLDER/a.obj, whose one material has these statements from line 2 of FOLDER/a.mtl.
    Result<ImportedModel> loadMtl(const std::string& folder, std::string_view statements)
    {
        write(folder + "/a.mtl", concat("newmtl Old wood\n", statements));
        return load(folder + "/a.obj", concat("mtllib a.mtl\nusemtl Old wood\n", sampleObj));
    }

    static const MaterialData& material(const Result<ImportedModel>& result, std::size_t part = 0)
    {
        return *allParts(result->model).at(part).material;
    }

    static QColor baseColor(const Result<ImportedModel>& result)
    {
        const auto& image = material(result).textures[BaseColorSlot].image;
        return image ? firstPixel(*image) : QColor();
    }

    static bool showsPlaceholder(const Result<ImportedModel>& result)
    {
        const auto& image = material(result).textures[BaseColorSlot].image;
        return image && image->pixels == Image::placeholder().pixels;
    }

    /// Grey 200 above and black below.
    static QImage halves()
    {
        QImage image(32, 32, QImage::Format_RGB32);
        for (int i = 0; i < 32 * 32; ++i)
            image.setPixel(i % 32, i / 32, i < 512 ? qRgb(200, 200, 200) : qRgb(0, 0, 0));
        return image;
    }

private slots:
    void gltfFactors()
    {
        GltfFile file;
        file.showMaterial("{'pbrMetallicRoughness':{'baseColorFactor':[1,0.5,0,0.25],'metallicFactor':0.75},"
                          "'emissiveFactor':[1,0,0],'alphaMode':'MASK','alphaCutoff':0.125,'doubleSided':true,"
                          "'extensions':{'KHR_materials_emissive_strength':{'emissiveStrength':4}}}");
        file.showMaterial("{'alphaMode':'BLEND','extensions':{'KHR_materials_unlit':{}}}");
        file.showMaterial("{'extensions':{'KHR_materials_pbrSpecularGlossiness':"
                          "{'diffuseFactor':[0,0,0,1],'specularFactor':[1,0.5,0],'glossinessFactor':0.75}}}");
        const auto result = load("a.gltf", file.text());
        VERIFY_OK(result);
        const Surface& pbr = material(result, 0).surface;
        VERIFY_NEAR(pbr.baseColor, 1, 0.5, 0, 0.25);
        VERIFY_NEAR(pbr.emission, 4, 0, 0);
        VERIFY_NEAR(glm::vec3(pbr.metallic, pbr.roughness, pbr.alphaCutoff), 0.75, 1, 0.125);
        QVERIFY(pbr.doubleSided && pbr.alphaMode == AlphaMode::Mask);
        const Surface& unlit = material(result, 1).surface;
        QVERIFY(unlit.shading == Shading::Unlit && unlit.alphaMode == AlphaMode::Blend && !unlit.doubleSided);
        const Surface& gold = material(result, 2).surface;
        VERIFY_NEAR(gold.baseColor, 1, 0.5, 0, 1);
        VERIFY_NEAR(glm::vec2(gold.metallic, gold.roughness), 1, 0.25);
    }

    void gltfTextures()
    {
        GltfFile file;
        file.add("samplers", "{'wrapS':33071,'wrapT':33648,'magFilter':9728}");
        file.add("images", concat("{'bufferView':", file.view(pngOf(Qt::red)), '}'));
        file.add("textures", "{'source':0,'sampler':0}");
        file.showMaterial(
            "{'pbrMetallicRoughness':{'baseColorTexture':{'index':0,'extensions':{'KHR_texture_transform':"
            "{'offset':[10,20],'rotation':1.5707963,'scale':[2,3],'texCoord':3}}}},"
            "'normalTexture':{'index':0,'scale':2}}",
            concat(",'TEXCOORD_3':", file.floats({7, 8, 0, 0, 0, 0}, "VEC2")));
        const auto result = load("a.glb", file.binary());
        VERIFY_OK(result);
        const Texture& base = material(result).textures[BaseColorSlot];
        QCOMPARE(baseColor(result), QColor(Qt::red));
        QCOMPARE(base.image, material(result).textures[NormalSlot].image);
        QVERIFY(base.wrapU == TextureWrap::Clamp && base.wrapV == TextureWrap::Mirror && !base.smooth);
        VERIFY_NEAR(base.uvTransform * glm::vec3(1, 1, 1), 13, 18);
        VERIFY_NEAR(allParts(result->model)[0].mesh->uvs.at(base.uvSet).at(0), 7, 8);
        QCOMPARE(material(result).surface.normalStrength, 2.0f);
    }

    void gltfSurvivesBadTextures()
    {
        GltfFile file;
        file.texture("lost%20wood.png");
        file.texture("data:image/png;base64," + base64(pngOf(Qt::red).substr(0, 40)));
        file.showMaterial("{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}},'normalTexture':{'index':1}}");
        const auto result = load("a.gltf", file.text());
        VERIFY_OK(result);
        QVERIFY(showsPlaceholder(result));
        QVERIFY(!material(result).textures[NormalSlot].image);
        VERIFY_CONTAINS(warningsOf(*result), "a.gltf: cannot use the texture 'lost wood.png': there is no such file\n");
        VERIFY_CONTAINS(warningsOf(*result), "a.gltf: cannot use the texture 'image 1': the image is");
    }

    void mtlFactors()
    {
        const auto result = loadMtl("factors", "\tKd 0.5\nKs 0.1 0.75 0.1\nNs 80\nKe 0 1 0\nd 0.25\nTr 0.5\n");
        VERIFY_OK(result);
        const Surface& surface = material(result).surface;
        VERIFY_NEAR(surface.baseColor, 0.5, 0.5, 0.5, 0.25);
        VERIFY_NEAR(surface.emission, 0, 1, 0);
        VERIFY_NEAR(glm::vec2(surface.specular, surface.shininess), 0.75, 80);
        QVERIFY(surface.shading == Shading::Phong && surface.alphaMode == AlphaMode::Blend && surface.doubleSided);
    }

    void mtlMaps()
    {
        write("maps/old wood.png", pngOf(Qt::red));
        write("maps/holes.png", pngOf(Qt::black));
        write("maps/normals.png", pngOf({128, 128, 255}));
        const auto result =
            loadMtl("maps", "Kd 0 1 0\nmap_Kd -s 2 3 -o 0.5 0 0 -clamp on old wood.png\nmap_d holes.png\n"
                            "map_Bump -bm 0.5 normals.png\n");
        VERIFY_OK(result);
        const Texture& base = material(result).textures[BaseColorSlot];
        VERIFY_NEAR(material(result).surface.baseColor, 1, 1, 1, 1);
        QCOMPARE(baseColor(result), QColor(255, 0, 0, 0));
        QCOMPARE(material(result).surface.alphaMode, AlphaMode::Mask);
        QCOMPARE(base.wrapU, TextureWrap::Clamp);
        VERIFY_NEAR(base.uvTransform * glm::vec3(1, 0, 1), 2.5, -2);
        QVERIFY(material(result).textures[NormalSlot].image);
        QCOMPARE(material(result).surface.normalStrength, 0.5f);
        QCOMPARE(result->dependencies.size(), 4u);

        const auto heights = loadMtl("maps", "bump holes.png\n");
        VERIFY_OK(heights);
        QVERIFY(!material(heights).textures[NormalSlot].image);
    }

    void missingMtlIsOneWarning()
    {
        const auto result = load("b.obj", concat("# A boat\nmtllib lost.mtl\nusemtl wood\n", sampleObj));
        VERIFY_OK(result);
        QCOMPARE(warningsOf(*result), "b.obj:2: cannot use the material library 'lost.mtl': there is no such file\n");
        VERIFY_NEAR(material(result).surface.baseColor, 1, 1, 1, 1);
    }

    void pathsFromAnotherComputerAreFound()
    {
        write("boat/source/tex/wood.png", pngOf(Qt::red));
        write("boat/source/other/wood.png", pngOf(Qt::green));
        write("boat/source/deep/down/木.png", pngOf(Qt::red));
        write("boat/textures/rope.png", pngOf(Qt::red));
        for (const char* path : {R"(tex\wood.png)", R"(D:\art\tex\wood.png)", "/home/artist/木.png", "rope.png"}) {
            const auto result = loadMtl("boat/source", concat("map_Kd ", path));
            VERIFY_OK(result);
            QCOMPARE(warningsOf(*result), "");
            QCOMPARE(baseColor(result), QColor(Qt::red));
        }
    }

    void wrongLetterCaseIsAWarning()
    {
        write("case/wood.png", pngOf(Qt::red));
        const auto single = loadMtl("case", "map_Kd Wood.PNG");
        VERIFY_OK(single);
        QCOMPARE(baseColor(single), QColor(Qt::red));
        QCOMPARE(warningsOf(*single),
                 "case/a.mtl:2: the texture 'Wood.PNG' differs in letter case from the file used, 'wood.png'\n");

        write("case/WOOD.png", pngOf(Qt::green));
        const auto several = loadMtl("case", "map_Kd Wood.PNG");
        VERIFY_OK(several);
        QVERIFY(showsPlaceholder(several));
        QCOMPARE(warningsOf(*several),
                 "case/a.mtl:2: cannot use the texture 'Wood.PNG': several files match: WOOD.png, wood.png\n");
    }

    void fbxTexturesAreEmbeddedOrNearby()
    {
        const auto embedded = load("fbx/a.fbx", sampleBinaryFbx());
        VERIFY_OK(embedded);
        QCOMPARE(baseColor(embedded), QColor(Qt::red));

        const std::string file =
            replaced(std::string(sampleFbx), R"(C: "OO", 20)", "C: \"OP\", 32, 30, \"DiffuseColor\"\nC: \"OO\", 20");
        const auto missing = load("fbx/a.fbx", file);
        VERIFY_OK(missing);
        QVERIFY(showsPlaceholder(missing));
        VERIFY_CONTAINS(warningsOf(*missing), R"(fbx/a.fbx: cannot use the texture 'D:\art\weave.png')");

        write("fbx/weave.png", pngOf(Qt::green));
        const auto nearby = load("fbx/a.fbx", file);
        VERIFY_OK(nearby);
        QCOMPARE(baseColor(nearby), QColor(Qt::green));
        VERIFY_NEAR(material(nearby).textures[BaseColorSlot].uvTransform * glm::vec3(1, 1, 1), 1.5, 1);
    }

    void imagesAreReadWholeOrNotAtAll()
    {
        std::vector<std::string> files{encoded(halves(), "JPEG"), encoded(halves(), "BMP")};
        for (const auto format : {QImage::Format_RGB888, QImage::Format_RGBA64, QImage::Format_Grayscale8,
                                  QImage::Format_Grayscale16, QImage::Format_Indexed8})
            files.push_back(encoded(halves().convertToFormat(format)));
        const std::string tgaHeader = bytesOf<std::uint8_t>({0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 32, 0, 32, 0, 8, 0});
        files.push_back(tgaHeader + std::string(512, '\0') + std::string(512, '\xc8'));
        std::uint8_t* webp = nullptr;
        const std::size_t size = WebPEncodeLosslessBGRA(halves().constBits(), 32, 32, 128, &webp);
        files.emplace_back(reinterpret_cast<const char*>(webp), size);
        WebPFree(webp);

        for (const std::string& file : files) {
            const auto image = loadImage("picture", file);
            VERIFY_OK(image);
            QCOMPARE(image->height, 32);
            QCOMPARE(firstPixel(*image), QColor(200, 200, 200));
            QCOMPARE(image->pixels.at(image->pixels.size() - 2), 0);
            const auto cut = loadImage("picture", file.substr(0, file.size() - 20));
            QVERIFY2(!cut, QByteArray::fromStdString(file.substr(0, 8)).toHex());
            VERIFY_CONTAINS(text(cut.error()), "picture: the ");
        }
    }

    void tinyImagesLoadAndHugeOnesDoNot()
    {
        const auto tiny =
            loadImage("a.tga", bytesOf<std::uint8_t>({0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0, 3, 2, 1}));
        VERIFY_OK(tiny);
        QCOMPARE(firstPixel(*tiny), QColor(1, 2, 3));

        QImage wide(16385, 1, QImage::Format_Grayscale8);
        wide.fill(0);
        const auto huge = loadImage("a.png", encoded(wide));
        QVERIFY(!huge);
        QCOMPARE(text(huge.error()), "a.png: the image has 16385 by 1 pixels; a side may have 1 to 16384");
    }
};

QTEST_APPLESS_MAIN(MaterialImportTest)
#include "MaterialImportTest.moc"
