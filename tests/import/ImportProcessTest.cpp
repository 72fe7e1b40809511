#include "core/files/Installation.h"
#include "import/AssetBinary.h"
#include "import/AssetValidation.h"
#include "import/CookedAssets.h"
#include "import/SampleFiles.h"

#include <csignal>
#include <future>
#include <random>

#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace kiln;
using namespace kiln::test;
using namespace std::chrono_literals;

namespace {

/// An importer whose real workers each write down their process id as they start.
class WatchedImporter {
public:
    explicit WatchedImporter(std::chrono::milliseconds patience = 10min) : m_importer({script(), patience}) {}

    /// The error's text, or "ok".
    std::string load(ImportProgress& progress)
    {
        const Result<ImportedModel> result = m_importer.importModel(m_model, progress);
        return result ? "ok" : result.error().text();
    }

    std::string load()
    {
        ImportProgress progress;
        return load(progress);
    }

    std::vector<pid_t> workers() const
    {
        std::vector<pid_t> ids;
        std::istringstream lines(m_folder.read("workers"));
        for (pid_t id = 0; lines >> id;)
            ids.push_back(id);
        return ids;
    }

private:
    std::filesystem::path script() const
    {
        std::filesystem::path file =
            m_folder.write("worker", concat("#!/bin/sh\necho $$ >>\"${0}s\"\nexec \"",
                                            programPath("kiln-import").string(), "\" \"$@\"\n"));
        std::filesystem::permissions(file, std::filesystem::perms::owner_all);
        return file;
    }

    TempFolder m_folder;
    std::filesystem::path m_model = m_folder.write("sail.obj", sampleObj);
    ImportProcess m_importer;
};

/// A process that has ended but has not been waited for does not count.
bool isRunning(pid_t id)
{
    QFile status(QString("/proc/%1/stat").arg(id));
    // Nothing can be read of one that is waited for just after the file is opened.
    const QByteArray line = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return !line.isEmpty() && !line.contains(") Z ") && !line.contains(") X ");
}

std::vector<std::pair<std::string, std::string>> samples()
{
    return {{"a.gltf", sampleGltf().text()},
            {"a.glb", sampleGltf().binary()},
            {"a.obj", std::string(sampleObj)},
            {"text.ply", samplePly("ascii")},
            {"binary.ply", samplePly("binary_little_endian")},
            {"text.stl", std::string(sampleTextStl)},
            {"binary.stl", sampleBinaryStl()},
            {"a.dae", std::string(sampleCollada)},
            {"text.fbx", std::string(sampleFbx)},
            {"binary.fbx", sampleBinaryFbx()}};
}

} // namespace

class ImportProcessTest : public QObject, ImportFixture {
    Q_OBJECT

private slots:
    void aCookedImageLoadsAsItWas()
    {
        const TempFolder folder;
        std::mt19937 random(1);
        for (const auto& [width, height] : {std::pair(1, 1), {1, 9}, {9, 1}, {33, 17}}) {
            Image image{width, height, std::vector<std::uint8_t>(std::size_t{4} * width * height), {}};
            std::ranges::generate(image.pixels, std::ref(random));
            const std::string cooked = cookImage(image);
            ImportProgress progress;
            const Result<Image> loaded = CookedImporter().importImage(folder.write("a.png", cooked), progress);
            VERIFY_OK(loaded);
            QVERIFY(loaded->width == width && loaded->pixels == image.pixels);
            QVERIFY(
                !CookedImporter().importImage(folder.write("a.png", cooked.substr(0, cooked.size() - 1)), progress));
        }
    }

    void reusesItsWorkerAndEndsIt()
    {
        auto importer = std::make_unique<WatchedImporter>();
        QVERIFY(importer->workers().empty());
        ImportProgress progress;
        QCOMPARE(importer->load(progress), "ok");
        QCOMPARE(progress.done.load(), 1.0f);
        QCOMPARE(importer->load(), "ok");
        const std::vector<pid_t> workers = importer->workers();
        QCOMPARE(workers.size(), 1u);
        importer.reset();
        QVERIFY(!isRunning(workers[0]));
    }

    void servesSeveralThreads()
    {
        WatchedImporter importer;
        std::vector<std::future<std::string>> loads(8);
        for (std::future<std::string>& load : loads)
            load = std::async(std::launch::async, [&importer] { return importer.load(); });
        for (std::future<std::string>& load : loads)
            QCOMPARE(load.get(), "ok");
    }

