#include "core/base/Text.h"
#include "core/files/Installation.h"
#include "core/formats/SceneFile.h"
#include "core/scene/Document.h"
#include "core/scene/SceneEdits.h"
#include "support/Check.h"
#include "support/RunKiln.h"
#include "support/TempFolder.h"
#include "tools/merge/Merge.h"

using namespace kiln;
using namespace kiln::test;

namespace {

const std::string startScene = "# By hand.\nformat = 1\n\n[objects.coin]\nname   = 'Coin'\nproperties.value = 1\n";

std::string coinWorth(int value)
{
    return concat("format = 1\n\n[objects.coin]\nname = \"Coin\"\nproperties.value = ", value, '\n');
}

/// A project under real Git, with Kiln as its merge driver.
class Repository {
public:
    TempFolder folder;

    explicit Repository(bool passesName)
    {
        m_environment.insert("HOME", QString::fromStdString(m_home.path().string()));
        m_environment.insert("GIT_CONFIG_NOSYSTEM", "1");
        m_environment.remove("XDG_CONFIG_HOME");
        m_home.write(".gitconfig", "[user]\nname = Tester\nemail = tester@example.invalid\n");
        git({"init", "-b", "main"});
        const std::string driver =
            concat('\'', programPath("kiln").string(), "' merge %O %A %B", passesName ? " %P" : "");
        git({"config", "merge.kiln.driver", QString::fromStdString(driver)});
        std::string attributes;
        for (const std::string& ending : mergeableEndings())
            attributes += concat('*', ending, " merge=kiln\n");
        folder.write(".gitattributes", attributes);
        folder.write("project.kiln", "format = 1\n");
        folder.write("main.scene", startScene);
    }

    Outcome git(const QStringList& arguments) const
    {
        return runProgramIn(folder.path(), "git", arguments, m_environment);
    }

    /// Commits what is there, then each change on a branch of its own, and merges the two.
    Outcome merge(const std::function<void()>& ours, const std::function<void()>& theirs) const
    {
        commit();
        git({"checkout", "-b", "other"});
        theirs();
        commit();
        git({"checkout", "main"});
        ours();
        commit();
        return git({"merge", "--no-edit", "other"});
    }

    Document open() const
    {
        Diagnostics unheard;
        return *Document::open(ProjectFiles(folder.path()), "main.scene", unheard);
    }

private:
    void commit() const
    {
        git({"add", "-A"});
        git({"commit", "-m", "Change"});
    }

    TempFolder m_home;
    QProcessEnvironment m_environment = noDisplay();
};

} // namespace

class MergeDriverTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("passesName");
        QTest::newRow("with the name") << true;
        QTest::newRow("without") << false;
    }

    void branchesThatEachAddAnObjectMerge()
    {
        QFETCH_GLOBAL(const bool, passesName);
        const Repository repository(passesName);
        VERIFY_OK(repository.open().save());
        QCOMPARE(repository.folder.read("main.scene"), startScene);

        std::map<std::string, ObjectId> ids;
        const auto add = [&](const std::string& name) {
            const std::string material = concat("materials/", name, ".material");
            repository.folder.write(material, "format = 1\nmetallic = 1\n");
            Document document = repository.open();
            const AddObjects edit =
                newObject(document.scene(), name, {{{"Mesh", "primitive"}, "cube"}, {{"Mesh", "material"}, material}});
            ids[name] = edit.objects.front().id;
            VERIFY_OK(document.apply(edit));
            VERIFY_OK(document.save());
        };
        const Outcome merged = repository.merge([&] { add("Crate"); }, [&] { add("Barrel"); });
        QVERIFY2(merged.status == 0, (merged.output + merged.errors).c_str());

        Document document = repository.open();
        QVERIFY(document.scene().children({}) == std::vector<ObjectId>({"coin", ids["Crate"], ids["Barrel"]}));
        QCOMPARE(canonicalText(document.scene()), repository.folder.read("main.scene"));
        QVERIFY(repository.folder.read("main.scene").starts_with("# By hand.\nformat = 1\n"));
        VERIFY_OK(document.save());
        QCOMPARE(repository.git({"status", "--porcelain"}).output, "");
        QCOMPARE(runKiln(repository.folder.path(), {"check", "."}).errors, "");
    }

    void conflictsStopGitAndFailTheCheck()
    {
        QFETCH_GLOBAL(const bool, passesName);
        const Repository repository(passesName);
        const auto write = [&](int value) {
            repository.folder.write("main.scene", coinWorth(value));
            repository.folder.write("a.material", concat("metallic = 0.", value, '\n'));
            repository.folder.write("a.logic", concat("property n = ", value, '\n'));
        };
        write(1);
        const Outcome merged = repository.merge([&] { write(2); }, [&] { write(3); });
        QCOMPARE(merged.status, 1);
        const std::string said = ":5: unsettled merge conflict in Coin, properties.value: mine is 2; theirs is 3\n";
        VERIFY_CONTAINS(merged.errors, passesName ? "main.scene" + said : said);
        QCOMPARE(repository.git({"status", "--porcelain"}).output, "UU a.logic\nUU a.material\nUU main.scene\n");

        const Outcome checked = runKiln(repository.folder.path(), {"check", "."});
        QCOMPARE(checked.status, 1);
        QCOMPARE(checked.errors,
                 "a.logic:1: unsettled merge conflict in property n: mine is property n = 2; theirs is property n = 3\n"
                 "a.material:5: unsettled merge conflict in metallic: mine is 0.2; theirs is 0.3\nmain.scene"
                     + said);
        const Outcome played =
            runKiln(repository.folder.path(), {"play", ".", "--headless", "--ticks", "1", "--state", "-"});
        QCOMPARE(played.status, 0);
        const QJsonDocument state = QJsonDocument::fromJson(QByteArray::fromStdString(played.output));
        QCOMPARE(state["objects"][0]["properties"]["value"].toInt(), 2);
    }

    void anUnreadableSideShowsInTheWorkingFile()
    {
        QFETCH_GLOBAL(const bool, passesName);
        const Repository repository(passesName);
        const Outcome merged =
            repository.merge([&] { repository.folder.write("main.scene", coinWorth(2)); },
                             [&] { repository.folder.write("main.scene", coinWorth(3) + "oops\n"); });
        QCOMPARE(merged.status, 1);
        VERIFY_CONTAINS(merged.errors, ":6: in their version, this is not TOML");
        for (const char* part : {"<<<<<<< mine", "value = 2", "value = 3\noops", ">>>>>>> theirs"})
            VERIFY_CONTAINS(repository.folder.read("main.scene"), part);
    }

    void filesOfTheirOwnAreLeftAloneIfOneIsUnreadable()
    {
        QFETCH_GLOBAL(const bool, passesName);
        const TempFolder folder;
        folder.write("base.scene", coinWorth(1));
        folder.write("ours.scene", coinWorth(2));
        folder.write("newer.scene", "format = 99\n");
        for (const char* theirs : {"newer.scene", "missing.scene"}) {
            const QStringList arguments{"merge", "base.scene", "ours.scene", theirs};
            const Outcome outcome = runKiln(folder.path(), passesName ? arguments + QStringList{theirs} : arguments);
            QCOMPARE(outcome.status, 1);
            QVERIFY2(outcome.errors.starts_with(theirs), outcome.errors.c_str());
            QCOMPARE(folder.read("ours.scene"), coinWorth(2));
        }
    }
};

QTEST_GUILESS_MAIN(MergeDriverTest)
#include "MergeDriverTest.moc"
