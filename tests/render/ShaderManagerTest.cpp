#include "Studio.h"

#include "core/files/FileIo.h"
#include "render/ProgramSurvey.h"
#include "render/shader/ShaderManager.h"
#include "support/TempFolder.h"

#include <thread>

using namespace kiln;
using namespace kiln::test;
using namespace std::chrono_literals;

namespace fs = std::filesystem;

namespace {

ProgramSource numbered(int number, const std::string& defines = {})
{
    return {"#version 330 core\n" + defines + "void main() { gl_Position = vec4(0); }",
            {},
            concat("#version 330 core\nout vec4 c; void main() { c = vec4(", number, "); }")};
}

MaterialData shaded(const std::string& file, const std::string& color)
{
    const std::string text = concat("uniform float amount = 0.5; void main() { gl_FragColor = vec4(", color, ", 1); }");
    return {.shader = std::make_shared<CustomShader>(CustomShader{.fragment = {file, text}})};
}

std::vector<fs::path> filesIn(const fs::path& folder)
{
    return {fs::directory_iterator(folder), fs::directory_iterator()};
}

/// A manager that keeps 2 unused programs for ever and 5 for a minute, by a clock that the test turns.
struct SmallManager {
    /// Whether obtaining it links nothing.
    bool holds(const ProgramSource& source)
    {
        return std::ranges::any_of(manager.list(), [&](const auto& each) { return *each.source == source; });
    }

    Studio studio;
    ShaderManager::Time now;
    ShaderManager manager{{.alwaysKept = 2, .othersKeptFor = 60s, .mostKept = 5, .now = [this] { return now; }}};
};

} // namespace

#define SKIP_WITHOUT_BINARIES(studio)                                                                                  \
    if (glInteger((studio).gl(), GL_NUM_PROGRAM_BINARY_FORMATS) == 0)                                                  \
    QSKIP("This driver gives out no binaries.")

class ShaderManagerTest : public QObject {
    Q_OBJECT

private slots:
    void programsAreFoundBySourceAndByName()
    {
        const Studio studio;
        ShaderManager manager({});
        const auto first = manager.obtain(numbered(1), "a.frag");
        QCOMPARE(manager.obtain(numbered(1), "b.frag"), first);
        QCOMPARE(manager.programsLinked(), 1);
        QCOMPARE(manager.list().at(0).info.names, (StringList{"a.frag", "b.frag"}));

        const auto second = manager.obtain(numbered(2), "a.frag");
        QVERIFY(manager.obtain(numbered(3, "nonsense\n"), "a.frag")->fault());
        QCOMPARE(manager.find("a.frag"), second);
        QCOMPARE(manager.find("b.frag"), first);
        QVERIFY(!manager.find("c.frag"));
        QCOMPARE(manager.programsLinked(), 2);
        VERIFY_CONTAINS(manager.list().back().info.fault, "vert: ");
    }

    void theLastUserLeavesAndComesBackWithNoLink()
    {
        Studio studio;
        const std::uint32_t item = studio.add(square(), shaded("a.frag", "1, 0, 0"));
        QCOMPARE(studio.draw().programsLinked, 1);
        studio.remove(item);
        studio.draw();

        constexpr int others = 400;
        for (int other = 0; other < others; ++other)
            studio.renderer().shaders().obtain(numbered(other), concat(other, ".frag"));
        studio.add(square(), shaded("a.frag", "1, 0, 0"));
        QCOMPARE(studio.draw().programsLinked, 1 + others);
        COMPARE_COLOR(studio.at(0, 0), red);
    }

    void unusedProgramsGoByTimeAndByCount()
    {
        SmallManager s;
        auto held = s.manager.obtain(numbered(0), "held");
        for (int number = 1; number <= 20; ++number)
            s.manager.obtain(numbered(number), "edited.frag");
        QCOMPARE(s.manager.list().size(), 1U + 5U + 1U);
        QVERIFY(s.holds(numbered(0)) && s.holds(numbered(15)) && !s.holds(numbered(14)));

        // Its time runs from when it was let go, not from when it was obtained.
        s.now += 1h;
        held.reset();
        s.manager.obtain(numbered(21), "edited.frag");
        QCOMPARE(s.manager.list().size(), 2U + 1U);
        QVERIFY(s.holds(numbered(0)) && s.holds(numbered(20)));
    }