    void survivesACrashAndRecovers()
    {
        WatchedImporter importer;
        QCOMPARE(importer.load(), "ok");
        const pid_t worker = importer.workers().at(0);
        kill(worker, SIGSTOP);
        auto blocked = std::async(std::launch::async, [&importer] { return importer.load(); });
        // Once a second call has had to start a worker of its own, the first call holds the stopped one.
        auto other = std::async(std::launch::async, [&importer] { return importer.load(); });
        QTRY_COMPARE_WITH_TIMEOUT(importer.workers().size(), 2u, 60000);
        kill(worker, SIGILL); // A sanitizer would catch SIGSEGV.
        kill(worker, SIGCONT);
        VERIFY_CONTAINS(blocked.get() + other.get(), "sail.obj: the importer crashed (Illegal instruction)");
        QCOMPARE(importer.load(), "ok");
    }

    void replacesAWorkerThatDiedIdle()
    {
        WatchedImporter importer;
        QCOMPARE(importer.load(), "ok");
        const pid_t worker = importer.workers().at(0);
        kill(worker, SIGKILL);
        siginfo_t ended{};
        QCOMPARE(waitid(P_PID, worker, &ended, WEXITED | WNOWAIT), 0);
        QCOMPARE(importer.load(), "ok");
    }

    void givesUpOnAWorkerThatHangs()
    {
        const std::filesystem::path program = write("hang", "#!/bin/sh\nexec sleep 600\n");
        std::filesystem::permissions(program, std::filesystem::perms::owner_all);
        ImportProgress progress;
        const auto result = ImportProcess({program, 100ms}).importModel(write("a.obj", sampleObj), progress);
        QVERIFY(!result);
        QCOMPARE(text(result.error()), "a.obj: the importer stopped making progress; the file may be damaged");
    }

    void cancellingEndsTheWorker()
    {
        WatchedImporter importer;
        QCOMPARE(importer.load(), "ok");
        kill(importer.workers().at(0), SIGSTOP);
        ImportProgress progress;
        auto blocked = std::async(std::launch::async, [&] { return importer.load(progress); });
        QCOMPARE(blocked.wait_for(50ms), std::future_status::timeout);
        progress.cancelled = true;
        VERIFY_CONTAINS(blocked.get(), "sail.obj: the import was cancelled");
        QVERIFY(!isRunning(importer.workers().at(0)));
    }

    void workersEndWithTheirParent()
    {
        WatchedImporter importer;
        const pid_t parent = fork();
        if (parent == 0)
            _exit(importer.load() == "ok" ? 0 : 1);
        int status = -1;
        waitpid(parent, &status, 0);
        QCOMPARE(status, 0);
        QTRY_VERIFY_WITH_TIMEOUT(!isRunning(importer.workers().at(0)), 60000);
    }

    void limitsMemory()
    {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("The sanitizer reserves terabytes, so the importer has no limit.");
#endif
        GltfFile file;
        file.add("accessors", "{'componentType':5126,'count':100000000,'type':'VEC3'}");
        file.show("{'attributes':{'POSITION':0}}");
        ImportProgress progress;
        const auto result =
            ImportProcess({.memoryLimit = 256 << 20}).importModel(write("a.gltf", file.text()), progress);
        QVERIFY(!result);
        VERIFY_CONTAINS(text(result.error()), "a.gltf: the importer ran out of memory");
    }

    void explainsWhatIsNoModel()
    {
        QCOMPARE(errorOf("a.fbx", ""), "a.fbx: the file is empty");
        VERIFY_CONTAINS(errorOf("a.max", "?"), "a.max: not a kind of model that Kiln reads; those are .gltf, ");

        const std::filesystem::path file = write("gone.obj", "");
        const auto errorWith = [&](const std::filesystem::path& program) {
            ImportProgress progress;
            const auto result = ImportProcess({program}).importModel(file, progress);
            return result ? "no error" : text(result.error());
        };
        std::filesystem::remove(file);
        VERIFY_CONTAINS(errorWith({}), "gone.obj: cannot be read");
        VERIFY_CONTAINS(errorWith(file), "gone.obj: cannot start ");
        QCOMPARE(mkfifo(file.c_str(), S_IRWXU), 0);
        QCOMPARE(errorWith({}), "gone.obj: not a regular file");
    }

    void shortFilesAreErrorsOrWhole()
    {
        std::mt19937 random(1);
        for (const auto& [name, bytes] : samples()) {
            const auto whole = load(name, bytes);
            VERIFY_OK(whole);
            for (int i = 0; i < 20; ++i) {
                const std::size_t size = random() % bytes.size();
                const auto result = load(name, bytes.substr(0, size));
                if (result) {
                    // Only a cut that loses nothing may pass in silence.
                    const bool isWhole =
                        allParts(result->model).at(0).mesh->indices == allParts(whole->model).at(0).mesh->indices;
                    QVERIFY2((isWhole && size + 8 > bytes.size()) || !result->warnings.empty(),
                             concat(name, ' ', size).c_str());
                } else {
                    QVERIFY2(result.error().message.find("importer") == std::string::npos,
                             result.error().text().c_str());
                    VERIFY_CONTAINS(result.error().location.file, name);
                }
            }
        }
    }

