#include "tools/merge/Merge.h"
#include "core/base/Text.h"
#include "core/formats/SceneFile.h"
#include "core/scene/Document.h"
#include "support/Check.h"
#include "support/TempFolder.h"
#include "tools/merge/Changes.h"
#include "tools/merge/Settle.h"

#include <random>

using namespace kiln;
using namespace kiln::test;

namespace {

/// One object, named like its id.
std::string object(std::string_view id, std::string_view keys = {})
{
    return concat("[objects.", id, "]\nname = '", id, "'\n", keys, '\n');
}

std::string under(std::string_view id, std::string_view parent, std::string_view keys = {})
{
    return object(id, concat("parent = '", parent, "'\n", keys));
}

std::string ruled(std::string_view logic)
{
    return object("Door", concat("logic = '''\n", logic, "\n'''"));
}

/// An object for each letter.
std::string row(std::string_view letters)
{
    std::string text;
    for (const char letter : letters)
        text += object(std::string(1, letter));
    return text;
}

Scene quietly(std::string_view text)
{
    Diagnostics unheard;
    return *parseScene(text, "main.scene", unheard);
}

std::string canonical(std::string_view text)
{
    return canonicalText(quietly(text));
}

std::string linesOf(const std::vector<Error>& errors)
{
    std::string text;
    for (const Error& error : errors)
        text += error.text() + '\n';
    return text;
}

/// The result, or else what is wrong.
std::string cleanMerge(const std::string& path, std::string_view base, std::string_view ours, std::string_view theirs)
{
    const Result<Merged> merged = mergeTexts(path, base, ours, theirs);
    if (!merged)
        return merged.error().text();
    return merged->conflicts.empty() ? merged->text : linesOf(merged->conflicts);
}

/// A file after a pick of all its conflicts, or of one. Undoing the pick has to give the text back.
std::string picked(const std::string& path, const std::string& text, MergeSide side, int only = -1)
{
    const TempFolder folder;
    folder.write("main.scene", "format = 1\n");
    folder.write(path, text);
    Diagnostics unheard;
    Document document = *Document::open(ProjectFiles(folder.path()), "main.scene", unheard);
    std::vector<MergeConflict> conflicts = conflictsOf(document, path);
    if (only >= 0)
        conflicts = {conflicts.at(only)};
    const Result<Edits> edits = settleConflicts(document, conflicts, side);
    if (!edits)
        return edits.error().text();
    Edits undo;
    for (const Edit& edit : *edits) {
        const Result<Edit> inverse = document.apply(edit);
        if (!inverse)
            return inverse.error().text();
        undo.insert(undo.begin(), *inverse);
    }
    const std::string result = document.unsavedFiles()[path];
    for (const Edit& edit : undo)
        std::ignore = document.apply(edit);
    return document.unsavedFiles().empty() ? result : "undo left a change";
}

std::string summaries(const std::vector<Change>& changes)
{
    StringList lines;
    for (const Change& change : changes)
        lines.push_back(change.summary);
    return join(lines, "; ");
}

/// Makes two series of Edits that have nothing to do with each other: each field, and each object's list of children,
/// belongs to the first side that touches it.
class IndependentEdits {
public:
    explicit IndependentEdits(unsigned seed) : m_random(seed)
    {
        for (int count = 0; count < 25; ++count)
            std::ignore = base.insert({concat('o', count), pickFrom(base), {{FieldKey::bare("name"), "Old"}}});
        for (int count = 0; count < 40; ++count) {
            const FieldKey key = anyKey();
            const Value value = anyValue();
            std::ignore = base.exchange(concat('o', below(25)), key, value);
        }
    }

    Scene base;