    void aPinKeepsTheLatestVersionOfEachVariant()
    {
        const ProgramSource skinned = numbered(1, "#define KILN_SKIN 1\n");
        SmallManager s;
        s.manager.setPinned("a.frag", true);
        for (const ProgramSource& source : {numbered(1), skinned, numbered(2)})
            s.manager.obtain(source, "a.frag");
        const auto churn = [&s](int first) {
            for (int number = first; number < first + 10; ++number, s.now += 1h)
                s.manager.obtain(numbered(number), "other.frag");
        };
        churn(10);
        QVERIFY(s.holds(skinned) && s.holds(numbered(2)) && !s.holds(numbered(1)));
        QCOMPARE(s.manager.list().at(0).info.variant, "skin");

        s.manager.setPinned("a.frag", false);
        churn(20);
        QVERIFY(!s.holds(skinned));
    }

    void aMaterialPinsItsShader()
    {
        Studio studio;
        MaterialData pinning = shaded("a.frag", "1, 0, 0");
        studio.add(square(), pinning);
        studio.draw();
        QVERIFY(!studio.renderer().shaders().list().at(0).info.isPinned);
        pinning.surface.pinShader = true;
        studio.add(square(), pinning);
        studio.draw();
        QVERIFY(studio.renderer().shaders().list().at(0).info.isPinned);
    }

    void contextsThatShareHaveOneManagerThatOutlivesTheFirst()
    {
        auto studio = std::make_unique<Studio>();
        studio->add(square(), shaded("a.frag", "1, 0, 0"));
        studio->draw();

        QOffscreenSurface surface;
        QOpenGLContext sharing;
        sharing.setShareContext(QOpenGLContext::currentContext());
        sharing.setFormat(sharing.shareContext()->format());
        surface.setFormat(sharing.format());
        surface.create();
        QSurface* firstSurface = sharing.shareContext()->surface();
        QOpenGLContext* firstContext = sharing.shareContext();
        QVERIFY(sharing.create() && sharing.makeCurrent(&surface));
        Diagnostics diagnostics;
        const std::unique_ptr<Renderer> second = std::move(*Renderer::create(diagnostics));
        QCOMPARE(&second->shaders(), &studio->renderer().shaders());

        const DrawList list = std::move(studio->list);
        const View view = studio->view;
        firstContext->makeCurrent(firstSurface);
        studio.reset();
        sharing.makeCurrent(&surface);
        COMPARE_COLOR(Color(pixelOf(*second->drawImage(list, view, {64, 64}), {32, 32})), red);
        QCOMPARE(second->stats().programsLinked, 1);
        QVERIFY(!second->shaders().obtain(numbered(1), "later")->fault());
    }

    void usersAreObjectsAndOldVersionsAreNotListed()
    {
        Studio studio;
        World world;
        for (const char* id : {"left", "right"})
            world.create(id);
        for (const std::uint32_t owner : {0U, 1U, 1U})
            studio.list.items[studio.add(square(), shaded("a.frag", "1, 0, 0"))].owner = owner;
        const ProgramSurvey survey(
            [&] { return std::vector<ProgramSurvey::Subject>{{&studio.renderer(), &studio.list, &world}}; });
        studio.draw();
        QCOMPARE(survey.programs().at(0).users, 2);
        const ProgramDetails details = survey.details(survey.programs().at(0).id);
        QCOMPARE(details.users, (std::vector<ObjectId>{"left", "right"}));
        VERIFY_CONTAINS(details.texts.at(1), "vec4(1, 0, 0, 1)");

        for (const std::uint32_t item : {0U, 1U, 2U})
            studio.setMaterial(item, shaded("a.frag", "0, 1, 0"));
        studio.draw();
        QCOMPARE(survey.programs().size(), 1U);
        QCOMPARE(survey.programs().at(0).id, 2);
        QVERIFY(survey.details(99).texts.empty());
    }

    void aCachedProgramDrawsTheSameAndKeepsItsDefaults()
    {
        const MaterialData plain = shaded("cached.frag", "amount, 0.25, 0");
        MaterialData changed = plain;
        changed.uniforms = {{"amount", 1}};
        for (const bool isSecondRun : {false, true}) {
            Studio studio;
            SKIP_WITHOUT_BINARIES(studio);
            studio.add(square(), changed, placed({-1, 0, 0}));
            studio.add(square(), plain, placed({1, 0, 0}));
            QCOMPARE(studio.draw().programsLinked, 1);
            QCOMPARE(studio.renderer().shaders().list().at(0).info.isFromCache, isSecondRun);
            COMPARE_COLOR(studio.at(-1, 0), Color(255, 64, 0));
            COMPARE_COLOR(studio.at(1, 0), Color(128, 64, 0));
        }
    }