    void damagedFilesGiveOneLineOrAValidModel()
    {
        std::mt19937 random(2);
        for (const auto& [name, bytes] : samples()) {
            for (int i = 0; i < 20; ++i) {
                std::string damaged = bytes;
                for (int hits = 1 + i % 3; hits > 0; --hits)
                    damaged[random() % damaged.size()] = static_cast<char>(i % 2 == 0 ? random() : '0' + random() % 10);
                const auto result = load(name, damaged);
                if (result) {
                    VERIFY_OK(validateModel(result->model));
                } else {
                    VERIFY_CONTAINS(result.error().location.file, name);
                    QVERIFY(!result.error().message.empty() && result.error().message.find('\n') == std::string::npos);
                }
            }
        }
    }

    void binaryFormSurvivesAnyDamage()
    {
        const auto original = load("a.glb", sampleGltf().binary());
        VERIFY_OK(original);
        const std::string bytes = packModel(*original);
        const auto copy = unpackModel(bytes);
        VERIFY_OK(copy);
        QVERIFY(packModel(*copy) == bytes);
        VERIFY_CONTAINS(unpackModel(replaced(bytes, "KILN\4", "KILN\7")).error().message, "has version 7");

        for (std::size_t i = 0; i < bytes.size(); ++i) {
            QVERIFY(!unpackModel(bytes.substr(0, i)));
            std::string damaged = bytes;
            damaged[i] = static_cast<char>(~damaged[i]);
            if (const auto result = unpackModel(damaged))
                QCOMPARE(packModel(*result).size(), bytes.size());
        }
    }

    void validationFindsEachBrokenPromise()
    {
        const auto original = load("a.glb", sampleGltf().binary());
        VERIFY_OK(original);
        const auto faultAfter = [&original](const std::function<void(Model&, MeshData&)>& harm) {
            Model model = original->model;
            const auto mesh = std::make_shared<MeshData>(*model.nodes[1].parts[0].mesh);
            model.nodes[1].parts[0].mesh = mesh;
            harm(model, *mesh);
            const Result<> result = validateModel(model);
            return result ? "no fault" : result.error().message;
        };
        VERIFY_CONTAINS(faultAfter([](Model&, MeshData& mesh) { mesh.indices[0] = 3; }), "does not exist");
        VERIFY_CONTAINS(faultAfter([](Model&, MeshData& mesh) { mesh.indices.pop_back(); }), "incomplete faces");
        VERIFY_CONTAINS(faultAfter([](Model&, MeshData& mesh) { mesh.normals.resize(1); }), "different lengths");
        VERIFY_CONTAINS(faultAfter([](Model&, MeshData& mesh) { mesh.positions[0].x = NAN; }), "not a finite number");
        VERIFY_CONTAINS(faultAfter([](Model&, MeshData& mesh) { mesh.weights[0][0].x = 2; }), "add up to 1");
        VERIFY_CONTAINS(faultAfter([](Model&, MeshData& mesh) { mesh.bounds = {}; }), "wrong bounds");
        VERIFY_CONTAINS(faultAfter([](Model&, MeshData& mesh) { mesh.levels = {{{0, 1, 3}}}; }), "level of detail");
        VERIFY_CONTAINS(faultAfter([](Model& model, MeshData&) { model.nodes[1].parent = 1; }), "before its parent");
        VERIFY_CONTAINS(faultAfter([](Model& model, MeshData&) { model.nodes[1].skin = 1; }), "skin that does not");
        VERIFY_CONTAINS(faultAfter([](Model& model, MeshData&) { model.nodes[1].morphWeights = {}; }), "than weights");
        VERIFY_CONTAINS(faultAfter([](Model& model, MeshData&) { model.skins[0].joints[0] = 9; }), "joint that does");
        VERIFY_CONTAINS(faultAfter([](Model& model, MeshData&) { model.clips[0].name = {}; }), "needs a name");
        VERIFY_CONTAINS(faultAfter([](Model& model, MeshData&) { model.clips[0].channels[0].times[0] = 9; }), "order");
        VERIFY_CONTAINS(faultAfter([](Model& model, MeshData&) { model.clips[0].channels[0].values = {}; }), "too few");
    }
};

QTEST_GUILESS_MAIN(ImportProcessTest)
#include "ImportProcessTest.moc"