    /// Tries one on a side, and on `both`.
    void step(int side, Document& own, Document& both)
    {
        const Scene& scene = own.scene();
        const ObjectId id = pickFrom(scene);
        const ObjectId parent = pickFrom(scene);
        const std::vector<ObjectId>& siblings = scene.children(parent);
        const std::size_t place = below(siblings.size() + 1);
        const ObjectId before = place < siblings.size() ? siblings[place] : ObjectId();
        const std::size_t kind = id.empty() ? 0 : below(8);
        StringList needs;
        Edit edit;
        if (kind == 0) {
            edit = AddObjects{{{concat('n', m_added++), parent, {{anyKey(), anyValue()}}}}, before};
            needs = {concat(parent, " children")};
        } else if (kind == 1) {
            edit = RemoveObject{id};
            needs = {concat(scene.find(id)->parent, " children")};
            for (const ObjectId each : scene.subtree(id)) {
                needs.push_back(concat(each, " children"));
                for (const FieldKey key : m_keys)
                    needs.push_back(concat(each, ' ', key.text()));
            }
        } else if (kind <= 3) {
            edit = MoveObject{id, parent, before};
            needs = {concat(scene.find(id)->parent, " children"), concat(parent, " children")};
        } else {
            const FieldKey key = anyKey();
            edit = SetField{id, key, kind == 4 ? std::nullopt : std::optional(anyValue())};
            needs = {concat(id, ' ', key.text())};
        }
        const auto isTheOthers = [&](const std::string& need) {
            return m_owners.contains(need) && m_owners[need] != side;
        };
        const auto* move = std::get_if<MoveObject>(&edit);
        if (std::ranges::any_of(needs, isTheOthers) || (move && (!move->check(scene) || !move->check(both.scene()))))
            return;
        for (const std::string& need : needs)
            m_owners[need] = side;
        VERIFY_OK(own.apply(edit));
        VERIFY_OK(both.apply(edit));
    }

private:
    std::size_t below(std::size_t limit) { return m_random() % limit; }

    ObjectId pickFrom(const Scene& scene)
    {
        const std::vector<ObjectId> all = scene.subtree({});
        const std::size_t index = below(all.size() + 3);
        return index < all.size() ? all[index] : ObjectId();
    }

    FieldKey anyKey() { return m_keys[m_lastKey = below(m_keys.size())]; }

    /// For the key that was drawn last. It is sometimes the default.
    Value anyValue()
    {
        const auto number = static_cast<int>(below(4));
        const Value values[] = {glm::vec3(number),       glm::vec3(number + 1),        number, number,
                                concat("Name ", number), StringList(number / 2, "tag")};
        return values[m_lastKey];
    }

    std::mt19937 m_random;
    const std::vector<FieldKey> m_keys{{"Transform", "position"}, {"Transform", "scale"}, FieldKey::property("a"),
                                       FieldKey::property("b"),   FieldKey::bare("name"), FieldKey::bare("tags")};
    std::size_t m_lastKey = 0;
    int m_added = 0;
    std::map<std::string, int> m_owners;
};

} // namespace

Q_DECLARE_METATYPE(std::string)

class MergeTest : public QObject {
    Q_OBJECT

private:
    template <class... Texts> static void addRow(const char* name, const Texts&... texts)
    {
        (QTest::newRow(name) << ... << std::string(texts));
    }