    void aSpoiltCacheFileIsCompiledAgainAndReplaced_data()
    {
        QTest::addColumn<QString>("harm");
        for (const char* harm : {"emptied", "truncated", "flipped", "another program's", "refused", "unknown format"})
            QTest::newRow(harm) << harm;
    }

    void aSpoiltCacheFileIsCompiledAgainAndReplaced()
    {
        QFETCH(QString, harm);
        Studio studio;
        SKIP_WITHOUT_BINARIES(studio);
        const TempFolder mine;
        const TempFolder other;
        const auto origin = [](const TempFolder& folder, int number) -> QString {
            ShaderManager manager({.cacheFolder = folder.path()});
            const auto program = manager.obtain(numbered(number), "a");
            return program->fault() ? "failed" : program->isFromCache() ? "cache" : "compiled";
        };
        QCOMPARE(origin(mine, 1), "compiled");
        QCOMPARE(origin(other, 2), "compiled");

        const fs::path file = filesIn(mine.path()).at(0);
        std::string bytes = *readBytes(file);
        constexpr std::size_t digest = 40;
        if (harm == "emptied" || harm == "truncated")
            bytes.resize(harm == "emptied" ? 0 : bytes.size() / 2);
        else if (harm == "another program's")
            bytes = *readBytes(filesIn(other.path()).at(0));
        else
            bytes.at(harm == "unknown format" ? digest : bytes.size() / 2) ^= 1;
        if (harm == "refused" || harm == "unknown format") { // Whole, as if another driver had written it.
            const QByteArray covered = QByteArray::fromStdString(file.stem().string() + bytes.substr(digest));
            bytes.replace(0, digest, QCryptographicHash::hash(covered, QCryptographicHash::Sha1).toHex().data());
        }
        VERIFY_OK(writeAtomically(file, bytes));

        QCOMPARE(origin(mine, 1), "compiled");
        QCOMPARE(origin(mine, 1), "cache");
        QCOMPARE(studio.gl().glGetError(), GLenum{GL_NO_ERROR});
    }

    void aCacheThatCannotBeWrittenIsNoFault()
    {
        const Studio studio;
        const TempFolder folder;
        ShaderManager manager({.cacheFolder = folder.write("file", "") / "below"});
        QVERIFY(!manager.obtain(numbered(1), "a")->fault());

        CacheFolder cache(folder.path() / "file/below", 8000);
        cache.write("key", "value");
        QVERIFY(!cache.isWritable() && !cache.read("key"));
    }

    void theCacheIsBoundedAndRemovesOnlyItsOwnOldestFiles()
    {
        const TempFolder folder;
        folder.write("notes.txt", "mine");
        CacheFolder cache(folder.path(), 8000);
        const std::string value(500, 'x');
        for (int key = 0; key < 50; ++key) {
            cache.write(concat(key), value);
            for (const fs::path& file : filesIn(folder.path()))
                fs::last_write_time(file, fs::last_write_time(file) - 1s);
            QVERIFY(cache.read("0"));
        }
        std::uintmax_t total = 0;
        for (const fs::path& file : filesIn(folder.path()))
            total += fs::file_size(file);
        QVERIFY(total <= 8000);
        QVERIFY(cache.read("49") == value && !cache.read("1"));
        QCOMPARE(folder.read("notes.txt"), "mine");
    }

    void twoWritersNeverShowHalfAValue()
    {
        const TempFolder folder;
        CacheFolder(folder.path(), 1 << 24).write("key", std::string(100'000, 'a'));
        std::atomic<int> faults = 0;
        const auto work = [&](char letter) {
            CacheFolder cache(folder.path(), 1 << 24);
            for (int round = 0; round < 50; ++round) {
                cache.write("key", std::string(100'000, letter));
                const std::optional<std::string> value = cache.read("key");
                faults += value && *value == std::string(100'000, value->front()) ? 0 : 1;
            }
        };
        std::thread other(work, 'b');
        work('c');
        other.join();
        QCOMPARE(faults.load(), 0);
        QCOMPARE(filesIn(folder.path()).size(), 1U);
    }
};

QTEST_MAIN(ShaderManagerTest)
#include "ShaderManagerTest.moc"