    static void addColumns(std::initializer_list<const char*> names)
    {
        for (const char* name : names)
            QTest::addColumn<std::string>(name);
    }

private slots:
    void scenesMergeCleanly_data()
    {
        addColumns({"base", "ours", "theirs", "expected"});
        addRow("fields", object("A"), object("A", "Light.range = 3"), object("A", "Light.color = [1, 0, 0]"),
               object("A", "Light.range = 3\nLight.color = [1, 0, 0]"));
        addRow("a default spelt out", object("A"), object("A", "Transform.scale = [1, 1, 1]"),
               object("A", "Transform.scale = [2, 2, 2]"), object("A", "Transform.scale = [2, 2, 2]"));
        addRow("a component removed", object("A", "Light.range = 3"), object("A"),
               object("A", "Light.range = 3\nLight.kind = 'point'\nproperties.n = 1"), object("A", "properties.n = 1"));
        addRow("tags", object("A", "tags = ['a', 'b']"), object("A", "tags = ['b', 'c']"),
               object("A", "tags = ['a', 'b', 'd', 'c']"), object("A", "tags = ['b', 'd', 'c']"));
        addRow("unknown keys", object("A", "Own.a = 1\nOwn.b = 1"),
               object("A", "Own.a = [0.123456789012, 1]\nOwn.b = 1"),
               object("A", "Own.a = 1\nOwn.b = {x = 1979-05-27}"),
               object("A", "Own.a = [0.123456789012, 1]\nOwn.b = {x = 1979-05-27}"));
        addRow("comments", object("A", "# old\nproperties.n = 1"), object("A", "# old\n# mine\nproperties.n = 1 # m"),
               object("A", "# theirs\n# old\nproperties.n = 2 # t") + "# end\n",
               object("A", "# theirs\n# old\n# mine\n# t\nproperties.n = 2 # m") + "# end\n");
        addRow("insertions", row("abc"), row("axbcy"), row("wabvcz"), row("waxbvcyz"));
        addRow("a reorder and an insertion", row("abcd"), row("abxcd"), row("dabc"), row("dabxc"));
        addRow("an insertion and a reorder", row("abc"), row("cab"), row("abcx"), row("cabx"));
        addRow("removals", row("abcd"), row("acd"), row("adx"), row("adx"));
        addRow("a child saved before its parent goes", object("A") + under("B", "A"), object("B"),
               object("A") + under("B", "A", "properties.n = 1"), object("B", "properties.n = 1"));
        const std::string instance = object("I", "prefab = 'p.prefab'");
        const auto lid = [](std::string_view id, std::string_view keys) {
            return concat("[objects.", id, "]\nparent = 'I'\noverrides = 'lid'\n", keys, '\n');
        };
        addRow("one part overridden twice", instance, instance + lid("m", "properties.a = 1"),
               instance + lid("t", "properties.b = 2") + under("Key", "t"),
               instance + lid("m", "properties.a = 1\nproperties.b = 2") + under("Key", "m"));
        addRow("added on both sides", "", row("abc"), row("axbc"), row("axbc"));
        addRow("rules", ruled("when a -> b"), ruled("when a -> c"), ruled("when a -> b\nwhen d -> e"),
               ruled("when a -> c\nwhen d -> e"));
    }

    void scenesMergeCleanly()
    {
        QFETCH(const std::string, base);
        QFETCH(const std::string, ours);
        QFETCH(const std::string, theirs);
        QFETCH(const std::string, expected);
        QCOMPARE(cleanMerge("a.scene", base, ours, theirs), canonical(expected));
        QCOMPARE(cleanMerge(".merge_file_a1", base, ours, theirs), canonical(expected));
    }

    void conflictsKeepBothSides_data()
    {
        addColumns({"base", "ours", "theirs", "message"});
        addRow("a field", object("A"), object("A", "Transform.position = [1, 0, 0]"),
               object("A", "Transform.position = [2, 0.5, 0]"),
               "main.scene:5: unsettled merge conflict in A, Transform.position: mine is [1, 0, 0]; theirs is [2, 0.5, "
               "0]");
        addRow("a property removed", object("A", "properties.'a b' = 1"), object("A"),
               object("A", "properties.'a b' = 2.0"), "mine is not set; theirs is 2.0");
        addRow("an unknown field", object("A", "Own.x = 1"), object("A", "Own.x = 2"),
               object("A", "Own.x = [0.123456789012, 1]"), "A, Own.x: mine is 2");
        addRow("a default that overrides a prefab", object("A", "prefab = 'p.prefab'"),
               object("A", "prefab = 'p.prefab'\nTransform.scale = [1, 1, 1]"),
               object("A", "prefab = 'p.prefab'\nTransform.scale = [2, 2, 2]"), "mine is [1, 1, 1]");
        addRow("a component that we removed", object("A", "Light.range = 3"), object("A"),
               object("A", "Light.range = 3\nLight.kind = 'spot'"),
               "A, Light: mine is removed; theirs is {range = 3.0, kind");
        addRow("a component that they removed", object("A", "Light = {}"), object("A", "Light.range = 3"), object("A"),
               "theirs is removed");
        const std::string chest = object("Chest") + under("Key", "Chest");
        addRow("we deleted what they changed", row("z") + chest + under("Lid", "Chest"), row("z"),
               row("z") + chest + under("Lid", "Chest", "properties.n = 1"),
               "in Chest: mine is deleted; theirs is kept (Lid was changed)");
        addRow("they deleted what we changed", row("az"), object("a", "properties.n = 1") + row("z"), row("z"),
               "in a: mine is kept; theirs is deleted");
        addRow("a child added under the deleted", row("z") + chest, row("z"), row("z") + chest + under("Coin", "Chest"),
               "Coin is under it");
        addRow("they moved under the deleted", row("az"), row("z"), row("a") + under("z", "a"),
               "in a: mine is deleted");
        addRow("we moved under the deleted", row("az"), row("a") + under("n", "a") + under("z", "n"), row("z"),
               "z, parent: mine is under n; theirs is at the top level");
        addRow("two parents", row("abc"), row("ab") + under("c", "a"), row("ab") + under("c", "b"),
               "c, parent: mine is under a; theirs is under b");
        addRow("a cycle", row("ab"), row("a") + under("b", "a"), row("b") + under("a", "b"), "parent cycle");
        addRow("a long cycle", row("ac") + under("b", "a") + under("d", "c"),
               row("a") + under("b", "a") + under("c", "b") + under("d", "c"),
               row("c") + under("d", "c") + under("a", "d") + under("b", "a"), "parent cycle");
        addRow("one id added twice", row("z"), row("z") + object("A", "Light = {}\nproperties.n = 1"),
               row("z") + object("A", "Camera.fov = 30\ntags = ['t']"), "both sides added it");
        addRow("a rule", ruled("when a -> b"), ruled("when a -> c"), ruled("when a -> d"),
               "main.scene:6: unsettled merge conflict in Door, a rule: mine is when a -> c; theirs is when a -> d");
        addRow("logic that does not parse", ruled("when a -> b"), ruled("when a ->"), ruled("when a -> d"),
               "Door, logic:");
    }

    void conflictsKeepBothSides()
    {
        QFETCH(const std::string, base);
        QFETCH(const std::string, ours);
        QFETCH(const std::string, theirs);
        QFETCH(const std::string, message);
        const Result<Merged> merged = mergeTexts("main.scene", base, ours, theirs);
        VERIFY_OK(merged);
        VERIFY_CONTAINS(linesOf(merged->conflicts), message);

        Diagnostics diagnostics;
        const Result<Scene> loaded = parseScene(merged->text, "main.scene", diagnostics);
        VERIFY_OK(loaded);
        QVERIFY(!diagnostics.hasErrors());
        VERIFY_CONTAINS(reported(diagnostics), merged->conflicts.front().message);
        QVERIFY(reported(diagnostics).find("'conflicts'") == std::string::npos);
        QCOMPARE(canonicalText(*loaded), merged->text);

        QCOMPARE(picked("main.scene", merged->text, MergeSide::Mine), canonical(ours));
        QCOMPARE(picked("main.scene", merged->text, MergeSide::Theirs), canonical(theirs));
    }

    void onePickTakesTiedParentsAlong()
    {
        const std::string theirs = row("b") + under("a", "b");
        const std::string cycle = mergeTexts("main.scene", row("ab"), row("a") + under("b", "a"), theirs)->text;
        QCOMPARE(picked("main.scene", cycle, MergeSide::Theirs, 0), canonical(theirs));

        // Deleting `a` must not take `z`, which the deleting side has.
        const std::string deleted = mergeTexts("main.scene", row("az"), row("a") + under("z", "a"), row("z"))->text;
        QCOMPARE(picked("main.scene", deleted, MergeSide::Theirs, 0), canonical(row("z")));
    }

    void earlierConflictsSurvive()
    {
        const auto with = [](int n) { return object("A", concat("properties.n = ", n)); };
        const Result<Merged> merged =
            mergeTexts("a.scene", with(0), mergeTexts("a.scene", with(0), with(1), with(2))->text,
                       mergeTexts("a.scene", with(0), with(3), with(4))->text);
        QCOMPARE(std::ssize(merged->conflicts), 3);
        for (const char* pair : {"1; theirs is 2", "3; theirs is 4", "1; theirs is 3"})
            VERIFY_CONTAINS(linesOf(merged->conflicts), pair);

        const std::string open = mergeTexts("a.scene", with(0), with(1), with(2))->text;
        QCOMPARE(cleanMerge("a.scene", open, open + row("b"), with(2)), canonical(with(2) + row("b")));

        const auto rule = [](char name) { return concat("when a -> ", name, '\n'); };
        const Result<Merged> logic =
            mergeTexts("a.logic", rule('z'), mergeTexts("a.logic", rule('z'), rule('b'), rule('c'))->text,
                       mergeTexts("a.logic", rule('z'), rule('b'), rule('d'))->text);
        QCOMPARE(std::ssize(logic->conflicts), 2);
    }

    void aDamagedNoteCanBeRemoved()
    {
        const std::string text = object("A", "conflicts.x = 5");
        VERIFY_CONTAINS(linesOf(conflictsIn("a.scene", text)), "the note cannot be read: 5");
        QCOMPARE(picked("main.scene", text, MergeSide::Theirs), canonical(object("A")));
    }

    void oneChangedSideIsKeptByteForByte()
    {
        const std::string odd = "\xEF\xBB\xBF[objects.a]\r\nname   =   'b'\r\n";
        QCOMPARE(cleanMerge("a.scene", row("a"), odd, row("a")), odd);
        QCOMPARE(cleanMerge("a.scene", row("a"), row("a"), odd), odd);
        QCOMPARE(cleanMerge("a.scene", row("a"), odd, odd), odd);

        std::string wide = "\xFF\xFE";
        for (const char letter : row("ac"))
            wide += {letter, '\0'};
        QCOMPARE(cleanMerge("", row("a"), odd, wide), canonical("[objects.a]\nname = 'b'\n" + row("c")));
    }

    void unreadableVersionsAreNamed()
    {
        VERIFY_CONTAINS(cleanMerge("a.scene", row("a"), row("ab"), "\n[objects"),
                        "a.scene:2: in their version, this is not TOML");
        VERIFY_CONTAINS(cleanMerge("a.material", "", "format = 2", "format = 1"), "a.material:1: in our version");
        VERIFY_CONTAINS(cleanMerge("a.logic", "when", "", ""), "a.logic:1: in the common version");
    }

    void settingsMergeByKey()
    {
        for (const char* name : {"a.material", ""}) {
            QCOMPARE(cleanMerge(name, "roughness = 0.25", "roughness = 0.75\nmetallic = 0",
                                "roughness = 0.25\nmetallic = 1\n[uniforms]\nx = 1"),
                     "format = 1\nmetallic = 1\nroughness = 0.75\n\n[uniforms]\nx = 1\n");
        }
        for (const char* name : {"project.kiln", ""}) {
            const std::string merged =
                cleanMerge(name, "[input]\njump = ['Space']", "title = 'T'\n[input]\njump = ['Space', 'W']",
                           "[window]\nwidth = 640\n[input]\njump = 'Up'");
            for (const char* line : {"title = \"T\"", "width = 640", R"(jump = ["Up", "W"])"})
                VERIFY_CONTAINS(merged, line);
        }
        for (const auto& [path, key] : {std::pair("a.texture", "width"), {"project.kiln", "window.width"}}) {
            const auto with = [key](int width) { return concat(key, " = ", width, '\n'); };
            const Result<Merged> merged = mergeTexts(path, with(100), with(200), with(300));
            VERIFY_CONTAINS(linesOf(merged->conflicts), concat(key, ": mine is 200; theirs is 300"));
            QVERIFY(picked(path, merged->text, MergeSide::Mine).ends_with("width = 200\n"));
            QVERIFY(picked(path, merged->text, MergeSide::Theirs).ends_with("width = 300\n"));
        }
    }

    void logicMergesByStatement()
    {
        const std::string base = "# Doors.\n\nproperty n = 0\nsensor s = Always()\n# Opens.\nwhen s -> a\n"
                                 "state idle {\n  when b -> c\n  when d -> e\n}\n";
        const std::string ours =
            "# Doors.\n\nproperty m = 1\nproperty n = 5\nsensor s = Always()\n# Opens.\nwhen s -> a, z\n"
            "state idle {\n  when b -> c\n}\n";
        const std::string theirs =
            "# Doors.\n\nproperty k = 2\nproperty n = 0\nsensor s = Delay()\n# Opens it.\nwhen s -> a\n"
            "state idle {\n  when f -> g  # New.\n  when b -> h\n  when d -> e\n}\n";
        for (const char* name : {"a.logic", ""}) {
            QCOMPARE(cleanMerge(name, base, ours, theirs),
                     "# Doors.\n\nproperty m = 1\nproperty k = 2\nproperty n = 5\nsensor s = Delay()\n# Opens it.\n"
                     "when s -> a, z\nstate idle {\n  when f -> g  # New.\n  when b -> h\n}\n");
        }
    }

    void logicConflictsKeepBothSides_data()
    {
        addColumns({"base", "ours", "theirs"});
        addRow("a property", "property n = 0\n", "property n = 1\n", "property n = 2\n");
        addRow("a brick added twice", "when a -> b\n", "sensor a = Always()\nwhen a -> b\n",
               "sensor a = Delay()\nwhen a -> b\n");
        addRow("both ends of a rule", "when a -> b\n", "when c -> b\n", "when a -> d\n");
        addRow("a rule rewritten", "when a -> b\n", "when c -> d\n", "when e -> f\n");
        addRow("a rule deleted", "# All.\n\nwhen a -> b\nwhen c -> d\n", "# All.\n\nwhen c -> d\n",
               "# All.\n\nwhen a -> e\nwhen c -> d\n");
        addRow("in a state", "state s {\n  when a -> b\n}\n", "state s {\n  when a -> c\n}\n", "state s {\n}\n");
        addRow("a state deleted", "when x -> y\nstate s {\n  when a -> b\n}\n", "when x -> y\n",
               "when x -> y\nstate s {\n  when a -> c\n}\n");
    }

    void logicConflictsKeepBothSides()
    {
        QFETCH(const std::string, base);
        QFETCH(const std::string, ours);
        QFETCH(const std::string, theirs);
        const Result<Merged> merged = mergeTexts("a.logic", base, ours, theirs);
        VERIFY_OK(merged);
        QCOMPARE(std::ssize(merged->conflicts), 1);
        QCOMPARE(picked("a.logic", merged->text, MergeSide::Mine), ours);
        QCOMPARE(picked("a.logic", merged->text, MergeSide::Theirs), theirs);
    }

    void oneRuleIsPickedAmongSeveral()
    {
        const std::string text =
            mergeTexts("a.logic", "when a -> b\nwhen c -> d", "when a -> e\nwhen c -> f", "when a -> g\nwhen c -> h")
                ->text;
        QCOMPARE(picked("a.logic", text, MergeSide::Theirs, 1),
                 "#@ conflict mine: when a -> e\n#@ conflict theirs: when a -> g\nwhen a -> e\nwhen c -> h\n");
    }

    void independentEditsMergeToBoth()
    {
        const TempFolder folder;
        const ProjectFiles files(folder.path());
        for (unsigned seed = 0; seed < 300; ++seed) {
            IndependentEdits edits(seed);
            std::array sides{Document(files, edits.base), Document(files, edits.base)};
            Document both(files, edits.base);
            for (int step = 0; step < 60; ++step)
                edits.step(step % 2, sides[step % 2], both);
            const std::array texts{canonicalText(sides[0].scene()), canonicalText(sides[1].scene())};
            const std::string merged =
                cleanMerge("a.scene", canonicalText(edits.base), texts[seed % 2], texts[1 - seed % 2]);
            QVERIFY2(merged == canonicalText(both.scene()), concat("seed ", seed, ":\n", merged).c_str());
        }
    }

    void anyEditsMergeAndCanBeSettled()
    {
        const TempFolder folder;
        const ProjectFiles files(folder.path());
        for (unsigned seed = 0; seed < 400; ++seed) {
            IndependentEdits edits(seed);
            std::array<std::string, 2> texts;
            for (std::string& text : texts) { // As one side, the two series claim nothing from each other.
                Document own(files, edits.base);
                Document copy(files, edits.base);
                for (int step = 0; step < 25; ++step)
                    edits.step(0, own, copy);
                text = canonicalText(own.scene());
            }
            const Result<Merged> merged = mergeTexts("main.scene", canonicalText(edits.base), texts[0], texts[1]);
            VERIFY_OK(merged);
            const Scene ours = quietly(texts[0]);
            const Scene theirs = quietly(texts[1]);
            for (const MergeSide side : {MergeSide::Mine, MergeSide::Theirs}) {
                const std::string settled =
                    merged->conflicts.empty() ? merged->text : picked("main.scene", merged->text, side);
                QVERIFY2(settled.starts_with("format") && !mayHoldConflicts(settled),
                         concat("seed ", seed, ": ", settled).c_str());
                const Scene result = quietly(settled);
                for (const ObjectId id : ours.subtree({}))
                    QVERIFY2(!theirs.find(id) || result.find(id), concat("seed ", seed, " lost ", id).c_str());
            }
        }
    }

    void aLargeSceneThatOneSideReversedMerges()
    {
        constexpr int count = 50'000;
        std::array<std::string, 3> texts;
        for (int index = 0; index < count; ++index) {
            texts[0] += object(concat('o', index));
            texts[1] += object(concat('o', index), "properties.n = 1");
            texts[2] += object(concat('o', count - 1 - index));
        }
        const Result<Merged> merged = mergeTexts("a.scene", texts[0], texts[1], texts[2]);
        VERIFY_OK(merged);
        QVERIFY(merged->conflicts.empty());
        QVERIFY(merged->text.ends_with("[objects.o0]\nname = \"o0\"\nproperties.n = 1\n"));
    }

    void changesReadAsAPersonTellsThem_data()
    {
        addColumns({"before", "after", "expected"});
        addRow("nothing", object("Coin"), object("Coin", "Transform.scale = [1, 1, 1]"), "");
        addRow("moved", object("Coin"),
               object("Coin", "Transform.rotation = [0, 0, 9]\nTransform.position = [1, 0, 0]"),
               "Coin moved and turned");
        addRow("a rule", object("Door"), ruled("when a -> b"), "Door gained a rule");
        addRow("rules", ruled("when a -> b\nwhen c -> d\nwhen e -> f"), ruled("property n = 1\nwhen a -> z"),
               "Door changed a rule, lost 2 rules and gained the property n");
        addRow("added and removed", row("abc"), row("xbc"), "x was added; a was removed");
        addRow("reordered", row("abcd"), row("bcda"), "a changed its place in the list");
        addRow("renamed", object("Crate"), "[objects.Crate]\nname = 'Box'", "Crate was renamed to Box");
        addRow("a parent", object("Chest") + object("Lid"), object("Chest") + under("Lid", "Chest"),
               "Lid moved under Chest");
        addRow("components", object("Floor", "Light.range = 2"), object("Floor", "Body.kind = 'static'"),
               "Floor gained a Body and lost its Light");
        addRow("tags", object("A", "tags = ['x']"), object("A", "tags = ['y']"),
               "A gained the tag y and lost the tag x");
    }

    void changesReadAsAPersonTellsThem()
    {
        QFETCH(const std::string, before);
        QFETCH(const std::string, after);
        QFETCH(const std::string, expected);
        QCOMPARE(summaries(changesBetween(quietly(before), quietly(after))), expected);
    }

    void anInstanceWithoutANameIsCalledAfterItsPrefab()
    {
        const std::string coin = "[objects.40ed]\nprefab = 'prefabs/coin.prefab'\n";
        const std::string part = "[objects.77aa]\nparent = '40ed'\noverrides = 'rim'\n";
        QCOMPARE(summaries(*changesBetween("a.scene", "", coin + part)), "coin was added; part of coin was added");
        QCOMPARE(summaries(*changesBetween("a.scene", "[objects.a]\nprefab = 'kiln:fire.prefab'", "")),
                 "fire was removed");

        const Result<Merged> merged = mergeTexts("a.scene", coin, coin + "properties.n = 1", coin + "properties.n = 2");
        VERIFY_OK(merged);
        VERIFY_CONTAINS(merged->conflicts.at(0).text(), "coin");
        QVERIFY(merged->text.find("name =") == std::string::npos);
    }

    void changesOfFilesHaveDetails()
    {
        const auto moved = changesBetween("a.scene", object("A"), object("A", "Transform.position = [3, 2, 1]"));
        QCOMPARE(join(moved->at(0).details, "\n"), "Transform.position: [0, 0, 0] → [3, 2, 1]");
        QVERIFY(moved->at(0).object == ObjectId("A"));
        QCOMPARE(summaries(*changesBetween("m/sea.material", "metallic = 1", "metallic = 0.5")),
                 "sea.material changed its metallic");
        QCOMPARE(summaries(*changesBetween("a.logic", "", "when a -> b")), "a.logic was added");
        QCOMPARE(changesBetween("a.logic", "when a -> b", "when a -> c")->at(0).details.at(0),
                 "when a -> b → when a -> c");
        QVERIFY(!changesBetween("a.scene", "", "["));
    }
};

QTEST_GUILESS_MAIN(MergeTest)
#include "MergeTest.moc"
